//! Keeps LLVM, which sees one thread, from reordering shared accesses that a warp makes in lock step.

use rosehip_llvm::{Builder, Module, Place, Value};

use crate::cpu::shared_memory;
use crate::portable::lock_step::{Conflicts, SharedAccesses};

const MARKER: &str = "rosehip.lock_step";
/// A value of LLVM's `memory` attribute: it reads and writes what its arguments point to.
const ARGUMENT_MEMORY: u64 = 0b11;

/// Fails if a callee has such accesses, because it would run a lane at a time.
pub fn mark<'c>(module: &Module<'c>, kernel: Value<'c>) -> Result<(), String> {
    let accesses = SharedAccesses::new(module, shared_memory::is_dynamic, Conflicts::ReadsWithWrites);
    let mut callees = module.defined_functions().into_iter().filter(|&function| function != kernel);
    if callees.any(|callee| !accesses.steps(callee, false).is_empty()) {
        return Err("a call that cannot be inlined may pass values between lanes in shared memory".into());
    }
    let (context, steps) = (module.context(), accesses.steps(kernel, false));
    // The accesses that a step covers need not be to the variable that called for it.
    let variables = module.variables().into_iter().filter(|&variable| shared_memory::is_shared(variable));
    let variables: Vec<_> = variables.collect();
    for step in kernel.instructions().into_iter().filter(|step| steps.contains(step)) {
        let marker = Builder::before(step).call_named(MARKER, context.void(), &variables).callee();
        marker.add_attribute(Place::Function, context.int_attribute("memory", ARGUMENT_MEMORY));
        ["nounwind", "willreturn"].into_iter().for_each(|flag| marker.add_flag(flag));
    }
    Ok(())
}

pub fn is_marker(call: Value<'_>) -> bool {
    call.called_function().is_some_and(|callee| callee.name() == MARKER)
}
