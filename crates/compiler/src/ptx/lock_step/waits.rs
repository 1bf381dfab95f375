//! Finds where a lane may wait for another. In doubt it does, since joining such lanes would hang.

use std::collections::HashSet;

use rosehip_llvm::{AtomicOperation, Opcode, Value};

use super::flow::Flow;
use super::rejoin::{ACTIVE_MASK, calls};

/// Whether this is a warp function whose mask is the program's own.
pub fn names_its_lanes(step: Value<'_>) -> bool {
    let kinds = ["shfl.", "vote.", "match.", "redux.", "bar.warp."];
    let is_active_mask = |operand: Value<'_>| operand.is_instruction() && calls(operand, ACTIVE_MASK);
    kinds.iter().any(|kind| calls(step, &format!("llvm.nvvm.{kind}")))
        && !step.arguments().into_iter().any(is_active_mask)
}

/// Whether a loop may repeat just the same read, and so wait for another thread's write.
pub fn polls(access: Value<'_>, flow: &Flow<'_>) -> bool {
    let reads = match access.opcode() {
        Some(Opcode::AtomicRMW) => {
            !matches!(access.atomic_operation(), AtomicOperation::Add | AtomicOperation::FAdd)
        }
        opcode => matches!(opcode, Some(Opcode::Load | Opcode::AtomicCmpXchg)),
    };
    reads && access.is_used() && !moves_on(access, flow)
}

/// Whether an operand comes from what a loop round the access carries from one turn to the next.
fn moves_on(access: Value<'_>, flow: &Flow<'_>) -> bool {
    let block = flow.numbers[&access.block()];
    let Some(body) = flow.loop_around(block) else { return true };
    let header = body.iter().copied().min();
    let (mut seen, mut pending) = (HashSet::new(), access.operands());
    while let Some(value) = pending.pop() {
        let place = value.is_instruction().then(|| flow.numbers.get(&value.block()).copied()).flatten();
        if place.is_some_and(|place| body.contains(&place)) && seen.insert(value) {
            if value.is(Opcode::Phi) && place == header {
                return true;
            }
            pending.extend(value.operands());
        }
    }
    false
}
