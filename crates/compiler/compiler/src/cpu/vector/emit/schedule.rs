//! The loops round the regions: over a range of blocks, and over each block's gangs.

use std::mem::offset_of;

use rosehip_code_object::cpu_abi::gangs::{Gangs, Place};
use rosehip_llvm::{Block, InlineAssembly, IntPredicate, Value};
use rosehip_vectoriser::ir::{self, Op, Space, Stop, Terminator};
use rosehip_vectoriser::{Program, Region, Start};

use super::code::Code;
use super::frame::Frame;
use super::region;
use crate::cpu::bind::Hook;

pub fn emit<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, program: &Program) {
    let given = [1, 2].map(|index| code.function.parameter(index));
    if frame.tallies.is_empty() {
        each_block(code, frame, program, given);
    } else {
        // The tables then last for all of this worker's share of the launch.
        let word = code.context().i64();
        let more = code.array(word, 2);
        code.repeat(given, |range| {
            each_block(code, frame, program, range);
            Hook::MoreBlocks.call(code, &[more]);
            let [first, end] = [0, 8].map(|offset| code.load(word, code.offset(more, offset)));
            ([first, end], code.icmp(IntPredicate::Ne, first, end))
        });
    }
    frame.tallies.finish(code);
    code.finish_streaming();
    code.ret(None);
}

fn each_block<'c>(
    code: &Code<'c, '_>,
    frame: &Frame<'c, '_>,
    program: &Program,
    [first, end]: [Value<'c>; 2],
) {
    let context = code.context();
    let order = if program.by_columns { [1, 0, 2] } else { [0, 1, 2] };
    let (axes, mut rest) = (order.map(|axis| (frame.grid_dim[axis], frame.block_idx[axis])), first);
    for (size, index) in axes {
        let size = code.resize_unsigned(size, context.i64());
        code.store(code.resize_unsigned(code.urem(rest, size), context.i32()), index);
        rest = code.udiv(rest, size);
    }
    code.repeat([code.sub(end, first)], |[left]| {
        frame.state(offset_of!(Gangs, blocks_left)).into_iter().for_each(|field| _ = code.store(left, field));
        let blocks = blocks_together(code, frame, left);
        code.store(blocks, frame.blocks);
        if program.in_step {
            in_step(code, frame, program)
        } else {
            independently(code, frame, program)
        }
        let mut carry = blocks;
        for (size, index) in axes {
            let next = code.add(code.get(index), carry);
            let wraps = code.icmp(IntPredicate::Eq, next, size);
            code.store(code.select(wraps, code.i32(0), next), index);
            carry = code.resize_unsigned(wraps, context.i32());
        }
        let left = code.sub(left, code.resize_unsigned(blocks, context.i64()));
        ([left], code.not(code.is_zero(left)))
    });
}

/// As many as a gang spans, within one row of the grid and the `left` that remain.
fn blocks_together<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, left: Value<'c>) -> Value<'c> {
    let most = code.i32(code.gang.blocks());
    if code.gang.blocks() == 1 {
        return most;
    }
    let least = |a: Value<'c>, b: Value<'c>| code.intrinsic("llvm.umin", &[a.ty()], &[a, b]);
    let in_row = least(most, code.sub(frame.grid_dim[0], code.get(frame.block_idx[0])));
    code.resize_unsigned(least(left, code.resize_unsigned(in_row, left.ty())), most.ty())
}

/// `body` ends by jumping to the block that it is given.
fn each_gang<'c>(
    code: &Code<'c, '_>,
    frame: &Frame<'c, '_>,
    [first, end]: [Value<'c>; 2],
    body: impl FnOnce(Block<'c>),
) {
    code.repeat([first], |[gang]| {
        code.store(gang, frame.gang);
        code.store(code.context().const_bool(true), frame.more_gangs);
        let done = code.new_block();
        body(done);
        code.position_at_end(done);
        let next = code.plus(gang, 1);
        next.set_no_signed_wrap(true);
        next.set_no_unsigned_wrap(true);
        ([next], code.and(code.icmp(IntPredicate::Ne, next, end), code.get(frame.more_gangs)))
    });
}

fn count_votes<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>) {
    code.store(code.load(code.context().i32(), frame.votes_cast), frame.votes);
    code.store(code.i32(0), frame.votes_cast);
}

/// The first region stands for having returned, as no gang resumes there.
fn number<'c>(code: &Code<'c, '_>, next: Option<usize>) -> Value<'c> {
    code.i32(next.unwrap_or(0))
}

