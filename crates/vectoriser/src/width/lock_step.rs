//! Whether a kernel could tell a gang from a warp.

use crate::analysis::cfg::Cfg;
use crate::analysis::loops::Nest;
use crate::analysis::shape::Gang;
use crate::analysis::shapes::{Shapes, View};
use crate::analysis::spins::spinning_loops;
use crate::ir::{Fence, Function, Op, Space, Stop, Value};

/// The kernel says that a warp's lanes run in step.
pub fn needs_whole_warps(function: &Function) -> bool {
    function.body().any(|value| match function[value].op {
        Op::Load(access) | Op::Store(access) => access.volatile && access.space == Space::Shared,
        op => matches!(op, Op::Ballot | Op::Shuffle | Op::Fence(Fence::Warp)),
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

/// Lanes in step would deadlock if they waited for each other, which threads on a recent GPU may do.
pub fn lanes_may_wait_for_each_other(function: &Function, nest: &Nest, gang: Gang) -> bool {
    let spins = spinning_loops(function, nest);
    if spins.is_empty() {
        return false;
    }
    let shapes = Shapes::of_thread(function, nest, gang, View::Careful);
    let signals = |&value: &Value| {
        let op = function[value].op;
        op.access().is_some_and(|access| access.volatile) && !matches!(op, Op::Load(_))
    };
    spins.into_iter().any(|index| {
        let (header, apart) = (nest.loops[index].header, &shapes.divergence.apart);
        // The other side of a branch runs only when this side has finished.
        let downstream = Cfg::from_entry(function, header);
        let mut held_up = nest
            .order
            .iter()
            .skip_while(|&&block| block != header)
            .filter(|&&block| !downstream.reaches(block));
        shapes.divergence.loops.contains(&index)
            || apart.contains(&header) && held_up.any(|&block| function[block].body.iter().any(signals))
    })
}
