//! Makes a kernel take each block of its launch for a part of one of the program's blocks.

use rosehip_code_object::Parts;
use rosehip_llvm::{Builder, Module};

use crate::portable::{Axis, Operation};

pub fn rejoin(module: &Module<'_>, parts: Parts) {
    let count = module.context().const_i32(parts.count);
    for (call, operation) in Operation::calls(module) {
        let builder = Builder::before(call);
        let own = || operation.call(&builder, &[]);
        let whole = match operation {
            Operation::BlockIdx(Axis::X) | Operation::GridDim(Axis::X) => builder.udiv(own(), count),
            Operation::BlockDim(axis) if axis.index() == parts.axis => builder.mul(own(), count),
            Operation::ThreadIdx(axis) if axis.index() == parts.axis => {
                let part = builder.urem(Operation::BlockIdx(Axis::X).call(&builder, &[]), count);
                builder.add(builder.mul(part, Operation::BlockDim(axis).call(&builder, &[])), own())
            }
            _ => continue,
        };
        call.replace_with(whole);
    }
}
