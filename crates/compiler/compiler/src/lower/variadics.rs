//! clang has already compiled `va_arg` for AMD's convention: a pointer to arguments packed in words.

use anyhow::Result;
use rosehip_llvm::{Module, Opcode, TypeKind, Value};

const SLOT_ALIGNMENT: u32 = 4;

/// Makes each variadic function take that pointer, and each call pack its arguments.
pub fn expand(module: &Module<'_>) -> Result<()> {
    if !module.defined_functions().iter().any(|function| function.value_type().is_variadic()) {
        return Ok(());
    }
    rosehip_llvm::set_options(&["-expand-variadics-override=lowering"]);
    module.run_passes("expand-variadics", None)?;
    // The pass claims each argument's natural alignment, which its slot lacks.
    let instructions = module.defined_functions().into_iter().flat_map(Value::instructions);
    for store in instructions.filter(|store| store.is(Opcode::Store) && is_in_packed_buffer(store.operand(1)))
    {
        store.set_alignment(store.alignment().min(SLOT_ALIGNMENT));
    }
    Ok(())
}

fn is_in_packed_buffer(pointer: Value<'_>) -> bool {
    match pointer.opcode() {
        Some(Opcode::GetElementPtr) => is_in_packed_buffer(pointer.operand(0)),
        Some(Opcode::Alloca) => {
            pointer.allocated_type().kind() == TypeKind::Struct && pointer.allocated_type().is_packed()
        }
        _ => false,
    }
}
