//! Optimises a kernel as one thread's code, and gives its loops the form that the vectoriser takes.

use rosehip_llvm::{Builder, DataLayout, Module, Opcode, Place, Result, Value};

use super::Options;
use crate::portable::Operation;

/// Jump threading and unswitching are left out, because they move the points where lanes rejoin.
const OPTIMISE: &str = "lower-expect,lower-constant-intrinsics,early-cse<memssa>,sccp,simplifycfg,\
    instcombine<no-verify-fixpoint>,simplifycfg,loop-mssa(loop-instsimplify,licm,loop-rotate,licm),\
    instcombine<no-verify-fixpoint>,loop(indvars,loop-deletion),\
    loop-unroll<O3;no-partial;no-runtime;no-peeling;no-upperbound>,sroa,gvn,sccp,\
    instcombine<no-verify-fixpoint>,loop-mssa(licm),loop(indvars,loop-deletion),\
    dse,adce,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg,lower-switch";
const STRUCTURE: &str = "fix-irreducible,loop-simplify,unify-loop-exits,loop-simplify";

const MAX_THREADS: u32 = 1024;

pub fn run(module: &Module<'_>, kernel: Value<'_>, options: &Options<'_>) -> Result<()> {
    for step in kernel.instructions() {
        describe_coordinate(step, options);
        // Unrolling is tuned for a GPU, where an instruction is one instruction and not several vectors'.
        if step.is(Opcode::Br) {
            step.set_metadata("llvm.loop", None);
        }
    }
    // Told that 64-bit integers are not native, LLVM leaves counters narrow. A varying one would take
    // twice the registers.
    let layout = module.data_layout();
    let description = layout.to_string();
    let others = description.split('-').filter(|part| !part.starts_with('n'));
    module.set_data_layout(&DataLayout::new(&others.chain(["n32"]).collect::<Vec<_>>().join("-")));
    kernel.run_passes(OPTIMISE, Some(options.machine))?;
    module.set_data_layout(&layout);
    rejoin_after_traps(kernel);
    kernel.run_passes(STRUCTURE, Some(options.machine))
}

fn describe_coordinate(step: Value<'_>, options: &Options<'_>) {
    let range = match (Operation::of_call(step), options.block) {
        (Some(Operation::BlockDim(axis)), Some(block)) => block[axis.index()]..block[axis.index()] + 1,
        (Some(Operation::BlockDim(_)), None) => 1..MAX_THREADS + 1,
        (Some(Operation::ThreadIdx(axis)), block) => {
            0..block.map_or(MAX_THREADS, |block| block[axis.index()])
        }
        (Some(Operation::LaneId), _) => 0..options.warp_size,
        _ => return,
    };
    match range.len() {
        1 => step.replace_with(step.context().const_i32(range.start)),
        _ => step.add_attribute(
            Place::Return,
            step.context().range_attribute(32, range.start.into()..range.end.into()),
        ),
    }
}

/// A failed assertion ends the launch, so it may as well seem to carry on. Otherwise all the code after
/// it would run under the mask of the lanes that passed.
fn rejoin_after_traps(kernel: Value<'_>) {
    for block in kernel.blocks() {
        let Some(end) = block.terminator().filter(|end| end.is(Opcode::Unreachable)) else { continue };
        let [test] = block.predecessors()[..] else { continue };
        let Some(passed) = test.successors().into_iter().find(|&other| other != block) else { continue };
        for phi in passed.phis() {
            let from_test = phi.incoming().into_iter().find(|&(_, from)| from == test);
            from_test.into_iter().for_each(|(value, _)| phi.add_incoming(value, block));
        }
        end.erase();
        Builder::at_end(block).jump(passed);
    }
}
