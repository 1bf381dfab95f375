//! Gives atomics and fences the scopes and orderings that PTX has.

use rosehip_llvm::{AtomicOperation, Builder, InlineAssembly, Module, Opcode, Ordering, TypeKind, Value};

use crate::portable::{Scope, space};

/// PTX has no scope narrower than a block. NVPTX's names for the others are the portable form's.
pub fn widen_scopes(module: &Module<'_>) {
    for instruction in super::instructions(module) {
        if Scope::of(instruction).is_some_and(|scope| scope < Scope::Block) {
            instruction.set_sync_scope(Scope::Block.id(module.context()));
        }
    }
}

/// NVPTX writes every `atomicrmw` that has an instruction as relaxed and for the device.
pub fn honour_order_and_scope(module: &Module<'_>) {
    for atomic in super::instructions(module).filter(|instruction| instruction.is(Opcode::AtomicRMW)) {
        order_with_fences(atomic);
        let is_shared = atomic.operand(0).ty().address_space() == Some(space::SHARED);
        if Scope::of(atomic) == Some(Scope::System) && !is_shared {
            reach_the_system(atomic);
        }
    }
}

fn order_with_fences(atomic: Value<'_>) {
    use Ordering::*;
    let (ordering, Some(scope)) = (atomic.ordering(), atomic.sync_scope()) else { return };
    let builder = Builder::before(atomic);
    match ordering {
        SequentiallyConsistent => _ = builder.fence(SequentiallyConsistent, scope),
        Release | AcquireRelease => _ = builder.fence(Release, scope),
        _ => {}
    }
    if matches!(ordering, Acquire | AcquireRelease | SequentiallyConsistent) {
        builder.position_after(atomic);
        builder.fence(Acquire, scope);
    }
    atomic.set_ordering(Monotonic);
}

/// What has no instruction becomes a loop of exchanges, which keep their scope.
fn reach_the_system(atomic: Value<'_>) {
    use AtomicOperation::*;
    let (ty, operation) = (atomic.ty(), atomic.atomic_operation());
    let bits = ty.bits().unwrap_or(64);
    let instruction = match (operation, ty.kind(), bits) {
        (FAdd, TypeKind::Half, _) => "add.noftz.f",
        (FAdd, TypeKind::Float | TypeKind::Double, _) => "add.f",
        (_, TypeKind::Vector, _) | (_, _, ..32 | 65..) => return,
        (Add | Sub, ..) => "add.u",
        (Xchg, ..) => "exch.b",
        (And, ..) => "and.b",
        (Or, ..) => "or.b",
        (Xor, ..) => "xor.b",
        (Min, ..) => "min.s",
        (Max, ..) => "max.s",
        (UMin, ..) => "min.u",
        (UMax, ..) => "max.u",
        (UIncWrap, _, 32) => "inc.u",
        (UDecWrap, _, 32) => "dec.u",
        _ => return,
    };
    let register = match bits {
        16 => 'h',
        32 => 'r',
        _ => 'l',
    };
    let assembly = InlineAssembly {
        text: format!("atom.relaxed.sys.{instruction}{bits} $0, [$1], $2;"),
        constraints: format!("={register},l,{register},~{{memory}}"),
        has_side_effects: true,
    };
    let (builder, context) = (Builder::before(atomic), atomic.context());
    let [to_bits, from_bits] =
        if ty.is_pointer() { [Opcode::PtrToInt, Opcode::IntToPtr] } else { [Opcode::BitCast; 2] };
    let value = builder.cast(to_bits, atomic.operand(1), context.int(bits));
    let value = if operation == Sub { builder.neg(value) } else { value };
    let old = builder.assembly(
        &assembly,
        value.ty(),
        &[builder.pointer_cast(atomic.operand(0), context.ptr()), value],
    );
    atomic.replace_with(builder.cast(from_bits, old, ty));
}
