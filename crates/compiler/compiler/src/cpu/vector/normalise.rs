//! Optimises a kernel as one thread's code, and gives its loops the form that the vectoriser takes.

use std::collections::HashSet;

use rosehip_llvm::{Block, Builder, DataLayout, IntPredicate, Module, Opcode, Place, Result, Value};

use super::{MAX_THREADS, Options, constant_copies};
use crate::cpu::shared_memory;
use crate::portable::lock_step::underlying_objects;
use crate::portable::{GIVE_LOOPS_ONE_ENTRY, Operation};

// Jump threading and unswitching are left out, because they move the points where lanes rejoin.
const SIMPLIFY: &str = "lower-expect,lower-constant-intrinsics,early-cse<memssa>,sccp,simplifycfg,\
    instcombine<no-verify-fixpoint>,simplifycfg,loop-mssa(loop-instsimplify,licm),loop(loop-rotate),loop-mssa(licm),\
    instcombine<no-verify-fixpoint>,loop(indvars,loop-deletion)";
const UNROLL: &str = "loop-unroll<O3;no-partial;no-runtime;no-peeling;no-upperbound>,sccp,simplifycfg";
const FINISH: &str = "sroa,gvn,sccp,instcombine<no-verify-fixpoint>,loop-mssa(licm),loop(indvars,loop-deletion),\
    dse,adce,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg,lower-switch";
const UNIFY_EXITS: &str = "loop-simplify,unify-loop-exits,loop-simplify";

/// The largest loop, in instructions, that is unrolled because its counter doubles or halves.
const MAX_GEOMETRIC_LOOP: usize = 120;
const MAX_SHARED_OUT_STEPS: u64 = 4;
/// The largest, and the longest, that is unrolled because one thread sums for its block.
const MAX_LONE_LOOP: usize = 10;
const MAX_LONE_STEPS: u64 = 256;

pub fn run(module: &Module<'_>, kernel: Value<'_>, options: &Options<'_>) -> Result<()> {
    let run = |passes: &str| kernel.run_passes(passes, Some(options.machine));
    for step in kernel.instructions() {
        // Unrolling is tuned for a GPU, where an instruction is one instruction and not several vectors'.
        if step.is(Opcode::Br) {
            step.set_metadata("llvm.loop", None);
        }
        describe_coordinate(step, options);
    }
    // Told that 64-bit integers are not native, LLVM leaves counters narrow. A varying one would take
    // twice the registers.
    let layout = module.data_layout();
    let description = layout.to_string();
    let others = description.split('-').filter(|part| !part.starts_with('n'));
    module.set_data_layout(&DataLayout::new(&others.chain(["n32"]).collect::<Vec<_>>().join("-")));
    run(SIMPLIFY)?;
    constant_copies::read_originals(kernel, &layout);
    let may_nest = unroll_geometric_loops(kernel) + unroll_shared_out_loops(kernel) > 1;
    if !options.known.is_empty() {
        unroll_lone_threads_sums(kernel);
    }
    run(UNROLL)?;
    if may_nest {
        run(UNROLL)?;
    }
    run(FINISH)?;
    module.set_data_layout(&layout);
    rejoin_after_traps(kernel);
    run(UNIFY_EXITS)
}

/// Gives each loop a single entry.
pub fn untangle(kernel: Value<'_>, options: &Options<'_>) -> Result<()> {
    kernel.run_passes(&format!("{GIVE_LOOPS_ONE_ENTRY},{UNIFY_EXITS}"), Some(options.machine))
}

/// Trees, butterflies and sorting networks have few steps, and once each step's stride is a constant,
/// its gathers become loads and shuffles. Returns how many loops it has marked.
fn unroll_geometric_loops(kernel: Value<'_>) -> usize {
    let mut count = 0;
    for phi in kernel.blocks().into_iter().flat_map(Block::phis) {
        for (next, latch) in phi.incoming() {
            let shifts =
                matches!(next.opcode(), Some(Opcode::Shl | Opcode::LShr | Opcode::AShr | Opcode::SDiv));
            if shifts && next.operand(0) == phi && loop_size(phi.block(), latch) <= MAX_GEOMETRIC_LOOP {
                ask_to_unroll(latch);
                count += 1;
            }
        }
    }
    count
}

