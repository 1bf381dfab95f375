//! Keeps what can part a warp's lanes where NVIDIA's assembler sees it.
//!
//! The assembler takes a warp to be whole again after a call, and drops its next wait for it, even when
//! the callee left lanes behind: in a loop that yields, or in a further call that may recurse.

use std::collections::HashSet;

use rosehip_llvm::{Module, Value};

use super::rejoin::{is_real_call, may_yield};
use crate::ptx::interface::is_entry;

/// Inlines such callees as far as they can be, `__noinline__` or not.
pub fn inline_what_parts_lanes(module: &Module<'_>) {
    if !module.functions().iter().any(|function| function.is_intrinsic() && function.has_flag("convergent")) {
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
