//! Finds the kernels whose blocks may be divided between cores, and are worth it.

use std::collections::HashSet;

use rosehip_code_object::Kernel;
use rosehip_llvm::{Module, Opcode, Ordering, Value};

use super::users::Callers;
use crate::portable::{Operation, space};

pub fn find(module: &Module<'_>, kernels: &mut [Kernel]) {
    let callers = Callers::new(module);
    let with_callers = |test: &dyn Fn(Value<'_>) -> bool| -> HashSet<Value<'_>> {
        let own: Vec<_> = module.defined_functions().into_iter().filter(|&own| test(own)).collect();
        callers.reaching(own.iter().copied()).into_iter().chain(own).collect()
    };
    let mut bound = with_callers(&|function| function.instructions().into_iter().any(binds_warps));
    let variables = module.variables().into_iter();
    bound.extend(callers.reaching(variables.filter(|own| own.ty().address_space() == Some(space::SHARED))));
    let looping = with_callers(&has_loop);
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

fn has_loop(function: Value<'_>) -> bool {
    let mut earlier = HashSet::new();
    function.blocks().into_iter().any(|block| {
        earlier.insert(block);
        block.successors().iter().any(|next| earlier.contains(next))
    })
}
