//! LLVM's vectors, aggregates and pointers as the scalars that the vectoriser knows.

use rosehip_llvm::{Builder, Opcode, Type, Value};
use rosehip_vectoriser::ir;

use super::import::{members, scalar_type};

/// `None` for a scalar that the vectoriser has no type for.
pub fn leaves(ty: Type<'_>) -> Vec<Option<ir::Type>> {
    match members(ty) {
        Some(members) => members.into_iter().flat_map(leaves).collect(),
        None => vec![scalar_type(ty)],
    }
}

/// Takes as many of `scalars` as `ty` has.
pub fn put_together<'c>(builder: &Builder<'c>, ty: Type<'c>, scalars: &mut &[Value<'c>]) -> Value<'c> {
    let Some(members) = members(ty) else {
        let scalar = *scalars.split_off_first().expect("each leaf was imported");
        return if ty.is_pointer() { builder.cast(Opcode::IntToPtr, scalar, ty) } else { scalar };
    };
    members.into_iter().zip(0..).fold(ty.poison(), |whole, (member, index)| {
        let member = put_together(builder, member, scalars);
        match ty.is_vector() {
            true => builder.insert_element(whole, member, ty.context().const_i32(index)),
            false => builder.insert_value(whole, member, index),
        }
    })
}

pub fn take_apart<'c>(builder: &Builder<'c>, value: Value<'c>) -> Vec<Value<'c>> {
    let member = |index: u32| match value.ty().is_vector() {
        true => builder.extract_element(value, value.context().const_i32(index)),
        false => builder.extract_value(value, index),
    };
    match members(value.ty()) {
        Some(members) => {
            (0..members.len() as u32).flat_map(|index| take_apart(builder, member(index))).collect()
        }
        None if value.ty().is_pointer() => vec![builder.cast(Opcode::PtrToInt, value, value.context().i64())],
        None => vec![value],
    }
}

/// A call like `original`, in another function and with some other operands.
pub fn copy_call<'c>(
    builder: &Builder<'c>,
    original: Value<'c>,
    operands: impl IntoIterator<Item = (usize, Value<'c>)>,
) -> Value<'c> {
    let call = builder.copy(original);
    call.set_debug_location(None);
    call.set_tail_call(false);
    ["alias.scope", "noalias"].into_iter().for_each(|kind| call.set_metadata(kind, None));
    operands.into_iter().for_each(|(index, operand)| call.set_operand(index, operand));
    call
}
