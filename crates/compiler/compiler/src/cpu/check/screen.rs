//! Marks a kernel's accesses for the screen, before LLVM optimises it for the vector path.

use rosehip_code_object::Manifest;
use rosehip_code_object::cpu_abi::check::site_flags::*;
use rosehip_llvm::{Builder, IntPredicate, Module, Opcode, Place, Value};

use super::{Access, Instrumenter, KERNEL_SITES, WIDEST_ACCESS, is_note};
use crate::cpu::effects::Effects;
use crate::cpu::shared_memory::is_shared;
use crate::portable::Operation;
use crate::portable::pointers::constant_base;

const MARK: &str = "rosehip.mark";
/// A value of LLVM's `memory` attribute: it touches nothing that the program can.
const HIDDEN_MEMORY: u64 = 0b1100;
const RECORDS_TRIED: usize = 4;
const LONGEST_RECORD: u64 = 64;

/// What is fixed of a mark. Its other operands are an address, its base, a count of bytes and a condition.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark<'c> {
    pub site: Value<'c>,
    pub number: u32,
    pub flags: u32,
    pub alignment: u32,
}

impl<'c> Mark<'c> {
    pub fn is(call: Value<'c>) -> bool {
        call.called_function().is_some_and(|callee| callee.name() == MARK)
    }

    /// With the other operands.
    pub fn of_call(call: Value<'c>) -> Option<(Self, Vec<Value<'c>>)> {
        let arguments = call.arguments();
        let [number, flags, alignment] = [1, 2, 3].map(|index| Some(arguments[index].as_u64()? as u32));
        Some((
            Self { site: arguments[0], number: number?, flags: flags?, alignment: alignment? },
            arguments[4..].into(),
        ))
    }
}

/// Accesses of one kind in straight code, to bytes that follow each other. One mark serves them all.
pub(super) struct Record<'c> {
    first: Value<'c>,
    root: Value<'c>,
    origin: Value<'c>,
    start: i64,
    bytes: Value<'c>,
    flags: u32,
    alignment: u32,
}

impl<'c> Record<'c> {
    fn take(&mut self, next: &Self) -> bool {
        let Some((bytes, more)) = self.bytes.as_u64().zip(next.bytes.as_u64()) else { return false };
        let distance = next.start.wrapping_sub(self.start) as u64;
        if self.root != next.root
            || next.alignment > self.alignment
            || !distance.is_multiple_of(next.alignment.into())
        {
            return false;
        }
        if self.flags == next.flags
            && self.flags & ATOMIC == 0
            && distance == bytes
            && bytes + more <= LONGEST_RECORD
        {
            self.bytes = self.bytes.ty().const_int(bytes + more);
        } else if (self.flags, next.flags, distance, bytes) == (READS, WRITES, 0, more) {
            self.flags |= WRITES;
        } else {
            return false;
        }
        true
    }
}

fn number<'c>(builder: &Builder<'c>, pointer: Value<'c>) -> Value<'c> {
    builder.cast(Opcode::PtrToInt, pointer, builder.context().i64())
}

pub fn screen(module: &Module<'_>, manifest: &Manifest, kernel: &str) -> Result<(), String> {
    let kernel = module.function(kernel).ok_or("the kernel is missing")?;
    let mut pass = Instrumenter { screens: true, ..Instrumenter::new(module, manifest, KERNEL_SITES) };
    kernel.remove_flag("memory");
    let steps = kernel.instructions();
    if module.variables().into_iter().any(is_shared) {
        pass.mark_event(
            &Builder::before(steps[0]),
            steps[0],
            STARTS_BLOCK,
            module.context().const_bool(true),
        );
    }
    steps.into_iter().for_each(|step| pass.screen(step));
    // The screen gives up before it calls any other function.
    module
        .defined_functions()
        .into_iter()
        .flat_map(Value::instructions)
        .filter(|&step| is_note(step))
        .for_each(Value::erase);
    let is_numbered = !pass.numbers.is_empty();
    pass.finish();
    is_numbered.then_some(()).ok_or_else(|| "it has too many accesses".into())
}

