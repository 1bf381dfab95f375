//! Chooses how many threads share a vector.

mod cost;
mod estimate;
mod lock_step;

use crate::analysis::loops::Nest;
use crate::analysis::polls::polling_loops;
use crate::analysis::shape::Gang;
use crate::analysis::shapes::{Shapes, View};
use crate::{Kernel, Target, assign_lanes};

/// A mask must fit in a general register.
const MAX_LANES: usize = 64;

pub fn choose(kernel: &Kernel, nest: &Nest, target: &Target) -> Gang {
    gang_of(choose_lanes(kernel, nest, target), target)
}

fn choose_lanes(kernel: &Kernel, nest: &Nest, target: &Target) -> usize {
    if lock_step::needs_whole_warps(&kernel.function) {
        return target.warp_size;
    }
    let threads = target.block.map_or(usize::MAX, |block| block.iter().product::<u32>() as usize);
    // The runtime takes a gang that polls for a warp, or part of one.
    let widest = if polling_loops(&kernel.function, nest).is_empty() { MAX_LANES } else { target.warp_size };
    let fit = |lanes: usize| lanes.min(threads).min(widest).next_power_of_two();
    let usual = fit((4 * target.register_lanes).min(32));
    let (mut trial, gang) = (kernel.clone(), gang_of(usual, target));
    assign_lanes(&mut trial, nest, gang, target);
    let shapes = Shapes::of_thread(&trial.function, nest, gang, View::Hopeful);
    if lock_step::is_faster_apart(&trial.function, nest, gang) {
        return 1;
    }
    let fastest = match cost::fastest(&trial.function, nest, &shapes, target, usual) {
        wider if wider > usual && !threads.is_multiple_of(wider) => usual,
        lanes => lanes,
    };
    let narrowest =
        if lock_step::may_rely_on_lock_step(&kernel.function, nest) { target.warp_size } else { 1 };
    fit(target.lanes.unwrap_or(fastest).max(narrowest))
}

fn gang_of(lanes: usize, target: &Target) -> Gang {
    const SHORTEST_ROW: usize = 4;
    let row = target.block.filter(|[_, y, z]| y * z > 1).map(|[x, ..]| x as usize);
    let row = row.filter(|&row| row.is_power_of_two() && row >= SHORTEST_ROW);
    Gang { lanes, row_lanes: row.unwrap_or(lanes).min(lanes) }
}
