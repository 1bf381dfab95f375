//! Moves a module from the portable form's data layout to AMD's, which keeps allocas in the private space and aligns
//! 128-bit integers to only 8 bytes.

use anyhow::{Result, ensure};
use rosehip_llvm::{Builder, DataLayout, Module, Opcode, Place, TargetMachine, Type, TypeKind, demangle};

use crate::portable::{self, gpu, neutral, space};

pub fn adopt(module: &Module<'_>, machine: &TargetMachine) -> Result<()> {
    let (context, portable, own) =
        (module.context(), DataLayout::new(portable::DATA_LAYOUT), machine.data_layout());
    let shifts = |ty| has_wide_integer(ty) && !is_alike(ty, &portable, &own);
    let as_bytes = |ty| context.i8().array_of(portable.size_of(ty));
    for variable in module.variables() {
        let name = demangle(&variable.name());
        ensure!(
            !shifts(variable.value_type()),
            "{name} holds a 128-bit integer that AMD GPUs would place elsewhere"
        );
    }
    for function in module.defined_functions() {
        for place in (0..function.parameters().len()).map(Place::Parameter) {
            let ty = function.attribute(place, "byref").and_then(|attribute| attribute.type_value());
            if let Some(ty) = ty.filter(|&ty| shifts(ty)) {
                function.add_attribute(place, context.type_attribute("byref", as_bytes(ty)));
            }
        }
    }
    for step in portable::all_instructions(module) {
        if step.is(Opcode::GetElementPtr) && shifts(step.source_element_type()) {
            gpu::index_by_bytes(step, &portable);
        } else if step.is(Opcode::Alloca) && shifts(step.allocated_type()) {
            let bytes = Builder::before(step).array_alloca(as_bytes(step.allocated_type()), step.operand(0));
            bytes.set_alignment(step.alignment());
            step.replace_with(bytes);
        }
    }
    module.set_target(machine);
    // Found first, since moving one erases other instructions.
    let allocas: Vec<_> = portable::all_instructions(module).filter(|step| step.is(Opcode::Alloca)).collect();
    for alloca in allocas.into_iter().filter(|alloca| alloca.ty().address_space() != Some(space::PRIVATE)) {
        neutral::move_to_layouts_space(alloca, false);
    }
    Ok(())
}

fn has_wide_integer(ty: Type<'_>) -> bool {
    match ty.kind() {
        TypeKind::Struct => ty.fields().into_iter().any(has_wide_integer),
        TypeKind::Array => has_wide_integer(ty.element()),
        kind => kind == TypeKind::Integer && ty.bits() > Some(64),
    }
}

fn is_alike(ty: Type<'_>, one: &DataLayout, other: &DataLayout) -> bool {
    let has_same_fields = || {
        let mut fields = ty.fields().into_iter().zip(0..);
        fields.all(|(field, at)| {
            one.offset_of(ty, at) == other.offset_of(ty, at) && is_alike(field, one, other)
        })
    };
    one.size_of(ty) == other.size_of(ty)
        && match ty.kind() {
            TypeKind::Struct => has_same_fields(),
            TypeKind::Array => is_alike(ty.element(), one, other),
            _ => true,
        }
}
