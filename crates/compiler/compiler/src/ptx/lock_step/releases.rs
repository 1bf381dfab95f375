//! Keeps a lock's release ahead of the next wait for the whole warp.
//!
//! NVIDIA's assembler gathers a warp before a block barrier or a warp function, and may then move an earlier store to
//! after that point. If the warp's other lanes are polling for the store, none goes on. It moves no fence.

use std::collections::HashSet;

use rosehip_llvm::{Builder, Module, Opcode, Ordering, Value};

use super::flow::Flow;
use super::rejoin::{calls, following, is_exchange};
use super::waits::polls;
use crate::portable::gpu::{Callers, is_real_call};

pub fn pin_releases(module: &Module<'_>) {
    let is_strong = |step: &Value<'_>| step.ordering() != Ordering::NotAtomic || step.is_volatile();
    let mut polling = HashSet::new();
    for function in module.defined_functions() {
        let flow = Flow::new(function);
        let steps = flow.blocks.iter().flat_map(|block| block.instructions());
        polling.extend(steps.filter(is_strong).filter(|&access| polls(access, &flow)));
    }
    let waiting = Callers::of(module, |_| false, |step| polling.contains(&step));
    let gathers = |step: Value<'_>| calls(step, "llvm.nvvm.barrier.") || is_exchange(step);
    let orders = |step: Value<'_>| step.is(Opcode::Fence) || calls(step, "llvm.nvvm.bar.warp.sync");
    for function in module.defined_functions().into_iter().filter(|own| waiting.functions().contains(own)) {
        let mut writes = function.instructions();
        writes.retain(|step| {
            is_real_call(*step) || is_strong(step) && !step.is(Opcode::Load) && !orders(*step)
        });
        let reached = following(writes, |step| gathers(step) || orders(step));
        for point in
            function.instructions().into_iter().filter(|&step| gathers(step) && reached.contains(&step))
        {
            Builder::before(point).fence(Ordering::AcquireRelease, module.context().sync_scope("block"));
        }
    }
}
