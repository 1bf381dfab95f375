//! Chooses how many threads share a vector, and which.

mod cost;
mod estimate;
mod lock_step;
mod tiles;

use estimate::{Estimate, Subject};
use tiles::Wishes;

use crate::analysis::loops::Nest;
use crate::analysis::polls::polling_loops;
use crate::analysis::shapes::{Shapes, View};
use crate::ir::{Op, Stop};
use crate::{Freedom, Gang, Kernel, Target, assign_lanes};

/// A mask must fit in a general register.
const MAX_LANES: usize = 64;
/// Lanes go along y only if that is expected to take less than this share of the time.
const WORTH_TURNING: f64 = 0.7;

/// A kernel as a gang would run it.
struct Trial {
    kernel: Kernel,
    gang: Gang,
    /// The hopeful view.
    shapes: Shapes,
    estimate: Estimate,
}

impl Trial {
    fn new(kernel: &Kernel, nest: &Nest, gang: Gang, target: &Target) -> Self {
        let mut kernel = kernel.clone();
        assign_lanes(&mut kernel, nest, gang, target);
        let (function, register_lanes) = (&kernel.function, target.register_lanes);
        let shapes = Shapes::of_thread(function, nest, gang, View::Hopeful);
        let estimate = Estimate::new(&Subject {
            function,
            nest,
            shapes: &shapes,
            gang,
            register_lanes,
            has_masks: target.has_masks,
        });
        Self { kernel, gang, shapes, estimate }
    }

    fn cost_of_a_lane(&self) -> f64 {
        self.estimate.vector / self.gang.lanes as f64
    }
}

pub fn choose(kernel: &Kernel, nest: &Nest, target: &Target, freedom: Freedom) -> Gang {
    let function = &kernel.function;
    if lock_step::needs_whole_warps(function) {
        return tiles::exactly(target.warp_size, target);
    }
    // The runtime takes a gang that polls for a warp, or part of one.
    let polls = !polling_loops(function, nest).is_empty();
    let in_step = lock_step::may_rely_on_lock_step(function, nest);
    let freedom = if polls || in_step { Freedom::Linear } else { freedom };
    let has_barrier = function.body().any(|value| function[value].op == Op::Stop(Stop::Barrier));
    // A kernel that cannot tell its blocks apart is likely to have only one.
    let tells_blocks = function.used_values().into_iter().any(|value| function[value].op == Op::BlockIdx(0));
    let joins_blocks = freedom == Freedom::AcrossBlocks && !has_barrier && tells_blocks;
    let arrange = |lanes: usize, wishes: Wishes| match freedom {
        Freedom::Linear => tiles::linear(lanes.min(if polls { target.warp_size } else { MAX_LANES }), target),
        _ => tiles::best(lanes, target, wishes),
    };

    let usual = (4 * target.register_lanes).min(32);
    let mut wishes = Wishes { along: 0, joins_blocks, loops: !nest.loops.is_empty() };
    let mut trial = Trial::new(kernel, nest, arrange(usual, wishes), target);
    if freedom >= Freedom::AnyOrder
        && trial.estimate.is_scattered
        && target.block.is_some_and(|[_, y, _]| y >= 4)
    {
        let turned = Trial::new(kernel, nest, arrange(usual, Wishes { along: 1, ..wishes }), target);
        if turned.cost_of_a_lane() < WORTH_TURNING * trial.cost_of_a_lane() {
            (trial, wishes.along) = (turned, 1);
        }
    }
    if lock_step::is_faster_apart(&trial.kernel.function, nest, trial.gang) {
        return Gang::LONE;
    }
    let threads = target.block.map_or(usize::MAX, |block| block.iter().product::<u32>() as usize);
    let fastest = match cost::fastest(&trial, nest, target, usual) {
        wider if wider > usual && trial.gang.tile.is_none() && !threads.is_multiple_of(wider) => usual,
        lanes => lanes,
    };
    arrange(target.lanes.unwrap_or(fastest).max(if in_step { target.warp_size } else { 1 }), wishes)
}
