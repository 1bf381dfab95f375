//! clang treats the functions in a vtable as pointers to global memory, which no other target can express.

use rosehip_llvm::{Builder, Module, Opcode, TypeKind, Value};

use crate::portable::space;

pub fn make_tables_generic(module: &Module<'_>) {
    for old in module.variables() {
        let name = old.name();
        let is_table = ["_ZTV", "_ZTC"].iter().any(|prefix| name.starts_with(prefix))
            && old.ty().address_space() == Some(space::GLOBAL);
        let Some(entries) = old.initialiser().filter(|_| is_table).map(with_generic_pointers) else {
            continue;
        };
        let new = module.add_constant("", entries, space::GLOBAL);
        new.set_alignment(old.alignment());
        new.set_linkage(old.linkage());
        old.replace_with(new);
        new.set_name(&name);
    }
}

fn with_generic_pointers(constant: Value<'_>) -> Value<'_> {
    let (context, ty) = (constant.context(), constant.ty());
    let elements = || -> Vec<_> {
        (0..ty.length() as u32)
            .filter_map(|index| constant.const_element(index))
            .map(with_generic_pointers)
            .collect()
    };
    match ty.kind() {
        TypeKind::Struct => context.const_struct(&elements(), ty.is_packed()),
        TypeKind::Array if ty.element().is_pointer() => {
            context.ptr().array_of(ty.length()).const_aggregate(&elements())
        }
        TypeKind::Pointer if constant.is_zero() => context.ptr().zero(),
        TypeKind::Pointer if constant.is(Opcode::IntToPtr) => {
            constant.operand(0).const_int_to_pointer(context.ptr())
        }
        TypeKind::Pointer => constant.strip_pointer_casts().const_pointer_cast(context.ptr()),
        _ => constant,
    }
}

pub fn call_through_generic_pointer(call: Value<'_>) {
    let (callee, generic) = (call.callee(), call.context().ptr());
    if callee.ty() == generic {
        return;
    }
    let new = if callee.is(Opcode::Load) {
        Builder::before(callee).load(generic, callee.operand(0))
    } else {
        Builder::before(call).pointer_cast(callee.strip_pointer_casts(), generic)
    };
    call.set_operand(call.operand_count() - 1, new);
}
