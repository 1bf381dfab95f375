//! What the source meant by an access, where the instruction alone would raise a false alarm or hide a bug.

use rosehip_code_object::cpu_abi::check::site_flags::{COPIES, IGNORES_VALUE};
use rosehip_llvm::{AtomicOperation, Opcode, Type, TypeKind, Value};

use crate::cpu::effects::underlying_object;

/// `atomicExch` is how programs spell an atomic store.
pub fn is_blind_exchange(step: Value<'_>) -> bool {
    step.is(Opcode::AtomicRMW) && step.atomic_operation() == AtomicOperation::Xchg && !step.is_used()
}

/// Whether a load gives a compare-and-swap its first guess, which the swap then corrects if it is stale.
pub fn is_first_guess(load: Value<'_>) -> bool {
    let home = underlying_object(load.operand(0));
    let (mut copies, mut next) = (vec![load], 0);
    while let Some(&copy) = copies.get(next) {
        next += 1;
        for user in copy.users() {
            if user.is(Opcode::AtomicCmpXchg) {
                if user.operand(1) == copy && underlying_object(user.operand(0)) == home {
                    return true;
                }
            } else if matches!(user.opcode(), Some(Opcode::Phi | Opcode::BitCast | Opcode::Freeze))
                && !copies.contains(&user)
            {
                copies.push(user);
            }
        }
    }
    false
}

/// The site flags that say how little it matters if what a load reads was never written.
pub fn of_load(load: Value<'_>) -> u32 {
    let users = load.users();
    let is_masked = |user: &Value<'_>| user.is(Opcode::And) && user.operand(1).is_constant();
    let is_moved = |user: &Value<'_>| {
        user.is(Opcode::Phi)
            || user.is(Opcode::InsertValue)
            || user.is(Opcode::Store) && user.operand(0) == load
    };
    if users.iter().all(|user| is_masked(user) && only_goes_back(*user, load.operand(0))) {
        IGNORES_VALUE
    } else if users.iter().all(is_moved) && load.metadata("tbaa").is_none() {
        // The pieces of a struct's copy that clang knows no type for are its padding.
        COPIES
    } else {
        0
    }
}

/// Whether a value is only masked, merged and stored to `home`, as when bit fields are set.
fn only_goes_back<'c>(value: Value<'c>, home: Value<'c>) -> bool {
    value.users().into_iter().all(|user| match user.opcode() {
        Some(Opcode::Store) => user.operand(1) == home,
        Some(Opcode::And | Opcode::Or) => only_goes_back(user, home),
        _ => false,
    })
}

/// For `*(int *)&bytes[i]`, clang asks only for the array's alignment, where nvcc asks for an `int`'s.
pub fn alignment(access: Value<'_>, ty: Type<'_>) -> u32 {
    let object = access.accessed_pointer().map(underlying_object).filter(|object| object.is_variable());
    let array = object.map(Value::value_type).filter(|array| array.kind() == TypeKind::Array);
    let is_of_numbers = array.is_some_and(|array| array.element().bits().is_some());
    // A tag names the type that is accessed and the one that holds it, which for a packed member differ.
    let tag = access.metadata("tbaa").map(|tag| tag.as_value(access.context()).metadata_operands());
    let is_whole_number = tag.is_some_and(|tag| tag[0] == tag[1]) && !ty.is_vector();
    let natural = ty.bits().filter(|bits| is_of_numbers && is_whole_number && bits.is_power_of_two());
    access.alignment().max(natural.unwrap_or(0) / 8)
}
