//! Which width is likely to be fastest.

use super::Trial;
use crate::Target;
use crate::analysis::loops::{Loop, Nest};
use crate::analysis::shapes::Shapes;
use crate::ir::{Function, Op, Value};
use crate::passes::row_walks::maps_own_row;

/// The estimate leaves out spills, and the work of keeping masks.
const VECTOR_OVERHEAD: f64 = 1.33;

/// The most varying instructions for each multiply-add of a loop whose speed is set by latency.
const SHORT_CHAIN: usize = 4;

/// A divergent loop keeps two copies of what it carries, and from this many values on they do not fit the registers.
const MANY_CARRIED: usize = 3;

/// Past this many varying instructions, a kernel has enough independent work for narrower gangs, which
/// compile sooner and fit the instruction cache better.
const LARGE_KERNEL: usize = 700;
/// Past this many, compiling takes longer than most launches, and one vector compiles soonest.
const HUGE_KERNEL: usize = 2000;

/// The trial is of about `lanes`, the width that suits most kernels.
pub fn fastest(trial: &Trial, nest: &Nest, target: &Target, lanes: usize) -> usize {
    let (function, Trial { shapes, estimate, .. }) = (&trial.kernel.function, trial);
    if VECTOR_OVERHEAD * estimate.vector > estimate.scalar {
        return 1;
    }
    let narrower = (lanes / 2).max(target.register_lanes.min(lanes));
    let size = function.body().filter(|&value| shapes[value].regular().is_none()).count();
    if size > LARGE_KERNEL {
        return if size > HUGE_KERNEL { target.register_lanes } else { narrower };
    }
    let Some(hottest) = estimate.hottest_loop() else {
        return if 2.0 * estimate.double_width > estimate.vector { narrower } else { lanes };
    };
    let own = &nest.loops[hottest];
    let varies = |value: &&Value| shapes[**value].regular().is_none();
    let words = |&value: &Value| function[value].ty.bits().div_ceil(32) as usize;
    let carried: usize = function[own.header].parameters.iter().filter(varies).map(words).sum();
    let body = || own.blocks.iter().flat_map(|&block| &function[block].body);
    let irregular = body().any(|&value| is_irregular(function, shapes, value));
    let is_atomic = |&value: &Value| matches!(function[value].op, Op::Atomic { .. });
    let diverges = own.blocks.iter().any(|block| shapes.divergence.branches.contains_key(block));
    if irregular && maps_own_row(function, own) {
        // LLVM vectorises a lone thread's loop along its row.
        1
    } else if carried >= target.registers / 2 {
        // So many sums hide latency by themselves.
        target.register_lanes.min(lanes)
    } else if diverges && (irregular || carried >= MANY_CARRIED && shapes.divergence.loops.contains(&hottest))
        || carried * lanes >= target.registers * target.register_lanes
    {
        narrower
    } else if carried == 0 && body().filter(varies).count() <= 2 * SHORT_CHAIN && body().any(is_atomic) {
        // Going from one gang to the next is much of the work.
        2 * lanes
    } else if carried == 1 && !diverges && !irregular && is_one_chain(function, own, body().filter(varies)) {
        // A lone sum waits for its own latency, so it takes more lanes to keep the processor busy.
        2 * lanes
    } else {
        lanes
    }
}

/// Whether a loop does little but extend the sum that it carries, however often it has been unrolled.
fn is_one_chain<'f>(function: &Function, own: &Loop, varying: impl Iterator<Item = &'f Value>) -> bool {
    let varying: Vec<Value> = varying.copied().collect();
    let is_product = |value: Value| varying.contains(&value) && function[value].operands.len() == 3;
    let next =
        function[own.latch].terminator.edges()[0].arguments.iter().copied().find(|&next| is_product(next));
    let addend = |&sum: &Value| Some(function[sum].operands[2]).filter(|&addend| is_product(addend));
    varying.len() <= SHORT_CHAIN * std::iter::successors(next, addend).count().max(1)
        && (varying.len() <= SHORT_CHAIN || own.blocks.len() == 2)
}

fn is_irregular(function: &Function, shapes: &Shapes, value: Value) -> bool {
    function[value].op.access().is_some() && shapes[function[value].operands[0]].regular().is_none()
}
