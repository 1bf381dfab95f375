//! Which width is likely to be fastest.

use crate::Target;
use crate::analysis::loops::Nest;
use crate::analysis::shapes::Shapes;
use crate::ir::{Function, Op, Type, Value};

/// How often a loop is taken to run.
const TRIPS: f64 = 10.0;
/// The share of its lanes that a divergent loop is taken to keep busy.
const DIVERGENT_OCCUPANCY: f64 = 0.6;

/// The most varying instructions in a loop whose speed is set by latency.
const SHORT_CHAIN: usize = 4;

/// Past this many varying instructions, a kernel has enough independent work for narrower gangs, which
/// compile sooner and fit the instruction cache better.
const LARGE_KERNEL: usize = 700;

/// `shapes` is the hopeful view of a gang of `lanes`, the width that suits most kernels.
pub fn fastest(function: &Function, nest: &Nest, shapes: &Shapes, target: &Target, lanes: usize) -> usize {
    let estimate = Estimate::new(function, nest, shapes, target, lanes);
    if estimate.vector > estimate.scalar {
        return 1;
    }
    let narrower = (lanes / 2).max(target.register_lanes.min(lanes));
    if function.body().filter(|&value| shapes[value].regular().is_none()).count() > LARGE_KERNEL {
        return narrower;
    }
    let Some(hottest) = estimate.hottest_loop(nest) else {
        return if 2.0 * estimate.double_width > estimate.vector { narrower } else { lanes };
    };
    let own = &nest.loops[hottest];
    let varies = |value: &&Value| shapes[**value].regular().is_none();
    let words = |&value: &Value| function[value].ty.bits().div_ceil(32) as usize;
    let carried: usize = function[own.header].parameters.iter().filter(varies).map(words).sum();
    let body = || own.blocks.iter().flat_map(|&block| &function[block].body);
    let irregular = body().any(|&value| is_irregular(function, shapes, value));
    let diverges = own.blocks.iter().any(|block| shapes.divergence.branches.contains_key(block));
    if carried >= target.registers / 2 {
        // So many sums hide latency by themselves.
        target.register_lanes.min(lanes)
    } else if carried * lanes >= target.registers * target.register_lanes || diverges && irregular {
        narrower
    } else if carried == 1 && !diverges && !irregular && body().filter(varies).count() <= SHORT_CHAIN {
        // A lone sum waits for its own latency, so it takes more lanes to keep the processor busy.
        2 * lanes
    } else {
        lanes
    }
}

/// Costs in scalar instructions, for a gang's threads.
#[derive(Default)]
struct Estimate {
    scalar: f64,
    vector: f64,
    /// The part of `vector` that is on 64-bit lanes.
    double_width: f64,
    /// The part of `vector` that is in each loop and in no inner one.
    by_loop: Vec<f64>,
}

impl Estimate {
    fn new(function: &Function, nest: &Nest, shapes: &Shapes, target: &Target, lanes: usize) -> Self {
        let mut estimate = Self { by_loop: vec![0.0; nest.loops.len()], ..Self::default() };
        let registers = lanes.div_ceil(target.register_lanes) as f64;
        for &block in &nest.order {
            let weight = TRIPS.powi(nest.enclosing(block).count() as i32);
            let divergent =
                nest.enclosing(block).filter(|index| shapes.divergence.loops.contains(index)).count();
            let occupancy = DIVERGENT_OCCUPANCY.powi(divergent as i32);
            for &value in &function[block].body {
                let cost = weight * vector_cost(function, shapes, value, registers, lanes as f64) / occupancy;
                estimate.scalar += weight * f64::from(function[value].op.cost()) * lanes as f64;
                estimate.vector += cost;
                estimate.double_width += if function[value].ty.bits() == 64 { cost } else { 0.0 };
                nest.innermost(block).into_iter().for_each(|index| estimate.by_loop[index] += cost);
            }
        }
        estimate
    }

    /// The costliest loop, unless the code outside all loops costs more.
    fn hottest_loop(&self, nest: &Nest) -> Option<usize> {
        let hottest = (0..nest.loops.len()).max_by(|&a, &b| self.by_loop[a].total_cmp(&self.by_loop[b]));
        hottest.filter(|_| 2.0 * self.by_loop.iter().sum::<f64>() > self.vector)
    }
}

fn is_irregular(function: &Function, shapes: &Shapes, value: Value) -> bool {
    function[value].op.access().is_some() && shapes[function[value].operands[0]].regular().is_none()
}

/// In scalar instructions.
fn vector_cost(function: &Function, shapes: &Shapes, value: Value, registers: f64, lanes: f64) -> f64 {
    let instruction = &function[value];
    let cost = f64::from(instruction.op.cost());
    match instruction.op {
        Op::Load(_) | Op::Store(_) if !is_irregular(function, shapes, value) => registers,
        Op::Load(_) => 3.5 * lanes,
        Op::Store(_) => 4.0 * lanes,
        Op::Atomic { .. } | Op::CompareExchange(_) | Op::Call { .. } => 2.0 * lanes,
        _ if shapes[value].regular().is_some() => cost,
        _ if matches!(instruction.ty, Type::Int(65..)) => 2.0 * cost * lanes,
        _ => cost * registers * f64::from(instruction.ty.bits().div_ceil(32)),
    }
}
