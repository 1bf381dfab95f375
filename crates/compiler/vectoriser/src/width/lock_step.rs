//! Whether a kernel could tell a gang from a warp.

use crate::Gang;
use crate::analysis::loops::Nest;
use crate::analysis::shapes::{Shapes, View};
use crate::ir::{Block, Fence, Function, Meeting, Op, Predicate, Space, Stop, Value};

/// The kernel says that a warp's lanes run in step.
pub fn needs_whole_warps(function: &Function) -> bool {
    function.body().any(|value| match function[value].op {
        Op::Load(access) | Op::Store(access) => access.volatile && access.space == Space::Shared,
        op => matches!(op, Op::Meet(Meeting::ActiveMask | Meeting::Exchange(_) | Meeting::WarpBarrier)),
    })
}

/// Code that was written for AMD may rely on lock step without saying so: it has fences or `volatile`
/// accesses, or it both reads and writes shared memory between two barriers.
pub fn may_rely_on_lock_step(function: &Function, nest: &Nest) -> bool {
    const READ: u8 = 1;
    const WRITTEN: u8 = 2;
    let barrier = |value: &Value| function[*value].op == Op::Stop(Stop::Barrier);
    let mut seen_on_entry = vec![None; function.block_count()];
    let mut pending = vec![(nest.order[0], 0)];
    while let Some((block, arriving)) = pending.pop() {
        let mut seen = seen_on_entry[block.index()].unwrap_or(0) | arriving;
        if seen_on_entry[block.index()].replace(seen) == Some(seen) {
            continue;
        }
        let body = &function[block].body;
        for (position, &value) in body.iter().enumerate() {
            let (now, earlier) = match function[value].op {
                Op::Load(access) | Op::Store(access) if access.volatile => return true,
                Op::Fence(Fence::LockStep) => return true,
                Op::Fence(_) if !body[position.saturating_sub(1)..].iter().take(3).any(barrier) => {
                    return true;
                }
                Op::Stop(Stop::Barrier) => {
                    seen = 0;
                    continue;
                }
                op if op.access().is_none_or(|access| access.space != Space::Shared) => continue,
                Op::Load(_) => (READ, WRITTEN),
                _ => (WRITTEN, READ),
            };
            if seen & earlier != 0 {
                return true;
            }
            seen |= now;
        }
        pending.extend(function[block].successors().map(|next| (next, seen)));
    }
    false
}

/// Whether the lanes seem to compete for a lock. A gang would fork for each, so lone threads are faster.
pub fn is_faster_apart(function: &Function, nest: &Nest, gang: Gang) -> bool {
    let homes = function.homes();
    let attempts_lock = |&index: &usize| {
        let is_fixed = |value: Value| homes[value.index()].is_none_or(|home| !nest.contains(index, home));
        let is_attempt = |value: &Value| {
            let operands = &function[*value].operands;
            matches!(function[*value].op, Op::CompareExchange(_) | Op::Atomic { counts: false, .. })
                && is_fixed(operands[0])
                && is_fixed(operands[2])
        };
        let own_blocks =
            nest.loops[index].blocks.iter().filter(|&&block| nest.innermost(block) == Some(index));
        let uses = own_blocks.flat_map(|&block| &function[block].body).map(|&value| &function[value]);
        uses.filter(|user| matches!(user.op, Op::Compare(_))).any(|user| user.operands.iter().any(is_attempt))
    };
    let locks: Vec<usize> = (0..nest.loops.len()).filter(attempts_lock).collect();
    if locks.is_empty() || function.body().any(|value| function[value].op == Op::Fence(Fence::LockStep)) {
        return false;
    }
    let divergence = Shapes::of_thread(function, nest, gang, View::Careful).divergence;
    let singles_out = |block: Block| {
        let test = function[nest.cfg.parent(block)].terminator.condition().map(|test| function[test].op);
        divergence.narrowed.contains(&block)
            && matches!(test, Some(Op::Compare(Predicate::Equal | Predicate::NotEqual)))
    };
    locks.into_iter().filter(|index| divergence.loops.contains(index)).any(|index| {
        let above = |&block: &Block| (block != Block::ENTRY).then(|| nest.cfg.parent(block));
        !std::iter::successors(Some(nest.loops[index].header), above).any(singles_out)
    })
}
