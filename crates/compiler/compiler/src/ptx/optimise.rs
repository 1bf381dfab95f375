//! LLVM's optimiser, tuned for a GPU.

use anyhow::Result;
use rosehip_llvm::{Module, Opcode, PassOptions, TargetMachine, Value, set_options};

use super::accesses::{is_indexing, origin};

/// A GPU's threads are its vector lanes already.
const TUNING: PassOptions = PassOptions {
    vectorise_loops: false,
    vectorise_straight_lines: false,
    interleave_loops: false,
    unroll_loops: true,
    inline_threshold: None,
};

/// The size up to which a loop is unrolled whole, and that up to which one is unrolled in part.
const UNROLLING: [&str; 2] = ["-unroll-threshold=600", "-unroll-partial-threshold=75"];
/// A private array stays in registers only if all its indices are constant, which is worth much more code.
const UNROLLING_FOR_ARRAYS: &str = "-unroll-threshold=8000";
const UNROLL_AND_PROMOTE: &str = "loop(loop-unroll-full),instcombine<no-verify-fixpoint>,sroa";

/// Address spaces are inferred only after this. Otherwise a parameter could take the place of its private
/// copy and keep that copy's space.
pub fn run(module: &Module<'_>, machine: &TargetMachine) -> Result<()> {
    if module.defined_functions().into_iter().any(has_private_memory) {
        // The first half of the pipeline, which unrolls no loop in part.
        run_pipeline(module, machine, "thinlto-pre-link<O3>")?;
        set_options(&[UNROLLING_FOR_ARRAYS]);
        for function in
            module.defined_functions().into_iter().filter(|&function| indexes_private_memory(function))
        {
            function.run_passes(UNROLL_AND_PROMOTE, Some(machine))?;
        }
    }
    run_pipeline(module, machine, "default<O3>")
}

fn run_pipeline(module: &Module<'_>, machine: &TargetMachine, pipeline: &str) -> Result<()> {
    set_options(&UNROLLING);
    Ok(module.run_passes_with(pipeline, Some(machine), TUNING)?)
}

fn has_private_memory(function: Value<'_>) -> bool {
    function.entry_block().instructions().into_iter().any(|instruction| instruction.is(Opcode::Alloca))
}

fn indexes_private_memory(function: Value<'_>) -> bool {
    let mut indexings = function.instructions().into_iter().filter(|&value| is_indexing(value));
    indexings.any(|indexing| origin(indexing).0.is(Opcode::Alloca))
}
