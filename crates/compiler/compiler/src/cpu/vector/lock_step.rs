//! Keeps LLVM, which sees one thread, from reordering shared accesses that a warp makes in lock step.

use std::collections::HashSet;

use rosehip_llvm::{Block, Builder, Module, Place, Value};

use crate::cpu::effects::Effects;
use crate::cpu::shared_memory;
use crate::portable::ProgramOrder;
use crate::portable::lock_step::{Conflicts, SharedAccesses};

const STEP: &str = "rosehip.lock_step";
const JOIN: &str = "rosehip.join";
/// A value of LLVM's `memory` attribute: it reads and writes what its arguments point to.
const ARGUMENT_MEMORY: u64 = 0b11;

/// Fails if a callee has such accesses, because it would run a lane at a time.
pub fn mark<'c>(module: &Module<'c>, kernel: Value<'c>) -> Result<(), String> {
    let accesses = SharedAccesses::new(module, shared_memory::is_dynamic, Conflicts::ReadsWithWrites);
    let mut callees = module.defined_functions().into_iter().filter(|function| !function.calls().is_empty());
    if callees.any(|callee| !accesses.steps(callee, false).is_empty()) {
        return Err("a call that cannot be inlined may pass values between lanes in shared memory".into());
    }
    let (context, steps) = (module.context(), accesses.steps(kernel, false));
    // The accesses that a step covers need not be to the variable that called for it.
    let variables = module.variables().into_iter().filter(|&variable| shared_memory::is_shared(variable));
    let variables: Vec<_> = variables.collect();
    let call = |builder: Builder<'c>, name: &str| {
        let marker = builder.call_named(name, context.void(), &variables).callee();
        marker.add_attribute(Place::Function, context.int_attribute("memory", ARGUMENT_MEMORY));
        ["nounwind", "willreturn"].into_iter().for_each(|flag| marker.add_flag(flag));
        marker
    };
    let is_step =
        |step: &Value<'c>| steps.contains(step) || Effects::of_instruction(*step).contains(Effects::STEPS);
    for join in joins_before(kernel, kernel.instructions().into_iter().filter(is_step).collect()) {
        let builder = Builder::new(context);
        builder.position_at_start(join);
        call(builder, JOIN).add_flag("convergent");
    }
    for step in kernel.instructions().into_iter().filter(|step| steps.contains(step)) {
        call(Builder::before(step), STEP);
    }
    Ok(())
}

/// Where lanes rejoin on their way to one of `steps`, with no barrier between. Left alone, LLVM would make
/// `if (a) ...; if (!a) ...` one branch, whose sides run in either order.
fn joins_before<'c>(kernel: Value<'c>, mut steps: Vec<Value<'c>>) -> Vec<Block<'c>> {
    let (mut seen, mut reached) = (HashSet::new(), HashSet::new());
    while let Some(step) = steps.pop() {
        if !seen.insert(step) || Effects::of_instruction(step) == Effects::BARRIER {
            continue;
        } else if let Some(previous) = step.previous() {
            steps.push(previous);
        } else {
            reached.insert(step.block());
            steps.extend(step.block().predecessors().into_iter().filter_map(Block::terminator));
        }
    }
    let order = ProgramOrder::new(kernel);
    order.loops.iter().for_each(|own| _ = reached.remove(&own.header));
    order
        .blocks
        .into_iter()
        .filter(|block| reached.contains(block) && block.predecessors().len() > 1)
        .collect()
}

pub fn is_step(call: Value<'_>) -> bool {
    call.called_function().is_some_and(|callee| callee.name() == STEP)
}

/// Such a marker has done its work once LLVM has.
pub fn is_join(call: Value<'_>) -> bool {
    call.called_function().is_some_and(|callee| callee.name() == JOIN)
}
