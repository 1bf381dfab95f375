//! Where variables live, and how they are indexed.

use rosehip_llvm::{Builder, DataLayout, Module, TypeKind, Value};

use crate::portable::space;

const DYNAMIC_MEMORY: &str = "__rosehip_dynamic_shared";
/// Enough for the widest access that a thread can make.
const MIN_ALIGNMENT: u32 = 16;

/// Replaces the declarations by one. The optimiser then knows that they overlap, and the assembler cannot
/// give each a start of its own alignment.
pub fn unite_dynamic_shared_memory(module: &Module<'_>) {
    for declaration in shared_variables(module).filter(|variable| variable.is_declaration()) {
        declaration.replace_with(dynamic_memory(module, declaration.alignment()));
    }
}

pub fn shared_variables<'c>(module: &Module<'c>) -> impl Iterator<Item = Value<'c>> {
    module.variables().into_iter().filter(|variable| variable.ty().address_space() == Some(space::SHARED))
}

pub fn dynamic_memory<'c>(module: &Module<'c>, alignment: u32) -> Value<'c> {
    let declare = || module.add_variable(DYNAMIC_MEMORY, module.context().i8().array_of(0), space::SHARED);
    let memory = module.variable(DYNAMIC_MEMORY).unwrap_or_else(declare);
    memory.set_alignment(memory.alignment().max(alignment).max(MIN_ALIGNMENT));
    memory
}

pub fn move_to_global_memory<'c>(module: &Module<'c>, old: Value<'c>) {
    let (name, new) = (old.name(), module.add_variable("", old.value_type(), space::GLOBAL));
    new.set_initialiser(old.initialiser());
    new.set_linkage(old.linkage());
    new.set_alignment(old.alignment());
    new.set_read_only(old.is_read_only());
    new.set_externally_initialised(old.is_externally_initialised());
    new.set_unnamed_address(old.has_unnamed_address());
    old.replace_with(new.const_pointer_cast(old.ty()));
    new.set_name(&name);
}

/// Restates an indexing in bytes, as `layout` places things.
pub fn index_by_bytes(indexing: Value<'_>, layout: &DataLayout) {
    let (builder, context) = (Builder::before(indexing), indexing.context());
    // The first index steps over whole elements, as if through an array of them.
    let (mut pointer, mut ty) = (indexing.operand(0), indexing.source_element_type().array_of(0));
    for index in indexing.operands().split_off(1) {
        let bytes = match index.as_u64().filter(|_| ty.kind() == TypeKind::Struct) {
            Some(field) => {
                let bytes = context.const_i64(layout.offset_of(ty, field as u32));
                ty = ty.fields()[field as usize];
                bytes
            }
            None => {
                ty = ty.element();
                builder
                    .mul(builder.resize_signed(index, context.i64()), context.const_i64(layout.size_of(ty)))
            }
        };
        pointer = builder.gep(context.i8(), pointer, &[bytes]);
    }
    indexing.replace_with(pointer);
}
