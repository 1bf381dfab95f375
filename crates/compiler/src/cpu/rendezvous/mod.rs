//! Lets `_sync` functions on different sides of a branch meet, as they do on NVIDIA's GPUs.
//!
//! Lock step would finish one side before it starts the other. So two such calls become one, after
//! which each lane returns to its own side. No thread's own sequence of steps changes.

mod pairs;
mod varying;

use anyhow::Result;
use rosehip_llvm::{Block, Builder, Value};

use crate::portable::Operation;
use pairs::{Pair, Search};
pub use varying::Warps;

pub fn run(function: Value<'_>, warps: Warps) -> Result<()> {
    let Some(mut search) = Search::new(function, warps) else { return Ok(()) };
    for call in search.calls() {
        split_before(call);
        split_before(call.next().expect("a call ends no block"));
    }
    let mut next = search.next_pair();
    if next.is_none() {
        return Ok(());
    }
    // With every value in memory, edges can move freely.
    function.run_passes("reg2mem", None)?;
    while let Some(pair) = next {
        match pair {
            Pair::Calls(calls) => {
                let (call, parting) = merge_calls(calls);
                search.replace(calls, call);
                search.note_varying(parting);
            }
            Pair::Loops(headers) => search.note_varying(merge_loops(headers)),
        }
        next = search.next_pair();
    }
    Ok(function.run_passes("mem2reg", None)?)
}

/// Moves what precedes `step` to a block of its own, so that phis further on need no change.
fn split_before(step: Value<'_>) {
    let (tail, head) = (step.block(), step.function().append_block());
    head.move_before(tail);
    for predecessor in tail.predecessors() {
        redirect(predecessor, tail, head);
    }
    let builder = Builder::at_end(head);
    tail.instructions().into_iter().take_while(|&other| other != step).for_each(|other| builder.take(other));
    builder.jump(tail);
}

fn redirect<'c>(from: Block<'c>, old: Block<'c>, new: Block<'c>) {
    let end = from.terminator().expect("a predecessor is complete");
    for (index, _) in end.successors().into_iter().enumerate().filter(|&(_, target)| target == old) {
        end.set_successor(index, new);
    }
}

/// Leads every edge into `sides` through `meeting`. Returns the branch that parts the lanes again.
fn detour<'c>(sides: [Block<'c>; 2], meeting: Block<'c>) -> Value<'c> {
    let function = meeting.function();
    let context = function.context();
    let took_first = function.add_alloca(context.i1());
    for side in sides {
        for predecessor in side.predecessors() {
            let edge = function.append_block();
            redirect(predecessor, side, edge);
            let builder = Builder::at_end(edge);
            builder.store(context.const_bool(side == sides[0]), took_first);
            builder.jump(meeting);
        }
    }
    let builder = Builder::at_end(meeting);
    builder.branch(builder.load(context.i1(), took_first), sides[0], sides[1])
}

/// Returns the one call, and the branch after it.
fn merge_calls<'c>(calls: [Value<'c>; 2]) -> (Value<'c>, Value<'c>) {
    let function = calls[0].function();
    let meeting = function.append_block();
    let builder = Builder::at_end(meeting);
    let merged = builder.copy(calls[0]);
    builder.position_before(merged);
    for (index, argument) in calls[0].arguments().into_iter().enumerate() {
        let slot = function.add_alloca(argument.ty());
        calls.into_iter().for_each(|call| _ = Builder::before(call).store(call.operand(index), slot));
        merged.set_operand(index, builder.load(argument.ty(), slot));
    }
    calls.into_iter().for_each(split_before);
    let parting = detour(calls.map(Value::block), meeting);
    calls.into_iter().for_each(|call| call.replace_with(merged));
    (merged, parting)
}

/// Makes one loop, in which each lane runs the body of its own. Returns the branch that picks the body.
fn merge_loops<'c>(headers: [Block<'c>; 2]) -> Value<'c> {
    let function = headers[0].function();
    let meeting = function.append_block();
    // LLVM never copies this call, and so cannot take the loops apart again.
    Operation::WarpBarrier.call(&Builder::at_end(meeting), &[function.context().const_i64(0)]);
    detour(headers, meeting)
}
