//! Turns a kernel into one loop, in each round of which some lanes run from one stop to their next.
//!
//! The stops are barriers, warp functions with a mask, and the way back of each loop that has one or that polls. More
//! stops bring lanes together again as lock step would. `device-lib/amd/turns.hip` decides who runs.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use rosehip_llvm::{Block, Builder, IntPredicate, Opcode, Value, demangle};

use super::sites::{self, Polls, Site};
use crate::amd::library;
use crate::portable::{Operation, ProgramOrder, Shuffle};

/// The library's `State`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Ready = 0,
    Polling = 1,
    InStep = 2,
    Barrier = 4,
    Returned = 5,
    Ballot,
    WarpBarrier,
    ShuffleIdx,
    ShuffleUp,
    ShuffleDown,
    ShuffleXor,
}

const LANE_WORDS: u64 = 8;
/// How long lanes that poll keep the others of their warp behind them, in HIP source and in CUDA source.
const PATIENCE_MILLISECONDS: [u32; 2] = [1000, 1];

pub fn take<'c>(kernel: Value<'c>, polls: &Polls<'c>, promises_lock_step: bool) -> Result<()> {
    // With no phis, blocks can be cut and joined freely.
    kernel.run_passes("lower-switch,loop-simplify,reg2mem", None)?;
    let order = ProgramOrder::new(kernel);
    let polling = polls.loops(&order);
    let stops = find_stops(&order, &polling);
    let patience =
        if polling.is_empty() { 0 } else { PATIENCE_MILLISECONDS[usize::from(!promises_lock_step)] };

    let (context, builder) = (kernel.context(), Builder::new(kernel.context()));
    let memory = kernel.add_alloca(context.i64().array_of(LANE_WORDS));
    let entry_end = kernel.entry_block().instructions().into_iter().find(|step| !step.is(Opcode::Alloca));
    builder.position_before(entry_end.expect("a block has a terminator"));
    builder.memset((memory, 8), context.i8().zero(), context.const_i64(8 * LANE_WORDS));
    let lane = builder.pointer_cast(memory, context.ptr());

    let stop = |builder: &Builder<'c>, place: u32, state: State, [mask, value, source]: [Value<'c>; 3]| {
        let arguments =
            [lane, context.const_i32(place), context.const_i32(state as u32), mask, value, source];
        library::call(builder, "stop", context.void(), &arguments);
    };
    let nothing = [context.const_i64(0), context.const_i32(0), context.const_i32(0)];
    let is_count = |step| Operation::of_call(step) == Some(Operation::BarrierCount);
    let counts = kernel.instructions().into_iter().any(is_count);
    let mut places = Vec::new();
    for (&(step, state), place) in stops.iter().zip(0..) {
        let (earlier, later) = split_before(step);
        builder.position_before(earlier.terminator().expect("it jumps on"));
        places.push((context.const_i32(place), later));
        if (state as u32) < State::Barrier as u32 {
            stop(&builder, place, state, nothing);
            continue;
        }
        stop(&builder, place, state, operands(&builder, step, nothing));
        builder.position_before(step);
        if step.is_used() {
            let result = library::call(&builder, "result", context.i64(), &[lane]);
            step.replace_all_uses_with(builder.resize_unsigned(result, step.ty()));
        }
        step.erase();
    }
    // What now lives across a stop must not be in a register either.
    kernel.run_passes("reg2mem", None)?;

    let ends: Vec<_> = kernel.blocks().into_iter().filter(|block| block.successors().is_empty()).collect();
    let [head, choice, latch, exit] = [(); 4].map(|()| kernel.append_block());
    for (index, &(_, later)) in places.iter().enumerate() {
        for earlier in later.predecessors() {
            earlier
                .terminator()
                .expect("it jumps on")
                .set_successor(0, if index == 0 { head } else { latch });
        }
    }
    for end in ends.into_iter().filter_map(Block::terminator) {
        // A lane that fails must do so in its turn, not when the others have left the loop.
        if let Some(call) = end.previous().filter(|step| step.is(Opcode::Call)) {
            call.remove_flag("noreturn");
        }
        builder.position_before(end);
        stop(&builder, 0, State::Returned, nothing);
        builder.jump(latch);
        end.erase();
    }

    builder.position_at_end(head);
    let name = demangle(&kernel.name());
    let deadlock = format!("deadlock in {name}: a warp function's mask names threads that wait elsewhere");
    let arguments =
        [lane, context.const_i32(patience), context.const_bool(counts), library::text(&builder, &deadlock)];
    let place = library::call(&builder, "next_turn", context.i32(), &arguments);
    builder.branch(builder.icmp(IntPredicate::Eq, place, context.i32().all_ones()), exit, choice);
    builder.position_at_end(choice);
    builder.switch(place, latch, &places);
    builder.position_at_end(latch);
    builder.intrinsic("llvm.amdgcn.wave.barrier", &[], &[]);
    builder.jump(head);
    builder.position_at_end(exit);
    builder.ret(None);
    Ok(())
}