impl<'c> Instrumenter<'_, 'c> {
    fn screen(&mut self, step: Value<'c>) {
        use Operation::*;
        if step.next().is_none() || step.is(Opcode::Call) && Effects::of_instruction(step) != Effects::NONE {
            self.mark_records(|_| true);
        }
        let (builder, always) = (Builder::before(step), step.context().const_bool(true));
        let intrinsic = step.called_function().and_then(Value::intrinsic_name);
        let gives_up = match Operation::of_call(step) {
            Some(Barrier | BarrierCount) => {
                // A barrier's own fences stay next to it.
                let mut after = std::iter::successors(step.next(), |later| later.next());
                builder.position_before(
                    after.find(|later| !later.is(Opcode::Fence)).expect("a block has an end"),
                );
                self.mark_event(&builder, step, PASSES_BARRIER, always);
                false
            }
            Some(operation) => matches!(operation, GridBarrier | Sleep | Printf | AssertFail | Malloc | Free),
            None if is_note(step) => return self.visit(step),
            None if step.is(Opcode::Fence) => Effects::of_instruction(step) != Effects::NONE,
            None if step.is(Opcode::Call) && intrinsic.as_ref().is_none_or(|name| name.ends_with("trap")) => {
                true
            }
            None => return self.visit(step),
        };
        if gives_up {
            self.mark_event(&builder, step, GIVES_UP, always);
        }
    }

    /// An access to an object whose `extent` is known needs only its bounds tested.
    pub(super) fn mark_access(
        &mut self,
        builder: &Builder<'c>,
        step: Value<'c>,
        access: &Access<'c>,
        origin: Value<'c>,
        extent: Option<u64>,
    ) {
        let Some(extent) = extent.map(|extent| builder.context().const_i64(extent)) else {
            return self.add_field(step, access, origin);
        };
        let [address, base] = [step.operand(access.operand), origin].map(|pointer| number(builder, pointer));
        let exceeds = |value, limit| builder.icmp(IntPredicate::Ugt, value, limit);
        let is_late = exceeds(builder.sub(address, base), builder.sub(extent, access.bytes));
        self.mark_event(builder, step, GIVES_UP, builder.or(is_late, exceeds(access.bytes, extent)));
    }

    /// Joins an access to the record of the last ones like it, if it adjoins that. A write of what a record has
    /// just read joins it too.
    fn add_field(&mut self, step: Value<'c>, access: &Access<'c>, origin: Value<'c>) {
        let (root, start) = constant_base(step.operand(access.operand), &self.layout);
        let (flags, alignment) =
            (access.flags & (READS | WRITES | ATOMIC), access.alignment.clamp(1, WIDEST_ACCESS));
        let new = Record { first: step, root, origin, start, bytes: access.bytes, flags, alignment };
        if flags & READS != 0 {
            // A later write would otherwise count as made before this read.
            self.mark_records(|record| record.flags & WRITES != 0);
        }
        if !self.records.iter_mut().rev().take(RECORDS_TRIED).any(|record| record.take(&new)) {
            self.records.push(new);
        }
    }

    fn mark_records(&mut self, is_over: impl Fn(&Record<'c>) -> bool) {
        for record in self.records.extract_if(.., |record| is_over(record)).collect::<Vec<_>>() {
            let (builder, context) = (Builder::before(record.first), record.first.context());
            let address = builder.add(number(&builder, record.root), context.const_i64(record.start as u64));
            let operands = [address, number(&builder, record.origin), record.bytes, context.const_bool(true)];
            self.mark(&builder, record.first, record.flags, record.alignment, operands);
        }
    }

    pub(super) fn mark_event(
        &mut self,
        builder: &Builder<'c>,
        step: Value<'c>,
        flag: u32,
        condition: Value<'c>,
    ) -> Value<'c> {
        let zero = builder.context().const_i64(0);
        self.mark(builder, step, flag, 1, [zero, zero, zero, condition])
    }

    fn mark(
        &mut self,
        builder: &Builder<'c>,
        step: Value<'c>,
        flags: u32,
        alignment: u32,
        operands: [Value<'c>; 4],
    ) -> Value<'c> {
        let context = builder.context();
        let numbers = [self.numbers.start, flags, alignment].map(|number| context.const_i32(number));
        let arguments = [&[self.site(step, alignment, flags)], &numbers[..], &operands].concat();
        let call = builder.call_named(MARK, context.void(), &arguments);
        // It may not return, which keeps the access after it.
        call.callee().add_attribute(Place::Function, context.int_attribute("memory", HIDDEN_MEMORY));
        ["nounwind", "nomerge"].into_iter().for_each(|flag| call.callee().add_flag(flag));
        call
    }
}
