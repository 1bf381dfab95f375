//! Chooses how many threads share a vector.

use super::loops::Nest;
use super::shapes::Shapes;
use super::spins::spinning_loops;
use crate::Target;
use crate::ir::{Fence, Function, Op, Space, Type, Value};

/// How often a loop is taken to run.
const TRIPS: f64 = 10.0;
/// The share of its lanes that a divergent loop is taken to keep busy.
const DIVERGENT_OCCUPANCY: f64 = 0.6;

/// The kernel may rely on a warp's lanes running in step.
pub fn needs_whole_warps(function: &Function) -> bool {
    function.body().any(|value| match function[value].op {
        Op::Load(access) | Op::Store(access) => access.volatile && access.space == Space::Shared,
        op => matches!(op, Op::Ballot | Op::Shuffle | Op::Fence(Fence::Warp)),
    })
}

/// `shapes` is the hopeful view of a gang of `lanes`, the widest that the kernel may have.
pub fn choose(function: &Function, nest: &Nest, shapes: &Shapes, target: &Target, lanes: usize) -> usize {
    // Lanes in step would deadlock if they waited for each other, which threads on a recent GPU may do.
    if spinning_loops(function, nest).iter().any(|index| shapes.divergence.loops.contains(index)) {
        return 1;
    }
    let registers = lanes.div_ceil(target.register_lanes) as f64;
    let (mut scalar, mut vector) = (0.0, 0.0);
    for &block in &nest.order {
        let weight = TRIPS.powi(nest.enclosing(block).count() as i32);
        let divergent = nest.enclosing(block).filter(|index| shapes.divergence.loops.contains(index)).count();
        let occupancy = DIVERGENT_OCCUPANCY.powi(divergent as i32);
        for &value in &function[block].body {
            scalar += weight * f64::from(function[value].op.cost()) * lanes as f64;
            vector += weight * vector_cost(function, shapes, value, registers, lanes as f64) / occupancy;
        }
    }
    if vector > scalar { 1 } else { lanes }
}

/// In scalar instructions.
fn vector_cost(function: &Function, shapes: &Shapes, value: Value, registers: f64, lanes: f64) -> f64 {
    let instruction = &function[value];
    let cost = f64::from(instruction.op.cost());
    match instruction.op {
        Op::Load(_) | Op::Store(_) if shapes[instruction.operands[0]].regular().is_some() => registers,
        Op::Load(_) => 3.5 * lanes,
        Op::Store(_) => 4.0 * lanes,
        Op::Atomic { .. } | Op::CompareExchange(_) | Op::Call { .. } => 2.0 * lanes,
        _ if shapes[value].regular().is_some() => cost,
        _ if matches!(instruction.ty, Type::Int(65..)) => 2.0 * cost * lanes,
        _ => cost * registers * f64::from(instruction.ty.bits().div_ceil(32)),
    }
}
