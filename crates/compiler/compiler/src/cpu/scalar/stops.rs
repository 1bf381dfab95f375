//! Makes a thread stop wherever it must meet others, and say how far it has come.
//!
//! Positions are plain data that are computed before LLVM optimises, so nothing that it then does to the
//! control flow can move the points at which lanes rejoin.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::offset_of;

use rosehip_code_object::cpu_abi::{Position, Stop};
use rosehip_llvm::{Builder, Opcode, Ordering, Value};

use crate::cpu::bind::{Hook, masked_stop};
use crate::cpu::effects::{CallEffects, Effects};
use crate::portable::{Operation, ProgramOrder, Scope, users_place};

pub(super) fn insert<'c>(function: Value<'c>, calls: &CallEffects<'c>, steps: &HashSet<Value<'c>>) {
    let order = ProgramOrder::new(function);
    let polls = calls.poll_points(function, &order);
    let describe = |step| {
        let own = Effects::of_instruction(step);
        (step, if steps.contains(&step) { own | Effects::STEPS } else { own })
    };
    let sites: Vec<_> = order.blocks.iter().flat_map(|block| block.instructions()).map(describe).collect();
    let mut positions = Positions { function, order: &order, record: None, loops: HashMap::new(), places: 0 };
    for (step, own) in sites {
        let all = own | calls.of_callee(step);
        if all == Effects::NONE && !polls.contains(&step) {
            continue;
        }
        let builder = Builder::before(step);
        if polls.contains(&step) {
            positions.publish(&builder, step);
            stop(&builder, Stop::Poll, None, &[]);
        }
        if all.needs_position() {
            positions.publish(&builder, step);
        }
        if all.needs_other_threads()
            && let Some(place) = users_place(step.debug_location())
        {
            Hook::set_source_line(&builder, &place.to_string());
        }
        if own.contains(Effects::STEPS) {
            stop(&builder, Stop::Step, None, &[]);
        }
        if own.needs_other_threads() || own == Effects::POLLS {
            lower_operation(
                &builder,
                step,
                Operation::of_call(step).expect("only operations have these effects"),
            );
        } else if own.contains(Effects::READS) && step.accessed_pointer().is_some() {
            builder.position_after(step);
            Hook::Polled.call(&builder, &[digest(&builder, step)]);
        } else if step.is(Opcode::Store) && step.is_volatile() && own != Effects::NONE {
            // What follows may read, with no `volatile`, what the other lanes have just stored.
            builder.position_after(step);
            positions.publish(&builder, step);
            stop(&builder, Stop::Step, None, &[]);
        }
    }
    positions.withdraw();
}

fn lower_operation<'c>(builder: &Builder<'c>, call: Value<'c>, operation: Operation) {
    let context = builder.context();
    let arguments = call.arguments();
    let result = match operation {
        Operation::Barrier | Operation::BarrierCount => stop(builder, Stop::Barrier, None, &arguments),
        Operation::ActiveMask => stop(builder, Stop::ActiveMask, Some(context.i64().all_ones()), &[]),
        Operation::Sleep => {
            Hook::Polled.call(builder, &[context.const_i64(1)]);
            stop(builder, Stop::Poll, None, &[])
        }
        _ => stop(builder, masked_stop(operation), Some(arguments[0]), &arguments[1..]),
    };
    if !call.ty().is_void() {
        call.replace_all_uses_with(builder.resize_unsigned(result, call.ty()));
    }
    call.erase();
}

fn stop<'c>(builder: &Builder<'c>, kind: Stop, mask: Option<Value<'c>>, operands: &[Value<'c>]) -> Value<'c> {
    let context = builder.context();
    let mut arguments = vec![context.const_i32(kind as u32), mask.unwrap_or(context.const_i64(0))];
    // A lane may well pass a variable that it has not set, when no other lane reads it.
    arguments.extend(operands.iter().map(|&operand| builder.freeze(operand)));
    arguments.resize(5, context.const_i32(0));
    // Without fences, LLVM would carry values of `__restrict__` memory across the call.
    let fence = || builder.fence(Ordering::SequentiallyConsistent, Scope::SingleThread.id(context));
    fence();
    let result = Hook::Stop.call(builder, &arguments);
    fence();
    result
}

