//! Finds where a lane may wait for another. In doubt it does, since joining such lanes would hang.

use std::collections::HashSet;

use rosehip_llvm::{AtomicOperation, Block, Opcode, Value};

use super::flow::Flow;
use super::rejoin::{ACTIVE_MASK, calls, is_exchange};

/// Whether this is a warp function whose mask is the program's own.
pub fn names_its_lanes(step: Value<'_>) -> bool {
    let is_active_mask = |operand: Value<'_>| operand.is_instruction() && calls(operand, ACTIVE_MASK);
    (is_exchange(step) || calls(step, "llvm.nvvm.bar.warp."))
        && !step.arguments().into_iter().any(is_active_mask)
}

/// Whether a loop may repeat just the same read, and so wait for another thread's write.
pub fn polls<'c>(access: Value<'c>, flow: &Flow<'c>) -> bool {
    let reads = match access.opcode() {
        Some(Opcode::AtomicRMW) => {
            let adds = matches!(access.atomic_operation(), AtomicOperation::Add | AtomicOperation::FAdd);
            !adds || access.operand(1).is_zero()
        }
        opcode => matches!(opcode, Some(Opcode::Load | Opcode::AtomicCmpXchg)),
    };
    reads && access.is_used() && !moves_on(access, flow)
}

/// Whether an operand comes from what a loop round the access works out afresh in every turn.
fn moves_on<'c>(access: Value<'c>, flow: &Flow<'c>) -> bool {
    let block = flow.numbers[&access.block()];
    let Some(body) = flow.loop_around(block) else { return true };
    let header = body.iter().copied().min();
    let is_inside = |block: Block<'c>| flow.numbers.get(&block).is_some_and(|number| body.contains(number));
    let (mut seen, mut pending) = (HashSet::new(), access.operands());
    while let Some(value) = pending.pop() {
        let place = value.is_instruction().then(|| flow.numbers.get(&value.block()).copied()).flatten();
        if place.is_some_and(|place| body.contains(&place)) && seen.insert(value) {
            if !value.is(Opcode::Phi) || place != header {
                pending.extend(value.operands());
            } else if changes_each_turn(value, is_inside) {
                return true;
            }
        }
    }
    false
}

/// The optimiser merges loops, so some ways round one may keep a value, or start it over.
fn changes_each_turn<'c>(carried: Value<'c>, is_inside: impl Fn(Block<'c>) -> bool) -> bool {
    let (mut seen, mut pending) = (HashSet::from([carried]), vec![carried]);
    while let Some(phi) = pending.pop() {
        for (value, _) in phi.incoming().into_iter().filter(|&(_, from)| is_inside(from)) {
            if value == carried || !value.is_instruction() || !is_inside(value.block()) {
                return false;
            }
            pending.extend((value.is(Opcode::Phi) && seen.insert(value)).then_some(value));
        }
    }
    true
}
