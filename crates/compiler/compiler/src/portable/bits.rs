//! Values as assembly sees them: strings of bits, of which a call may give several.

use rosehip_llvm::{Builder, Opcode, Type, TypeKind, Value};

/// Keeps a value's low bits, and fills up with zeros.
pub fn reinterpret<'c>(builder: &Builder<'c>, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
    if value.ty() == ty {
        return value;
    }
    let integer = |ty: Type<'c>| builder.context().int(ty.bits().unwrap_or(64));
    let (from, to) = (value.ty().is_pointer(), ty.is_pointer());
    let bits =
        builder.cast(if from { Opcode::PtrToInt } else { Opcode::BitCast }, value, integer(value.ty()));
    let bits = builder.resize_unsigned(bits, integer(ty));
    builder.cast(if to { Opcode::IntToPtr } else { Opcode::BitCast }, bits, ty)
}

/// Replaces a call by its results.
pub fn bundle<'c>(builder: &Builder<'c>, call: Value<'c>, results: &[Value<'c>]) {
    match *results {
        [] => call.erase(),
        [only] => call.replace_with(only),
        _ => {
            let insert = |fields, (&field, index)| builder.insert_value(fields, field, index);
            call.replace_with(results.iter().zip(0..).fold(call.ty().poison(), insert));
        }
    }
}

/// A call's results.
pub fn unbundle<'c>(builder: &Builder<'c>, call: Value<'c>) -> Vec<Value<'c>> {
    match call.ty().kind() {
        TypeKind::Void => Vec::new(),
        TypeKind::Struct => {
            (0..call.ty().fields().len() as u32).map(|index| builder.extract_value(call, index)).collect()
        }
        _ => vec![call],
    }
}
