//! The steps that both paths share. Whatever decides a result is settled here, so that they agree.

use anyhow::Result;
use rosehip_llvm::{Linkage, Module, Type, Value, Visibility};

use super::effects::{CallEffects, Effects};
use super::processor::Processor;
use super::vector::gang_calls;
use super::{contraction, extremes};
use crate::portable::{self, Library, space, stand_ins};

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

/// If `flat`, inlines into `roots` all that neither recurses nor makes them grow without bound, nor `is_kept`.
pub fn run(
    module: &Module<'_>,
    flat: bool,
    processor: &Processor,
    roots: &[&str],
    is_kept: &dyn Fn(Value<'_>) -> bool,
) -> Result<()> {
    portable::link_library(module, Library::Cpu)?;
    module.set_target(&processor.optimising);
    hide_shared_contents(module);
    for function in module.defined_functions().into_iter().filter(|&own| stand_ins::is_stand_in(own)) {
        portable::describe_pure(function);
        function.calls().into_iter().for_each(|call| call.remove_flag("convergent"));
    }
    let functions = module.defined_functions();
    for function in functions.iter().filter(|function| !roots.contains(&&*function.name())) {
        function.set_linkage(Linkage::Internal);
    }
    if flat {
        flatten(module, processor, is_kept)?;
    }
    for function in module.defined_functions() {
        contraction::fuse(function, processor.has_fma());
        extremes::define(function);
    }
    Ok(())
}

/// As declarations, shared variables have no value that LLVM could know.
fn hide_shared_contents(module: &Module<'_>) {
    for variable in module.variables() {
        if variable.ty().address_space() == Some(space::SHARED) && !variable.is_declaration() {
            variable.set_initialiser(None);
            variable.set_linkage(Linkage::External);
            variable.set_visibility(Visibility::Default);
            variable.set_section(super::shared_memory::STATIC_SECTION);
        }
    }
    super::shared_memory::merge_dynamic(module);
}

/// A function from floats to a float, which loses little by being called for a gang at once.
fn is_formula(function: Value<'_>) -> bool {
    let signature = function.value_type();
    signature.parameters().into_iter().chain([signature.return_type()]).all(Type::is_float)
        && gang_calls::suits(function)
}

fn flatten(module: &Module<'_>, processor: &Processor, is_kept: &dyn Fn(Value<'_>) -> bool) -> Result<()> {
    let effects = CallEffects::of_module(module, Effects::NONE);
    let keeps_calls = std::env::var_os("ROSEHIP_COMPILER_KEEP_CALLS").is_some();
    portable::inlined_sizes(module, |function, size| {
        let calls = function.calls();
        let is_collective = calls.first().is_some_and(|&call| effects.of_callee(call).needs_other_threads());
        let most = match () {
            () if is_collective => MAX_COPIED_COLLECTIVE_INSTRUCTIONS,
            () if function.has_flag("cold") && function.has_flag("memory") && gang_calls::suits(function) => {
                MAX_COPIED_FORMULA
            }
            () if function.has_flag("cold") => MAX_COPIED_COLD_INSTRUCTIONS,
            () => MAX_COPIED_INSTRUCTIONS,
        };
        // Inlined into its one cold caller, a cold function must leave that small enough to be inlined in turn.
        let (size, copies) = match calls.iter().map(|call| call.function()).collect::<Vec<_>>()[..] {
            [caller] if function.has_flag("cold") && caller.has_flag("cold") => {
                (size + caller.instructions().len() as u64, caller.calls().len())
            }
            _ => (size, calls.len()),
        };
        let is_small = size <= SMALL_FUNCTION && !function.has_flag("cold");
        let copied = size.saturating_mul(copies.saturating_sub(1) as u64);
        let is_tried = keeps_calls && function.has_flag("noinline") && gang_calls::suits(function);
        let may_inline = (is_small || copied <= most) && !is_kept(function) && !is_tried;
        let inline =
            may_inline && !(size >= SMALL_FORMULA && copied > MAX_COPIED_FORMULA && is_formula(function));
        ["optnone", "noinline", "alwaysinline"].into_iter().for_each(|flag| function.remove_flag(flag));
        function.add_flag(if inline { "alwaysinline" } else { "noinline" });
        for call in calls {
            call.remove_flag("noinline");
            // As in `pow(x, 2.0)`, where little of the function is left.
            if may_inline && !inline && call.arguments().into_iter().any(Value::is_constant) {
                call.add_flag("alwaysinline");
            }
        }
        inline
    });
    module.run_passes(FLATTEN, Some(&processor.optimising))?;
    module.defined_functions().into_iter().for_each(|function| function.remove_flag("alwaysinline"));
    Ok(())
}
