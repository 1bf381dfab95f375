//! Small questions about pointers and their users.

use rosehip_llvm::{DataLayout, Opcode, TypeKind, Value};

/// The name of the intrinsic that an instruction calls, or else nothing.
pub fn intrinsic(step: Value<'_>) -> String {
    step.called_function().and_then(Value::intrinsic_name).unwrap_or_default()
}

/// What a pointer is a constant distance from, and that distance.
pub fn constant_base<'c>(mut pointer: Value<'c>, layout: &DataLayout) -> (Value<'c>, i64) {
    let mut offset = 0i64;
    while let Some(step) = constant_step(pointer, layout) {
        (pointer, offset) = (pointer.operand(0), offset.wrapping_add(step));
    }
    (pointer, offset)
}

fn constant_step(pointer: Value<'_>, layout: &DataLayout) -> Option<i64> {
    if !pointer.is(Opcode::GetElementPtr) {
        return pointer.is(Opcode::AddrSpaceCast).then_some(0);
    }
    let mut outer = pointer.source_element_type().array_of(0);
    pointer.operands()[1..].iter().try_fold(0i64, |sum, index| {
        let index = index.as_i64()?;
        if outer.kind() == TypeKind::Struct {
            let start = layout.offset_of(outer, index as u32);
            outer = outer.fields()[index as usize];
            return sum.checked_add(start as i64);
        }
        outer = outer.element();
        sum.checked_add(index.checked_mul(layout.size_of(outer) as i64)?)
    })
}
