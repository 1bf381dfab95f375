//! clang reads a launch's sizes from two structures that AMD's runtime hands to each kernel.

use rosehip_llvm::{Builder, Module, Opcode, Value};

use crate::portable::{Axis, Operation};

#[derive(Clone, Copy)]
enum Field {
    BlockDim,
    GridDim,
    GridThreads,
}

/// The intrinsic that gives a structure's address, the offset of three fields in it, and their width in bytes.
const FIELDS: [(&str, u64, u64, Field); 4] = [
    ("llvm.amdgcn.dispatch.ptr", 4, 2, Field::BlockDim),
    ("llvm.amdgcn.dispatch.ptr", 12, 4, Field::GridThreads),
    ("llvm.amdgcn.implicitarg.ptr", 0, 4, Field::GridDim),
    ("llvm.amdgcn.implicitarg.ptr", 12, 2, Field::BlockDim),
];

/// Replaces the loads of those sizes. Any other use of the structures stays, and is reported.
pub fn lower(module: &Module<'_>) {
    for (intrinsic, first, bytes, field) in FIELDS {
        for packet in module.function(intrinsic).map(Value::calls).unwrap_or_default() {
            for axis in Axis::ALL {
                let mut loads = loads_at(packet, first + bytes * axis.index() as u64);
                loads.retain(|load| load.ty() == module.context().int(8 * bytes as u32));
                loads.into_iter().for_each(|load| replace(load, field, axis));
            }
            packet
                .users()
                .into_iter()
                .filter(|user| user.is(Opcode::GetElementPtr) && !user.is_used())
                .for_each(Value::erase);
            if !packet.is_used() {
                packet.erase();
            }
        }
    }
}

fn loads_at(pointer: Value<'_>, offset: u64) -> Vec<Value<'_>> {
    let loads = pointer.users().into_iter().flat_map(|user| match user.opcode() {
        Some(Opcode::Load) if offset == 0 => vec![user],
        Some(Opcode::GetElementPtr) if user.source_element_type() == user.context().i8() => {
            let rest = user.operand(1).as_u64().and_then(|step| offset.checked_sub(step));
            rest.map(|rest| loads_at(user, rest)).unwrap_or_default()
        }
        _ => Vec::new(),
    });
    loads.collect()
}

fn replace(load: Value<'_>, field: Field, axis: Axis) {
    let builder = Builder::before(load);
    let read = |operation: fn(Axis) -> Operation| operation(axis).call(&builder, &[]);
    let value = match field {
        Field::BlockDim => read(Operation::BlockDim),
        Field::GridDim => read(Operation::GridDim),
        Field::GridThreads => builder.mul(read(Operation::GridDim), read(Operation::BlockDim)),
    };
    load.replace_with(builder.resize_unsigned(value, load.ty()));
}
