//! Where a kernel reads the integers among its arguments.

use rosehip_code_object::Parameter;
use rosehip_llvm::{DataLayout, Opcode, Place, Value};

use super::pointers::constant_base;

/// Parameters, and loads of the fields of aggregates, each with its place in the packed arguments.
pub fn integers<'c>(
    kernel: Value<'c>,
    places: &[Parameter],
    layout: &DataLayout,
) -> Vec<(Value<'c>, Parameter)> {
    let is_integer = |value: Value<'_>| value.ty().is_int() && matches!(value.ty().bits(), Some(32 | 64));
    let parameters = kernel.parameters();
    let field = |load: Value<'c>| {
        let (base, offset) = constant_base(load.operand(0), layout);
        let index = parameters.iter().position(|&parameter| parameter == base)?;
        kernel.attribute(Place::Parameter(index), "byref")?;
        let (whole, offset, bytes) = (places[index], u32::try_from(offset).ok()?, load.ty().bits()? / 8);
        (offset.checked_add(bytes)? <= whole.bytes)
            .then(|| (load, Parameter { offset: whole.offset + offset, bytes }))
    };
    let loads = kernel.instructions().into_iter().filter(|&step| step.is(Opcode::Load) && is_integer(step));
    let whole = parameters.iter().copied().zip(places.iter().copied());
    whole.filter(|&(parameter, _)| is_integer(parameter)).chain(loads.filter_map(field)).collect()
}