/// As in `for (x = threadIdx.x; x < 22; x += 16)`, where a block shares out a few more elements than it has threads.
/// Unrolled, the first steps need no mask and the last has a constant one. Returns how many loops it has marked.
fn unroll_shared_out_loops(kernel: Value<'_>) -> usize {
    let mut count = 0;
    for phi in kernel.blocks().into_iter().flat_map(Block::phis) {
        let [one, other] = phi.incoming()[..] else { continue };
        for ((first, _), (next, latch)) in [(one, other), (other, one)] {
            if next.is(Opcode::Add)
                && next.operand(0) == phi
                && let Some(step) = next.operand(1).as_u64()
                && let Some(test) =
                    latch.terminator().and_then(Value::condition).filter(|test| test.is(Opcode::ICmp))
                && [phi, next].contains(&test.operand(0))
                && test.operand(1).as_u64().is_some_and(|end| end < step.saturating_mul(MAX_SHARED_OUT_STEPS))
                && is_place_in_block(first, 0)
                && loop_size(phi.block(), latch) <= MAX_GEOMETRIC_LOOP
            {
                hint(latch, "llvm.loop.unroll.enable");
                count += 1;
            }
        }
    }
    count
}

fn is_place_in_block(value: Value<'_>, depth: u32) -> bool {
    let parts = || value.operands().into_iter().filter(|part| !part.is_constant());
    match value.opcode() {
        Some(Opcode::Add | Opcode::Or | Opcode::Mul | Opcode::Shl | Opcode::ZExt) => {
            depth < 4 && parts().all(|part| is_place_in_block(part, depth + 1))
        }
        _ => matches!(Operation::of_call(value), Some(Operation::ThreadIdx(_))),
    }
}

/// Where one thread goes through its block's shared memory. Known arguments may show that most of that is zeros,
/// and only once each address is a constant do they drop out.
fn unroll_lone_threads_sums(kernel: Value<'_>) {
    let reads_shared = |step: &Value<'_>| {
        step.is(Opcode::Load) && underlying_objects(step.operand(0)).into_iter().all(shared_memory::is_shared)
    };
    let singles_out = |block: Block<'_>| {
        let test = block.terminator().and_then(Value::condition).filter(|test| test.is(Opcode::ICmp));
        test.is_some_and(|test| {
            matches!(test.int_predicate(), IntPredicate::Eq | IntPredicate::Ne)
                && matches!(Operation::of_call(test.operand(0)), Some(Operation::ThreadIdx(_)))
        })
    };
    for block in kernel.blocks().into_iter().filter(|block| block.successors().contains(block)) {
        let (steps, before) = (block.instructions(), block.predecessors());
        let is_constant_bound = |test: Value<'_>| {
            test.is(Opcode::ICmp) && test.operand(1).as_u64().is_some_and(|n| n <= MAX_LONE_STEPS)
        };
        if steps.len() <= MAX_LONE_LOOP
            && steps.iter().any(reads_shared)
            && block.terminator().and_then(Value::condition).is_some_and(is_constant_bound)
            && before.iter().flat_map(|&near| near.predecessors().into_iter().chain([near])).any(singles_out)
        {
            ask_to_unroll(block);
        }
    }
}

fn ask_to_unroll(latch: Block<'_>) {
    hint(latch, "llvm.loop.unroll.full");
}

fn hint(latch: Block<'_>, name: &str) {
    let Some(end) = latch.terminator() else { return };
    end.set_metadata("llvm.loop", Some(end.context().loop_hint(name)));
}

fn loop_size(header: Block<'_>, latch: Block<'_>) -> usize {
    let (mut blocks, mut pending) = (HashSet::from([header]), vec![latch]);
    while let Some(block) = pending.pop() {
        if blocks.insert(block) {
            pending.extend(block.predecessors());
        }
    }
    blocks.into_iter().map(|block| block.instructions().len()).sum()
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