/// The instructions before which lanes stop, in the program's order. The first is where all start.
fn find_stops<'c>(order: &ProgramOrder<'c>, polling: &HashSet<usize>) -> Vec<(Value<'c>, State)> {
    let has_site = |block: &&Block<'c>| block.instructions().into_iter().any(|step| Site::of(step).is_some());
    let mut cut_loops = polling.clone();
    cut_loops.extend(order.blocks.iter().filter(has_site).flat_map(|&block| order.nest(block)));
    let needs_step = |step| !polling.is_empty() && Operation::of_call(step) == Some(Operation::ActiveMask);

    let mut stops = Vec::new();
    // For each block, the last stop before its end, and whether the lanes are known to be in step since.
    let mut stretches: HashMap<Block<'c>, (usize, bool)> = HashMap::new();
    for (position, &block) in order.blocks.iter().enumerate() {
        let (nest, sources) = (order.nest(block), block.predecessors());
        let mut steps = block.instructions();
        steps.retain(|step| !(step.is(Opcode::Alloca) && sources.is_empty()));
        let arriving: HashSet<_> = sources.iter().filter_map(|from| stretches.get(from).copied()).collect();
        let leaves_cut_loop = |&from: &Block<'c>| {
            order.nest(from).iter().any(|own| cut_loops.contains(own) && !nest.contains(own))
        };
        let mut stop = |step: Value<'c>, state: State| {
            stops.push((step, state));
            (stops.len(), state == State::InStep)
        };
        let mut stretch = match arriving.iter().next() {
            Some(&only) if arriving.len() == 1 && !sources.iter().any(leaves_cut_loop) => only,
            _ => stop(steps[0], State::Ready),
        };
        // A loop that is not cut has no stop within, so what it needs comes before it.
        let is_whole =
            |block: Block<'c>| order.nest(block).last().is_some_and(|own| !cut_loops.contains(own));
        let entered: Vec<_> = block.successors().into_iter().filter(|&next| is_whole(next)).collect();
        let entered: Vec<_> = entered.into_iter().filter_map(|header| order.nest(header).last()).collect();
        let mut within =
            order.blocks.iter().filter(|&&other| entered.iter().any(|own| order.nest(other).contains(own)));
        for &step in steps.iter().filter(|_| !is_whole(block)) {
            let is_last = Some(&step) == steps.last();
            if Site::of(step).is_some() {
                stretch = stop(step, state_at(step));
            } else if !stretch.1
                && (needs_step(step)
                    || is_last && within.any(|other| other.instructions().into_iter().any(needs_step)))
            {
                stretch = stop(step, State::InStep);
            }
        }
        stretches.insert(block, stretch);
        // The way back ranks after the loop's every block, which need not end with its latch.
        let next = order.blocks.get(position + 1).map_or(&[][..], |&next| order.nest(next));
        for &index in nest.iter().rev().filter(|own| cut_loops.contains(own) && !next.contains(own)) {
            let state = if polling.contains(&index) { State::Polling } else { State::Ready };
            stop(sites::latch(order, index).terminator().expect("it leads back"), state);
        }
    }
    stops
}

fn state_at(site: Value<'_>) -> State {
    match Operation::of_call(site) {
        Some(Operation::Ballot) => State::Ballot,
        Some(Operation::WarpBarrier) => State::WarpBarrier,
        Some(Operation::Shuffle(Shuffle::Idx)) => State::ShuffleIdx,
        Some(Operation::Shuffle(Shuffle::Up)) => State::ShuffleUp,
        Some(Operation::Shuffle(Shuffle::Down)) => State::ShuffleDown,
        Some(Operation::Shuffle(Shuffle::Xor)) => State::ShuffleXor,
        _ => State::Barrier,
    }
}

/// A site's mask, the value that it offers, and the lane that it reads.
fn operands<'c>(
    builder: &Builder<'c>,
    site: Value<'c>,
    [no_mask, zero, _]: [Value<'c>; 3],
) -> [Value<'c>; 3] {
    match *site.arguments() {
        [mask, value, operand, width] => {
            let name = format!("source_of.{}", site.callee().name());
            [mask, value, library::call(builder, &name, zero.ty(), &[operand, width])]
        }
        [mask, predicate] => [mask, predicate, zero],
        [predicate] if predicate.ty() == zero.ty() => [no_mask, predicate, zero],
        [mask] => [mask, zero, zero],
        _ => [no_mask, zero, zero],
    }
}

/// Returns the block with what came before `step`, which jumps to the new one with the rest.
fn split_before(step: Value<'_>) -> (Block<'_>, Block<'_>) {
    let (earlier, later) = (step.block(), step.function().append_block());
    let builder = Builder::at_end(later);
    let rest: Vec<_> = std::iter::successors(Some(step), |step| step.next()).collect();
    rest.into_iter().for_each(|step| builder.take(step));
    Builder::at_end(earlier).jump(later);
    (earlier, later)
}
