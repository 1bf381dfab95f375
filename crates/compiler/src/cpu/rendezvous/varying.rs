//! Which branches can part a warp's lanes. Merged calls are slower, so the others keep theirs.

use std::collections::HashSet;

use rosehip_llvm::{Block, IntPredicate, Opcode, Value};

use crate::portable::{Axis, Operation, Shuffle};

#[derive(Clone, Copy)]
pub struct Warps {
    pub size: u32,
    /// `None` if the code must serve any block.
    pub block: Option<[u32; 3]>,
}

impl Warps {
    fn lie_within_rows(self) -> bool {
        self.block.is_some_and(|[x, y, z]| x.is_multiple_of(self.size) || y * z == 1)
    }

    fn is_whole_warps(self, value: Value<'_>) -> bool {
        value.as_u64().is_some_and(|count| count.is_multiple_of(self.size.into()))
    }
}

/// The terminators whose condition may differ within a warp.
pub fn branches<'c>(function: Value<'c>, warps: Warps) -> HashSet<Value<'c>> {
    let mut pending: Vec<Value<'c>> = function.instructions();
    pending.retain(|&step| is_source(step, warps));
    let mut varying: HashSet<Value<'c>> = pending.iter().copied().collect();
    while let Some(value) = pending.pop() {
        let dependants = match value.opcode() {
            Some(Opcode::Br | Opcode::Switch) => chosen_by(value),
            _ => value.users(),
        };
        pending.extend(dependants.into_iter().filter(|&step| !is_even(step, warps) && varying.insert(step)));
    }
    varying.retain(|step| matches!(step.opcode(), Some(Opcode::Br | Opcode::Switch)));
    varying
}

fn is_source(step: Value<'_>, warps: Warps) -> bool {
    match Operation::of_call(step) {
        Some(Operation::ThreadIdx(axis)) => axis == Axis::X || !warps.lie_within_rows(),
        Some(operation) => matches!(operation, Operation::LaneId | Operation::Malloc),
        None => matches!(step.opcode(), Some(Opcode::Alloca | Opcode::AtomicRMW | Opcode::AtomicCmpXchg)),
    }
}

/// The phis that merge what `branch` has parted, as those of `&&` and `?:` do.
fn chosen_by(branch: Value<'_>) -> Vec<Value<'_>> {
    let sides = branch.successors();
    let after_sides: Vec<Block<'_>> = sides.iter().flat_map(|side| side.successors()).collect();
    sides.into_iter().chain(after_sides).flat_map(Block::phis).collect()
}

/// Whether it gives all of a warp's lanes one value, although an operand varies.
fn is_even(step: Value<'_>, warps: Warps) -> bool {
    let constant = |index: usize| step.operand(index).as_u64();
    match Operation::of_call(step) {
        Some(Operation::Ballot) => constant(0).is_some(),
        Some(Operation::Shuffle(Shuffle::Idx)) => {
            constant(2).is_some() && constant(3) == Some(warps.size.into())
        }
        _ => tells_warps_apart(step, warps),
    }
}

/// Such as `threadIdx.x / 32` and `threadIdx.x < 64`.
fn tells_warps_apart(step: Value<'_>, warps: Warps) -> bool {
    let by_warps = match step.opcode() {
        Some(Opcode::UDiv | Opcode::SDiv) => warps.is_whole_warps(step.operand(1)),
        Some(Opcode::LShr | Opcode::AShr) => {
            step.operand(1).as_u64().is_some_and(|bits| bits >= warps.size.ilog2().into())
        }
        Some(Opcode::ICmp) => {
            use IntPredicate::*;
            matches!(step.int_predicate(), Ult | Slt | Uge | Sge) && warps.is_whole_warps(step.operand(1))
        }
        _ => false,
    };
    by_warps && warps.lie_within_rows() && counts_threads(step.operand(0), warps)
}

/// Whether it is `threadIdx.x` plus a multiple of the warp's size.
fn counts_threads(value: Value<'_>, warps: Warps) -> bool {
    let is_offset = |term: Value<'_>| {
        let is_row = |factor: Value<'_>| Operation::of_call(factor) == Some(Operation::BlockDim(Axis::X));
        let rows_are_whole = warps.block.is_some_and(|[x, ..]| x.is_multiple_of(warps.size));
        warps.is_whole_warps(term)
            || term.is(Opcode::Mul)
                && term
                    .operands()
                    .into_iter()
                    .any(|factor| warps.is_whole_warps(factor) || rows_are_whole && is_row(factor))
    };
    match value.opcode() {
        Some(Opcode::ZExt | Opcode::SExt) => counts_threads(value.operand(0), warps),
        Some(Opcode::Add) => [[0, 1], [1, 0]].into_iter().any(|[offset, rest]| {
            is_offset(value.operand(offset)) && counts_threads(value.operand(rest), warps)
        }),
        _ => Operation::of_call(value) == Some(Operation::ThreadIdx(Axis::X)),
    }
}
