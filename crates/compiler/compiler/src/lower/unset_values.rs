//! Kernels pass unset values to shuffles, in the lanes that are not read. To clang that is undefined, so LLVM would
//! take every lane down the branch that sets the value.

use rosehip_llvm::{Module, Opcode, Place, Value};

use super::kernels::AMD_KERNEL_CONVENTION;

const ALWAYS_SET: &str = "noundef";

/// A kernel's arguments and the results of operations are still known to be set.
pub fn allow(module: &Module<'_>) {
    for function in module
        .functions()
        .into_iter()
        .filter(|function| function.calling_convention() != AMD_KERNEL_CONVENTION)
    {
        forget(function, function.parameters().len(), !function.is_declaration());
    }
    for instruction in module.defined_functions().into_iter().flat_map(Value::instructions) {
        match instruction.opcode() {
            Some(Opcode::Call) => {
                let has_body = instruction.called_function().is_none_or(|callee| !callee.is_declaration());
                forget(instruction, instruction.arguments().len(), has_body);
            }
            Some(Opcode::Load) => instruction.set_metadata(ALWAYS_SET, None),
            _ => {}
        }
    }
}

fn forget(function_or_call: Value<'_>, parameters: usize, also_result: bool) {
    for place in (0..parameters).map(Place::Parameter).chain(also_result.then_some(Place::Return)) {
        function_or_call.remove_attribute(place, ALWAYS_SET);
    }
}
