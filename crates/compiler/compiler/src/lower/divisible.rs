//! Finds the kernels whose blocks may be divided between cores, and are worth it.

use std::collections::HashSet;

use rosehip_code_object::Kernel;
use rosehip_llvm::{Module, Opcode, Ordering, Value};

use super::users::Callers;
use crate::portable::{Operation, space};

/// In instructions.
const SHORT_KERNEL: usize = 80;

pub fn find(module: &Module<'_>, kernels: &mut [Kernel]) {
    let callers = Callers::new(module);
    let with_callers = |test: &dyn Fn(Value<'_>) -> bool| -> HashSet<Value<'_>> {
        let own: Vec<_> = module.defined_functions().into_iter().filter(|&own| test(own)).collect();
        callers.reaching(own.iter().copied()).into_iter().chain(own).collect()
    };
    let mut bound = with_callers(&|function| function.instructions().into_iter().any(binds_warps));
    let variables = module.variables().into_iter();
    bound.extend(callers.reaching(variables.filter(|own| own.ty().address_space() == Some(space::SHARED))));
    let looping = with_callers(&|function| has_loop(function) && !only_streams(function));
    for kernel in kernels {
        let function = module.function(&kernel.name);
        kernel.is_divisible = function.is_some_and(|own| looping.contains(&own) && !bound.contains(&own));
    }
}

/// Whether a block's warps may meet through this step, or it names the block in a message.
fn binds_warps(step: Value<'_>) -> bool {
    use Operation::*;
    match step.opcode() {
        Some(Opcode::Fence | Opcode::AtomicRMW | Opcode::AtomicCmpXchg) => true,
        Some(Opcode::Load | Opcode::Store) => step.is_volatile() || step.ordering() != Ordering::NotAtomic,
        Some(Opcode::Call) if step.called_function().is_none() => true,
        _ => matches!(
            Operation::of_call(step),
            Some(Barrier | BarrierCount | GridBarrier | Sleep | Clock | WallClock | Printf | AssertFail)
        ),
    }
}

/// A short loop that strides by the block's size. Two cores would each fetch the other's lines, and gain nothing.
fn only_streams(function: Value<'_>) -> bool {
    let steps = function.instructions();
    let computes = |step: &Value<'_>| {
        step.called_function().is_some_and(|callee| !callee.is_intrinsic())
            && Operation::of_call(*step).is_none()
    };
    let strides = |step: &Value<'_>| {
        step.is(Opcode::Add) && step.operand(0).is(Opcode::Phi) && scales_with_block(step.operand(1), 0)
    };
    steps.len() < SHORT_KERNEL && !steps.iter().any(computes) && steps.iter().any(strides)
}

fn scales_with_block(value: Value<'_>, depth: u32) -> bool {
    let is_scaled = matches!(value.opcode(), Some(Opcode::Mul | Opcode::ZExt | Opcode::SExt));
    matches!(Operation::of_call(value), Some(Operation::BlockDim(_)))
        || is_scaled
            && depth < 3
            && value.operands().into_iter().any(|part| scales_with_block(part, depth + 1))
}

fn has_loop(function: Value<'_>) -> bool {
    let mut earlier = HashSet::new();
    function.blocks().into_iter().any(|block| {
        earlier.insert(block);
        block.successors().iter().any(|next| earlier.contains(next))
    })
}
