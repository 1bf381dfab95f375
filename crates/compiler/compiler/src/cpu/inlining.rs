//! Decides which functions are inlined into a kernel.

use anyhow::Result;
use rosehip_llvm::{Module, TargetMachine, Type, Value};

use super::effects::{CallEffects, Effects};
use super::vector::gang_calls;
use crate::portable;

/// The second round takes the calls through pointers that the first has made direct.
const FLATTEN: &str = "always-inline,function(sroa),always-inline,function(sroa),globaldce";

/// A function stays a call if its further copies would add this many instructions, unless it is small.
const MAX_COPIED_INSTRUCTIONS: u64 = 50_000;
const MAX_COPIED_COLD_INSTRUCTIONS: u64 = 9_000;
const SMALL_FUNCTION: u64 = 200;
/// The same for maths, and for a cold function that only reads, which are called for a gang at once.
const MAX_COPIED_FORMULA: u64 = 2_000;
const SMALL_FORMULA: u64 = 30;
/// A call that reaches a barrier or warp function costs the whole kernel the vector path.
const MAX_COPIED_COLLECTIVE_INSTRUCTIONS: u64 = 500_000;

/// Inlines all that neither recurses nor makes a kernel grow without bound, nor `is_kept`. Returns the names of the
/// functions that stay calls only so that the kernel compiles sooner.
pub fn flatten(
    module: &Module<'_>,
    machine: &TargetMachine,
    is_kept: &dyn Fn(Value<'_>) -> bool,
) -> Result<Vec<String>> {
    let effects = CallEffects::of_module(module, Effects::NONE);
    let keeps_calls = std::env::var_os("ROSEHIP_COMPILER_KEEP_CALLS").is_some();
    let mut spared = Vec::new();
    portable::inlined_sizes(module, |function, size| {
        let (calls, is_cold) = (function.calls(), function.has_flag("cold"));
        let is_collective = calls.first().is_some_and(|&call| effects.of_callee(call).needs_other_threads());
        let most = match () {
            () if is_collective => MAX_COPIED_COLLECTIVE_INSTRUCTIONS,
            () if is_cold => MAX_COPIED_COLD_INSTRUCTIONS,
            () => MAX_COPIED_INSTRUCTIONS,
        };
        // Inlined into its one cold caller, a cold function must leave that small enough to be inlined in turn.
        let (size, copies) = match calls.iter().map(|call| call.function()).collect::<Vec<_>>()[..] {
            [caller] if is_cold && caller.has_flag("cold") => {
                (size + caller.instructions().len() as u64, caller.calls().len())
            }
            _ => (size, calls.len()),
        };
        let copied = size.saturating_mul(copies.saturating_sub(1) as u64);
        let may_inline = (size <= SMALL_FUNCTION && !is_cold || copied <= most) && !is_kept(function);
        let is_costly = size >= SMALL_FORMULA && copied > MAX_COPIED_FORMULA && loses_little(function);
        let is_spared = may_inline
            && (is_costly || keeps_calls && function.has_flag("noinline"))
            && gang_calls::suits(function);
        set_inlined(function, may_inline && !is_spared);
        for call in calls {
            call.remove_flag("noinline");
            // As in `pow(x, 2.0)`, where little of the function is left.
            if is_spared && is_formula(function) && call.arguments().into_iter().any(Value::is_constant) {
                call.add_flag("alwaysinline");
            }
        }
        spared.extend(is_spared.then(|| function.name()));
        may_inline
    });
    inline_marked(module, machine)?;
    Ok(spared)
}

pub fn inline(module: &Module<'_>, machine: &TargetMachine, names: &[String]) -> Result<()> {
    names.iter().filter_map(|name| module.function(name)).for_each(|function| set_inlined(function, true));
    inline_marked(module, machine)
}

fn set_inlined(function: Value<'_>, is_inlined: bool) {
    ["optnone", "noinline", "alwaysinline"].into_iter().for_each(|flag| function.remove_flag(flag));
    function.add_flag(if is_inlined { "alwaysinline" } else { "noinline" });
}

fn inline_marked(module: &Module<'_>, machine: &TargetMachine) -> Result<()> {
    module.run_passes(FLATTEN, Some(machine))?;
    module.defined_functions().into_iter().for_each(|function| function.remove_flag("alwaysinline"));
    Ok(())
}

/// Whether little is lost if it is called for a gang at once: it gives no index, whose shape would matter, and
/// writes nothing.
fn loses_little(function: Value<'_>) -> bool {
    is_formula(function) || function.has_flag("cold") && function.has_flag("memory")
}

fn is_formula(function: Value<'_>) -> bool {
    let signature = function.value_type();
    signature.parameters().into_iter().chain([signature.return_type()]).all(Type::is_float)
}
