//! The host may name a `static __device__ const` variable, but clang keeps it private to the device code.

use rosehip_llvm::{Linkage, Module, Value};

/// What our `__device__` annotates a declaration with.
const ANNOTATION: &[u8] = b"rosehip.device\0";

/// Gives the host a copy of each, so that the kernels' own can still be folded. The name is unique only within
/// one file, so this is not for linked code.
pub fn copy_for_host(module: &Module<'_>) {
    let Some(list) = module.variable("llvm.global.annotations").and_then(Value::initialiser) else { return };
    let mut variables: Vec<_> = Vec::new();
    for entry in list.operands() {
        let [subject, text] = [0, 1].map(|index| entry.operand(index).strip_pointer_casts());
        let is_ours = || text.initialiser().and_then(Value::as_bytes).is_some_and(|text| text == ANNOTATION);
        let is_hidden =
            subject.is_variable() && subject.is_read_only() && subject.linkage() == Linkage::Internal;
        if is_hidden && is_ours() && !subject.name().starts_with("_ZZ") && !variables.contains(&subject) {
            variables.push(subject);
        }
    }
    for variable in variables {
        let (name, space) = (variable.name(), variable.ty().address_space().unwrap_or_default());
        let Some(value) = variable.initialiser() else { continue };
        variable.set_name(&format!("{name}.own"));
        let copy = module.add_constant(&name, value, space);
        copy.set_linkage(Linkage::External);
        copy.set_alignment(variable.alignment());
        copy.set_externally_initialised(true);
    }
}
