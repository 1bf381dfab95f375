//! Keeps the execution model on hardware whose lanes only run in lock step.
//!
//! Lock step is enough for most kernels. In one where lanes may meet from different places, or wait for each other,
//! the lanes take turns under a scheduler. A function that cannot be inlined into its kernel fails by name instead.

mod divergence;
mod guards;
mod hazards;
mod sites;
mod turns;

use anyhow::Result;
use rosehip_code_object::Manifest;
use rosehip_llvm::{Module, Value};

use super::interface::is_entry;
use crate::portable::{ProgramOrder, gpu};
use sites::{Polls, Site};

/// The analyses take it that a loop has one way in and one way back, and that what leaves it passes through a phi.
const SHAPE_LOOPS: &str = "loop-simplify,lcssa";

/// Inlines what meets or polls as far as it can be, `__noinline__` or not.
pub fn inline_what_meets(module: &Module<'_>) {
    let meeting =
        gpu::Callers::of(module, is_entry, |step| Site::of(step).is_some() || sites::may_poll(step));
    for &function in meeting.functions() {
        function.remove_flag("noinline");
        function.add_flag("alwaysinline");
    }
}

/// Returns the kernels whose lanes take turns.
pub fn arrange<'c>(module: &Module<'c>, manifest: &Manifest) -> Result<Vec<Value<'c>>> {
    gpu::give_loops_one_entry(module)?;
    let (polls, mut taking_turns) = (Polls::new(module), Vec::new());
    for function in module.defined_functions() {
        if !function.instructions().into_iter().any(|step| Site::of(step).is_some() || polls.includes(step)) {
            continue;
        }
        function.run_passes(SHAPE_LOOPS, None)?;
        let order = ProgramOrder::new(function);
        if !is_entry(function) {
            guards::add(function, &order, &polls);
        } else if !hazards::suits_lock_step(&order, &polls) {
            turns::take(function, &polls, manifest.promises_lock_step())?;
            taking_turns.push(function);
        }
    }
    Ok(taking_turns)
}
