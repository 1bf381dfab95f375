//! The places where a thread may depend on another's progress.

use std::collections::HashSet;

use rosehip_llvm::{Block, Module, Opcode, Ordering, Value};

use crate::amd::interface::is_entry;
use crate::portable::gpu::Callers;
use crate::portable::{Operation, ProgramOrder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Barrier,
    /// A warp function whose mask is the program's own.
    WarpCall,
}

impl Site {
    pub fn of(step: Value<'_>) -> Option<Self> {
        match Operation::of_call(step)? {
            Operation::Barrier | Operation::BarrierCount => Some(Self::Barrier),
            _ if has_mask(step) && !names_active_lanes(step) => Some(Self::WarpCall),
            _ => None,
        }
    }
}

fn has_mask(step: Value<'_>) -> bool {
    matches!(
        Operation::of_call(step),
        Some(Operation::Ballot | Operation::Shuffle(_) | Operation::WarpBarrier)
    )
}

/// The mask without the casts that CUDA's 32 bits put on it.
fn mask_of(call: Value<'_>) -> Value<'_> {
    let mut mask = call.operand(0);
    while mask.is(Opcode::ZExt)
        || (mask.is(Opcode::Trunc) && mask.ty().bits() == Some(32))
        || (mask.is(Opcode::And) && mask.operand(1).as_u64() == Some(u32::MAX.into()))
    {
        mask = mask.operand(0);
    }
    mask
}

/// Whether the mask is the active one, with nothing since that could have parted the lanes.
fn names_active_lanes(call: Value<'_>) -> bool {
    let mask = mask_of(call);
    let may_part = |step: Value<'_>| has_mask(step) && mask_of(step) != mask;
    let mut earlier = std::iter::successors(call.previous(), |step| step.previous());
    Operation::of_call(mask) == Some(Operation::ActiveMask)
        && earlier.find(|&step| step == mask || may_part(step)) == Some(mask)
}

/// Whether a loop with this instruction could be waiting for another thread.
pub fn may_poll(step: Value<'_>) -> bool {
    match step.opcode() {
        Some(Opcode::Load) => step.is_volatile() || step.ordering() != Ordering::NotAtomic,
        Some(Opcode::AtomicRMW | Opcode::AtomicCmpXchg) => step.is_used(),
        _ => Operation::of_call(step) == Some(Operation::Sleep),
    }
}

pub struct Polls<'c>(Callers<'c>);

impl<'c> Polls<'c> {
    pub fn new(module: &Module<'c>) -> Self {
        Self(Callers::of(module, is_entry, may_poll))
    }

    pub fn includes(&self, step: Value<'c>) -> bool {
        may_poll(step) || self.0.are_called_by(step)
    }

    /// The loops that may wait, by their index in `order`.
    pub fn loops(&self, order: &ProgramOrder<'c>) -> HashSet<usize> {
        let mut loops = HashSet::new();
        for &block in &order.blocks {
            let Some((&innermost, outer)) = order.nest(block).split_last() else { continue };
            for poll in block.instructions().into_iter().filter(|&step| self.includes(step)) {
                loops.extend(outer);
                loops.extend((!is_retried_update(poll, order.loops[innermost].header)).then_some(innermost));
            }
        }
        loops
    }
}

/// An exchange that is tried again with what it found, until it succeeds. Some lane does so in each round.
fn is_retried_update<'c>(exchange: Value<'c>, header: Block<'c>) -> bool {
    let bits = |value: Value<'c>| if value.is(Opcode::BitCast) { value.operand(0) } else { value };
    let is_field = |value: Value<'c>, index: u32| {
        value.is(Opcode::ExtractValue) && value.operand(0) == exchange && value.indices() == [index]
    };
    let Some(branch) = exchange.block().terminator().filter(|_| exchange.is(Opcode::AtomicCmpXchg)) else {
        return false;
    };
    let expected = bits(exchange.operand(1));
    let is_found =
        |(value, from): (Value<'c>, Block<'c>)| from == exchange.block() && is_field(bits(value), 0);
    branch.is(Opcode::Br)
        && branch.condition().is_some_and(|condition| is_field(condition, 1))
        && branch.successors()[1] == header
        && expected.is(Opcode::Phi)
        && expected.block() == header
        && expected.incoming().into_iter().any(is_found)
}

/// The block from which a loop goes round again.
pub fn latch<'c>(order: &ProgramOrder<'c>, index: usize) -> Block<'c> {
    let sources = order.loops[index].header.predecessors();
    sources.into_iter().find(|&from| order.nest(from).contains(&index)).expect("a loop has a way back")
}
