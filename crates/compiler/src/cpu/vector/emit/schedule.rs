//! The loops round the regions: over a range of blocks, and over each block's gangs.

use rosehip_llvm::{Block, IntPredicate, Value};
use rosehip_vectoriser::ir::{Stop, Terminator};
use rosehip_vectoriser::{Program, Region};

use super::code::Code;
use super::frame::Frame;
use super::region;
use crate::portable::Operation;

pub fn emit<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, program: &Program) {
    let (context, [first, end]) = (code.context(), [1, 2].map(|index| code.function.parameter(index)));
    let mut rest = first;
    for (size, index) in frame.grid_dim.into_iter().zip(frame.block_idx) {
        let size = code.resize_unsigned(size, context.i64());
        code.store(code.resize_unsigned(code.urem(rest, size), context.i32()), index);
        rest = code.udiv(rest, size);
    }
    code.repeat([code.sub(end, first)], |[left]| {
        code.store(code.i32(0), frame.votes_cast);
        if program.in_step {
            in_step(code, frame, program)
        } else {
            independently(code, frame, program)
        }
        let mut carry = code.i32(1);
        for (size, index) in frame.grid_dim.into_iter().zip(frame.block_idx) {
            let next = code.add(code.get(index), carry);
            let wraps = code.icmp(IntPredicate::Eq, next, size);
            code.store(code.select(wraps, code.i32(0), next), index);
            carry = code.resize_unsigned(wraps, context.i32());
        }
        let left = code.plus(left, -1);
        ([left], code.not(code.is_zero(left)))
    });
    code.ret(None);
}

/// `body` ends by jumping to the block that it is given.
fn each_gang<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, body: impl FnOnce(Block<'c>)) {
    code.repeat([code.i32(0)], |[gang]| {
        code.store(gang, frame.gang);
        let done = code.new_block();
        body(done);
        code.position_at_end(done);
        let next = code.plus(gang, 1);
        next.set_no_signed_wrap(true);
        next.set_no_unsigned_wrap(true);
        ([next], code.icmp(IntPredicate::Ne, next, frame.gangs))
    });
}

fn count_votes<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>) {
    code.store(code.get(frame.votes_cast), frame.votes);
    code.store(code.i32(0), frame.votes_cast);
}

/// The first region stands for having returned, as no gang resumes there.
fn number<'c>(code: &Code<'c, '_>, next: Option<usize>) -> Value<'c> {
    code.i32(next.unwrap_or(0))
}

fn successors(region: &Region) -> Vec<usize> {
    let function = &region.function;
    let next = |block: rosehip_vectoriser::ir::Block| match function[block].terminator {
        Terminator::Suspend(next) => Some(next),
        Terminator::Return => Some(0),
        _ => None,
    };
    let blocks = rosehip_vectoriser::reverse_postorder(function, rosehip_vectoriser::ir::Block::ENTRY);
    blocks.into_iter().filter_map(next).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// Each region is a plain loop over the gangs, and all go where the last one does.
fn in_step<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, program: &Program) {
    let (starts, finished): (Vec<Block<'c>>, _) =
        (program.regions.iter().map(|_| code.new_block()).collect(), code.new_block());
    let next = code.variable(code.context().i32());
    code.jump(starts[0]);
    for (region, &start) in program.regions.iter().zip(&starts) {
        code.position_at_end(start);
        count_votes(code, frame);
        each_gang(code, frame, |done| {
            frame.copy_whole_block_slots(false);
            region::emit(code, frame, region, &|target| {
                code.store(number(code, target), next);
                code.jump(done);
            });
        });
        frame.copy_whole_block_slots(true);
        let case = |target: usize| (code.i32(target), if target == 0 { finished } else { starts[target] });
        let mut cases: Vec<_> = successors(region).into_iter().map(case).collect();
        code.switch(code.get(next), cases.pop().map_or(finished, |last| last.1), &cases);
    }
    code.position_at_end(finished);
}

/// Each gang has a place to resume. A barrier opens after a sweep in which no gang merely yielded.
fn independently<'c>(code: &Code<'c, '_>, frame: &Frame<'c, '_>, program: &Program) {
    let context = code.context();
    let (no, yes) = (context.const_bool(false), context.const_bool(true));
    let places = code.array(context.i32(), frame.max_gangs);
    let place = || code.gep(context.i32(), places, &[frame.gang_index()]);
    let [waiting, yielded, spun] = [(); 3].map(|()| code.variable(context.i1()));
    let run = |region: &Region, done: Block<'c>| {
        region::emit(code, frame, region, &|target| {
            code.store(number(code, target), place());
            let flags = match target.and_then(|target| program.regions[target].after) {
                Some(Stop::Barrier) => &[waiting][..],
                Some(Stop::Yield) => &[yielded],
                Some(Stop::Spin) => &[yielded, spun],
                None => &[],
            };
            flags.iter().for_each(|&flag| _ = code.store(yes, flag));
            code.jump(done);
        });
    };
    let clear = || [waiting, yielded, spun].into_iter().for_each(|flag| _ = code.store(no, flag));

    clear();
    each_gang(code, frame, |done| run(&program.regions[0], done));
    let (sweep, finished) = (code.label(), code.new_block());
    let open = code.not(code.get(yielded));
    code.jump_if(code.and(open, code.not(code.get(waiting))), finished);
    let then = |condition: Value<'c>, action: &dyn Fn()| {
        let after = code.new_block();
        code.jump_if(code.not(condition), after);
        action();
        code.jump(after);
        code.position_at_end(after);
    };
    then(code.get(spun), &|| _ = Operation::Sleep.call(code, &[]));
    then(open, &|| count_votes(code, frame));
    clear();
    each_gang(code, frame, |done| {
        let cases: Vec<_> =
            (1..program.regions.len()).map(|index| (code.i32(index), code.new_block())).collect();
        code.switch(code.load(context.i32(), place()), done, &cases);
        for (region, (_, start)) in program.regions[1..].iter().zip(cases) {
            code.position_at_end(start);
            if region.after == Some(Stop::Barrier) {
                code.store(code.or(code.get(waiting), code.not(open)), waiting);
                code.jump_if(code.not(open), done);
            }
            run(region, done);
        }
    });
    code.jump(sweep);
    code.position_at_end(finished);
}
