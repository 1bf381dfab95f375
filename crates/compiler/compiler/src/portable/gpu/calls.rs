//! What calls may do.

use std::collections::HashSet;

use rosehip_llvm::{Module, Opcode, Value};

pub fn is_real_call(value: Value<'_>) -> bool {
    value.is(Opcode::Call)
        && value.inline_assembly().is_none()
        && !value.called_function().is_some_and(Value::is_intrinsic)
}

/// clang marks every call that it knows nothing of as convergent, which stops loops from unrolling.
pub fn relax_intrinsic_calls(module: &Module<'_>) {
    let is_free = |function: &Value<'_>| function.is_intrinsic() && !function.has_flag("convergent");
    let calls = module.functions().into_iter().filter(is_free).flat_map(Value::calls);
    calls.for_each(|call| call.remove_flag("convergent"));
}

/// The functions, other than kernels, that may reach an instruction of some kind.
pub struct Callers<'c> {
    functions: HashSet<Value<'c>>,
    through_pointers: bool,
}

impl<'c> Callers<'c> {
    pub fn of(
        module: &Module<'c>,
        is_entry: fn(Value<'c>) -> bool,
        is_of_kind: impl Fn(Value<'c>) -> bool,
    ) -> Self {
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

    pub fn functions(&self) -> &HashSet<Value<'c>> {
        &self.functions
    }

    pub fn are_called_by(&self, step: Value<'c>) -> bool {
        let is_one = |callee: Value<'c>| self.functions.contains(&callee);
        is_real_call(step) && step.called_function().map_or(self.through_pointers, is_one)
    }
}
