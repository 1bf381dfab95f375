//! Keeps what can part a warp's lanes where NVIDIA's assembler sees it.
//!
//! The assembler takes a warp to be whole again after a call, and drops its next wait for it, even when
//! the callee left lanes behind: in a loop that yields, or by recursing.

use std::collections::HashSet;

use rosehip_llvm::{Builder, Module, Value};

use super::rejoin::may_yield;
use crate::portable::gpu::is_real_call;
use crate::ptx::interface::is_entry;

/// Inlines such callees as far as they can be, `__noinline__` or not.
pub fn inline_what_parts_lanes(module: &Module<'_>) {
    if !needs_whole_warps(module) {
        return;
    }
    let harmless = harmless_functions(module);
    for function in module.defined_functions() {
        if !is_entry(function) && !harmless.contains(&function) {
            function.remove_flag("noinline");
            function.add_flag("alwaysinline");
        }
    }
}

/// After each such call that is left, sleeps for no time, from which the assembler expects lanes to part.
pub fn mark_parting_calls(module: &Module<'_>) {
    if !needs_whole_warps(module) {
        return;
    }
    let (harmless, builder) = (harmless_functions(module), Builder::new(module.context()));
    for call in crate::ptx::instructions(module).filter(|&step| is_real_call(step)) {
        if !harmless.contains(&call.callee()) {
            builder.position_after(call);
            builder.intrinsic("llvm.nvvm.nanosleep", &[], &[module.context().const_i32(0)]);
        }
    }
}

fn needs_whole_warps(module: &Module<'_>) -> bool {
    module.functions().iter().any(|function| function.is_intrinsic() && function.has_flag("convergent"))
}

/// Found from the leaves up, so a recursive function is never among them.
fn harmless_functions<'c>(module: &Module<'c>) -> HashSet<Value<'c>> {
    let (mut harmless, mut pending) = (HashSet::new(), module.functions());
    while let Some(function) = pending.pop() {
        let is_harmless =
            |step: Value<'c>| !may_yield(step) && (!is_real_call(step) || harmless.contains(&step.callee()));
        if !harmless.contains(&function) && function.instructions().into_iter().all(is_harmless) {
            harmless.insert(function);
            pending.extend(function.calls().into_iter().map(Value::function).collect::<HashSet<_>>());
        }
    }
    harmless
}