/// Equal for two reads of one value from one address, and hardly ever otherwise.
fn digest<'c>(builder: &Builder<'c>, read: Value<'c>) -> Value<'c> {
    let context = builder.context();
    let mut value = if read.is(Opcode::AtomicCmpXchg) { builder.extract_value(read, 0) } else { read };
    value = match value.ty().bits() {
        Some(bits) => builder.resize_unsigned(builder.bitcast(value, context.int(bits)), context.i64()),
        None if value.ty().is_pointer() => builder.pointer_cast(value, context.i64()),
        None => context.const_i64(0),
    };
    let address = builder.pointer_cast(read.accessed_pointer().expect("it is a read"), context.i64());
    builder.freeze(builder.xor(builder.mul(address, context.const_i64(0x9e37_79b9_7f4a_7c15)), value))
}

/// Keeps a function's [`Position`] up to date.
struct Positions<'a, 'c> {
    function: Value<'c>,
    order: &'a ProgramOrder<'c>,
    record: Option<Value<'c>>,
    /// The place and the iteration counter of each loop that has been met.
    loops: HashMap<usize, (u32, Value<'c>)>,
    places: u32,
}

impl<'c> Positions<'_, 'c> {
    /// Gives the builder's point, in the block of `step`, the next place in program order.
    fn publish(&mut self, builder: &Builder<'c>, step: Value<'c>) {
        let context = builder.context();
        let record = self.record();
        let mut name = DefaultHasher::new();
        self.function.name().hash(&mut name);
        let mut words = vec![context.const_i32(name.finish() as u32)];
        for &index in self.order.nest(step.block()) {
            let (place, counter) = self.enclosing_loop(index);
            words.extend([context.const_i32(place), builder.load(context.i32(), counter)]);
        }
        words.push(context.const_i32(self.next_place()));
        builder.store(
            context.const_i64(words.len() as u64),
            builder.offset(record, offset_of!(Position, length) as u64),
        );
        for (index, word) in words.into_iter().enumerate() {
            builder.store(
                word,
                builder.offset(record, (size_of::<Position>() + index * size_of::<u32>()) as u64),
            );
        }
        Hook::SetPosition.call(builder, &[record]);
    }

    /// Gives the caller its position back at each return. A later call would otherwise link to a dead frame.
    fn withdraw(&self) {
        let Some(record) = self.record else { return };
        for end in self.function.instructions().into_iter().filter(|step| step.is(Opcode::Ret)) {
            let builder = Builder::before(end);
            let caller = builder.offset(record, offset_of!(Position, caller) as u64);
            Hook::SetPosition.call(&builder, &[builder.load(builder.context().ptr(), caller)]);
        }
    }

    fn next_place(&mut self) -> u32 {
        self.places += 1;
        self.places
    }

    fn record(&mut self) -> Value<'c> {
        let (function, order) = (self.function, self.order);
        *self.record.get_or_insert_with(|| {
            let context = function.context();
            let depth = order.blocks.iter().map(|&block| order.nest(block).len()).max().unwrap_or(0);
            // Two words for each loop, and two for the function and the place.
            let record =
                function.add_alloca(context.i64().array_of((size_of::<Position>() / 8 + depth + 1) as u64));
            let builder = Builder::new(context);
            builder.position_after(record);
            builder.store(
                Hook::Position.call(&builder, &[]),
                builder.offset(record, offset_of!(Position, caller) as u64),
            );
            record
        })
    }

    fn enclosing_loop(&mut self, index: usize) -> (u32, Value<'c>) {
        if let Some(&known) = self.loops.get(&index) {
            return known;
        }
        let (function, cycle) = (self.function, &self.order.loops[index]);
        let context = function.context();
        let counter = function.add_alloca(context.i32());
        for entrance in &cycle.entrances {
            let leave = entrance.terminator().expect("a predecessor is complete");
            Builder::before(leave).store(context.const_i32(0), counter);
        }
        let builder = Builder::new(context);
        builder.position_at_start(cycle.header);
        builder.store(builder.add(builder.load(context.i32(), counter), context.const_i32(1)), counter);
        let known = (self.next_place(), counter);
        self.loops.insert(index, known);
        known
    }
}
