//! Keeps a warp's `volatile` accesses to shared memory in order.

use rosehip_llvm::{Builder, Module, Opcode, Value};

use crate::portable::{Operation, space};

/// Puts a warp barrier before each `volatile` access that may be to shared memory, so that the lanes
/// that run it together have all finished the one before.
pub fn order_volatile_accesses(module: &Module<'_>) {
    if !module.variables().iter().any(|variable| variable.ty().address_space() == Some(space::SHARED)) {
        return;
    }
    for access in crate::ptx::instructions(module).filter(|instruction| instruction.is_volatile()) {
        let is_plain = access.is(Opcode::Load) || access.is(Opcode::Store);
        if is_plain && access.accessed_pointer().is_some_and(may_be_shared) {
            let builder = Builder::before(access);
            Operation::WarpBarrier.call(&builder, &[Operation::ActiveMask.call(&builder, &[])]);
        }
    }
}

fn may_be_shared(pointer: Value<'_>) -> bool {
    match (pointer.ty().address_space(), pointer.opcode()) {
        (Some(space::GENERIC), Some(Opcode::GetElementPtr | Opcode::AddrSpaceCast)) => {
            may_be_shared(pointer.operand(0))
        }
        (Some(space::GENERIC), opcode) => opcode != Some(Opcode::Alloca),
        (space, _) => space == Some(space::SHARED),
    }
}
