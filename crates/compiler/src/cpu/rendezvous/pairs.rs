//! Finds two calls that must meet: one operation with one mask, on sides that lanes of a warp can take at once.

use std::collections::HashSet;

use rosehip_llvm::{Block, Opcode, Value};

use super::varying::{self, Warps};
use crate::portable::{Operation, ProgramOrder};

/// How far two masks' expressions are compared.
const MAX_MASK_DEPTH: u32 = 10;

pub enum Pair<'c> {
    Calls([Value<'c>; 2]),
    /// The headers of the loops that hold the calls, which have to become one loop first.
    Loops([Block<'c>; 2]),
}

pub struct Search<'c> {
    function: Value<'c>,
    /// Calls of one operation with one mask.
    kinds: Vec<Vec<Value<'c>>>,
    varying_branches: HashSet<Value<'c>>,
}

impl<'c> Search<'c> {
    /// `None` if no two calls are alike.
    pub fn new(function: Value<'c>, warps: Warps) -> Option<Self> {
        let mut kinds: Vec<Vec<Value<'c>>> = Vec::new();
        for call in function.instructions().into_iter().filter(|&step| names_lanes(step)) {
            let alike = |other: Value<'c>| {
                other.callee() == call.callee() && equal(other.operand(0), call.operand(0), 0)
            };
            match kinds.iter_mut().find(|kind| alike(kind[0])) {
                Some(kind) => kind.push(call),
                None => kinds.push(vec![call]),
            }
        }
        kinds.retain(|kind| kind.len() > 1);
        (!kinds.is_empty()).then(|| Self {
            function,
            kinds,
            varying_branches: varying::branches(function, warps),
        })
    }

    pub fn calls(&self) -> Vec<Value<'c>> {
        self.kinds.concat()
    }

    pub fn replace(&mut self, old: [Value<'c>; 2], new: Value<'c>) {
        for kind in self.kinds.iter_mut().filter(|kind| kind.contains(&old[0])) {
            kind.retain(|call| !old.contains(call));
            kind.push(new);
        }
    }

    pub fn note_varying(&mut self, branch: Value<'c>) {
        self.varying_branches.insert(branch);
    }

    /// The earliest pair, so that each side's calls meet in their order. Each call has a block of its own.
    pub fn next_pair(&self) -> Option<Pair<'c>> {
        let order = ProgramOrder::new(self.function);
        let call_in = |block: Block<'c>| {
            let call = block.instructions().into_iter().find(|&step| names_lanes(step))?;
            Some((call, self.kinds.iter().position(|kind| kind.contains(&call))?))
        };
        let calls: Vec<(Value<'c>, usize)> = order.blocks.iter().copied().filter_map(call_in).collect();
        calls.iter().enumerate().find_map(|(index, &(first, kind))| {
            let following = order.following(first.block());
            let apart = calls[index + 1..]
                .iter()
                .filter(|other| other.1 == kind && !following.contains(&other.0.block()));
            apart.into_iter().find_map(|&(second, _)| self.pair(&order, [first, second]))
        })
    }

    fn pair(&self, order: &ProgramOrder<'c>, calls: [Value<'c>; 2]) -> Option<Pair<'c>> {
        let [first, second] = calls.map(|call| order.nest(call.block()));
        if first == second {
            return self.lanes_part_before(order, calls.map(Value::block)).then_some(Pair::Calls(calls));
        }
        let (first, second) = first.iter().zip(second).find(|(first, second)| first != second)?;
        let headers = [first, second].map(|&index| order.loops[index].header);
        let can_merge = |index: &usize| {
            let mut body = order.blocks.iter().filter(|&&block| order.nest(block).contains(index));
            order.loops[*index].has_one_entry && !body.any(has_barrier)
        };
        let side_by_side = !order.following(headers[0]).contains(&headers[1]);
        (side_by_side && can_merge(first) && can_merge(second) && self.lanes_part_before(order, headers))
            .then_some(Pair::Loops(headers))
    }

    fn lanes_part_before(&self, order: &ProgramOrder<'c>, places: [Block<'c>; 2]) -> bool {
        let [first, second] = places.map(|place| order.preceding(place));
        let on_one_side = |block: &Block<'c>| first.contains(block) != second.contains(block);
        let parts_lanes = |block: &Block<'c>| {
            block.terminator().is_some_and(|end| self.varying_branches.contains(&end))
                && block.successors().iter().any(on_one_side)
        };
        first.intersection(&second).any(parts_lanes) && !first.symmetric_difference(&second).any(has_barrier)
    }
}

/// Lanes that waited for the other side would be missing from such a barrier.
fn has_barrier(block: &Block<'_>) -> bool {
    let mut operations = block.instructions().into_iter().filter_map(Operation::of_call);
    operations.any(|operation| matches!(operation, Operation::Barrier | Operation::BarrierCount))
}

fn names_lanes(step: Value<'_>) -> bool {
    matches!(
        Operation::of_call(step),
        Some(Operation::Ballot | Operation::Shuffle(_) | Operation::WarpBarrier)
    )
}

/// Whether a thread would compute the same from both. Two calls of `active_mask` are never equal.
fn equal<'c>(first: Value<'c>, second: Value<'c>, depth: u32) -> bool {
    use Opcode::*;
    let same_operation = || match first.opcode() {
        _ if first.opcode() != second.opcode() || first.ty() != second.ty() => false,
        Some(Add | Sub | Mul | UDiv | URem | Shl | LShr | And | Or | Xor | Trunc | ZExt | SExt | Select) => {
            true
        }
        Some(ICmp) => first.int_predicate() == second.int_predicate(),
        Some(Call) => Operation::of_call(first).is_some_and(Operation::is_coordinate),
        _ => false,
    };
    first == second
        || depth < MAX_MASK_DEPTH
            && same_operation()
            && first.operands().into_iter().zip(second.operands()).all(|(a, b)| equal(a, b, depth + 1))
}
