//! Keeps what can part a warp's lanes where NVIDIA's assembler sees it.
//!
//! The assembler takes a warp to be whole again after a call, and drops its next wait for it, even when
//! the callee left lanes behind: in a loop that yields, or by recursing.

use std::collections::HashSet;

use rosehip_llvm::{Builder, Module, Value};

use super::rejoin::{is_real_call, may_yield};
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

/// The functions that may reach an instruction of some kind.
pub struct Callers<'c> {
    functions: HashSet<Value<'c>>,
    through_pointers: bool,
}

impl<'c> Callers<'c> {
    pub fn of(module: &Module<'c>, is_of_kind: impl Fn(Value<'c>) -> bool) -> Self {
        let mut callers = Self { functions: HashSet::new(), through_pointers: false };
        loop {
            let reaches = |step: Value<'c>| is_of_kind(step) || callers.are_called_by(step);
            let mut found = module.defined_functions();
            found.retain(|function| !is_entry(*function) && function.instructions().into_iter().any(reaches));
            if found.len() == callers.functions.len() {
                return callers;
            }
            callers.through_pointers = found.iter().any(|found| found.users().len() > found.calls().len());
            callers.functions = found.into_iter().collect();
        }
    }

    pub fn are_called_by(&self, step: Value<'c>) -> bool {
        let is_one = |callee: Value<'c>| self.functions.contains(&callee);
        is_real_call(step) && step.called_function().map_or(self.through_pointers, is_one)
    }
}