fn successors(region: &Region) -> Vec<usize> {
    let function = &region.function;
    let next = |block: ir::Block| match function[block].terminator {
        Terminator::Suspend(next) => Some(next),
        Terminator::Return => Some(0),
        _ => None,
    };
    let blocks = rosehip_vectoriser::reverse_postorder(function, ir::Block::ENTRY);
    blocks.into_iter().filter_map(next).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// LLVM would load once what all gangs read. If that is more than the registers hold, it only copies it to the stack.
fn keep_loads_in_loop(code: &Code<'_, '_>, region: &Region) {
    let function = &region.function;
    let loads_vectors = |&value: &ir::Value| {
        matches!(function[value].op, Op::Load(access) if access.space == Space::Shared)
            && region.shapes[value].regular().is_none()
    };
    if function.body().filter(loads_vectors).count() >= code.isa.registers / 2 {
        let barrier =
            InlineAssembly { text: String::new(), constraints: "~{memory}".into(), has_side_effects: true };
        code.assembly(&barrier, code.context().void(), &[]);
    }
}

/// Each region is a plain loop over the gangs, and all go where the last one does.
fn in_step<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, program: &Program) {
    let (starts, finished): (Vec<Block<'c>>, _) =
        (program.regions.iter().map(|_| code.new_block()).collect(), code.new_block());
    let next = code.variable(code.context().i32());
    code.store(code.i32(0), frame.votes_cast);
    frame.shared.clear(code);
    code.jump(starts[0]);
    for (region, &start) in program.regions.iter().zip(&starts) {
        code.position_at_end(start);
        count_votes(code, frame);
        let busy = frame.gangs.as_u64().map(|gangs| code.i32(program.busy_gangs(region, gangs as usize)));
        let run = |region: &Region, done: Block<'c>| {
            frame.copy_whole_block_slots(false);
            region::emit(code, frame, region, &|target| {
                code.store(number(code, target), next);
                code.jump(done);
            });
        };
        if region.copies.is_empty() {
            each_gang(code, frame, [code.i32(0), busy.unwrap_or(frame.gangs)], |done| {
                keep_loads_in_loop(code, region);
                run(region, done);
            });
        }
        for (gang, copy) in region.copies.iter().enumerate() {
            let done = code.new_block();
            code.store(code.i32(gang), frame.gang);
            frame.known_gang.set(Some(gang));
            run(copy, done);
            frame.known_gang.set(None);
            code.position_at_end(done);
        }
        frame.copy_whole_block_slots(true);
        let case = |target: usize| (code.i32(target), if target == 0 { finished } else { starts[target] });
        let mut cases: Vec<_> = successors(region).into_iter().map(case).collect();
        code.switch(code.get(next), cases.pop().map_or(finished, |last| last.1), &cases);
    }
    code.position_at_end(finished);
}

/// Each gang has a place to resume. A barrier opens after a sweep in which no gang merely yielded.
/// Once the runtime manages the block, the code returns to it after each region.
fn independently<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, program: &Program) {
    let (context, zero) = (code.context(), code.i32(0));
    let (no, yes, places) = (context.const_bool(false), context.const_bool(true), frame.places());
    let place = |field: usize| {
        let place = code.gep(context.i8().array_of(size_of::<Place>() as u64), places, &[frame.gang_index()]);
        code.offset(place, field as u64)
    };
    let region = || place(offset_of!(Place, region));
    let state = |field: usize| frame.state(field).map_or(zero, |field| code.load(context.i32(), field));
    let is_unmanaged = || code.is_zero(state(offset_of!(Gangs, managed)));
    let update_regions = |update: &dyn Fn(Value<'c>) -> Value<'c>| {
        each_gang(code, frame, [zero, frame.gangs], |done| {
            code.store(update(code.load(context.i32(), region())), region());
            code.jump(done);
        });
    };
    let [waiting, yielded] = [(); 2].map(|()| code.variable(context.i1()));
    let leave = |target: Option<usize>| {
        let number = match target.map(|target| (target as u32, program.regions[target].after)) {
            Some((target, Some(Start { stop: Stop::Barrier, location }))) => {
                code.store(yes, waiting);
                if !program.sites.is_empty() {
                    code.store(frame.source_line(location), place(offset_of!(Place, source_line)));
                }
                target | Place::AT_BARRIER
            }
            Some((target, _)) => {
                code.store(yes, yielded);
                target
            }
            None => Place::FINISHED,
        };
        code.store(context.const_i32(number), region());
    };

    code.when(is_unmanaged(), || {
        code.store(zero, frame.votes_cast);
        update_regions(&|_| zero);
    });
    code.store(no, waiting);
    let (sweep, returns) = (code.label(), code.new_block());
    code.store(no, yielded);
    each_gang(code, frame, [state(offset_of!(Gangs, first_gang)), frame.gangs], |done| {
        let cases: Vec<_> =
            (0..program.regions.len()).map(|index| (code.i32(index), code.new_block())).collect();
        code.switch(code.load(context.i32(), region()), done, &cases);
        for (own, (_, start)) in program.regions.iter().zip(cases) {
            code.position_at_end(start);
            region::emit(code, frame, own, &|target| {
                leave(target);
                code.branch(is_unmanaged(), done, returns);
            });
        }
    });
    code.jump_if(code.get(yielded), sweep);
    code.when(code.get(waiting), || {
        count_votes(code, frame);
        code.store(no, waiting);
        update_regions(&|number| code.and(number, context.const_i32(!Place::AT_BARRIER)));
        code.store(yes, yielded);
    });
    let finished = code.new_block();
    code.branch(code.get(yielded), sweep, finished);
    code.position_at_end(returns);
    code.ret(None);
    code.position_at_end(finished);
}
