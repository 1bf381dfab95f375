//! What a function does that concerns other threads.

use std::collections::{HashMap, HashSet};
use std::ops::BitOr;

use rosehip_code_object::cpu_abi::flags;
use rosehip_llvm::{Module, Opcode, Ordering, Value};

use crate::portable::{Operation, ProgramOrder};

/// Marks a call through a pointer that leads to no function that waits for other threads.
pub const NEVER_WAITS: &str = "rosehip.never_waits";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects(u8);

impl BitOr for Effects {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Effects {
    pub const NONE: Self = Self(0);
    pub const BARRIER: Self = Self(1);
    pub const WARP_FUNCTION: Self = Self(2);
    /// An access or a fence that a warp makes in lock step.
    pub const STEPS: Self = Self(4);
    /// It reads what another thread may change at any time: atomic or `volatile` memory, or a clock.
    pub const READS: Self = Self(8);
    /// It sleeps, or has a cycle that `READS`.
    pub const POLLS: Self = Self(16);

    /// Whether any of `other` is among them.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn needs_other_threads(self) -> bool {
        self.contains(Self::BARRIER | Self::WARP_FUNCTION)
    }

    pub fn may_wait(self) -> bool {
        self.needs_other_threads() || self.contains(Self::POLLS)
    }

    pub fn needs_position(self) -> bool {
        self.contains(Self::WARP_FUNCTION | Self::STEPS | Self::POLLS)
    }

    pub fn scalar_flags(self) -> u32 {
        let spins = if self.contains(Self::POLLS) { flags::SPINS } else { 0 };
        if self.contains(Self::BARRIER) || self.needs_position() { flags::NEEDS_FIBRES | spins } else { 0 }
    }

    /// An instruction's own effects, apart from any callee's.
    pub fn of_instruction(step: Value<'_>) -> Self {
        if let Some(pointer) = step.accessed_pointer() {
            let observed = step.is_volatile() || step.ordering() != Ordering::NotAtomic;
            if !observed || underlying_object(pointer).is(Opcode::Alloca) {
                return Self::NONE;
            }
            let reads = if step.is_used() { Self::READS } else { Self::NONE };
            return if step.is_volatile() { reads | Self::STEPS } else { reads };
        }
        use Operation::*;
        match Operation::of_call(step) {
            Some(Barrier | BarrierCount) => Self::BARRIER,
            Some(ActiveMask | Ballot | Shuffle(_) | WarpBarrier) => Self::WARP_FUNCTION,
            Some(Sleep) => Self::POLLS,
            Some(Clock | WallClock) => Self::READS,
            _ if is_volatile_copy(step) => Self::READS | Self::STEPS,
            _ if step.is(Opcode::Fence) && !adjoins_barrier(step) => Self::STEPS,
            _ => Self::NONE,
        }
    }
}

fn is_volatile_copy(step: Value<'_>) -> bool {
    let name = step.called_function().and_then(Value::intrinsic_name);
    name.is_some_and(|name| name == "llvm.memcpy" || name == "llvm.memmove") && !step.operand(3).is_zero()
}

/// Such a fence only spells out what the barrier does anyway.
fn adjoins_barrier(fence: Value<'_>) -> bool {
    use Operation::*;
    let neighbours = [fence.previous(), fence.next()].into_iter().flatten();
    neighbours
        .filter_map(Operation::of_call)
        .any(|operation| matches!(operation, Barrier | BarrierCount | WarpBarrier))
}

/// What a pointer is an offset from.
pub fn underlying_object(mut pointer: Value<'_>) -> Value<'_> {
    while pointer.is(Opcode::GetElementPtr) || pointer.is(Opcode::AddrSpaceCast) {
        pointer = pointer.operand(0);
    }
    pointer
}

pub fn is_indirect_call(step: Value<'_>) -> bool {
    step.is(Opcode::Call) && step.called_function().is_none() && step.inline_assembly().is_none()
}

pub fn never_waits(call: Value<'_>) -> bool {
    call.has_flag(NEVER_WAITS)
}

pub fn has_indirect_calls(module: &Module<'_>) -> bool {
    module.defined_functions().into_iter().flat_map(Value::instructions).any(is_indirect_call)
}

/// The effects of each function, with those of all that it calls.
pub struct CallEffects<'c> {
    functions: HashMap<Value<'c>, Effects>,
    indirect: Effects,
    recursive: HashSet<Value<'c>>,
}

impl<'c> CallEffects<'c> {
    /// `indirect` is what a call through a pointer may do, and `steps` are further accesses in lock step.
    pub fn new(functions: &[Value<'c>], indirect: Effects, steps: &HashSet<Value<'c>>) -> Self {
        let own = |&function: &Value<'c>| {
            let effects = function.instructions().into_iter().map(Effects::of_instruction);
            (function, effects.fold(Effects::NONE, Effects::bitor))
        };
        let calls: Vec<_> = functions
            .iter()
            .flat_map(|own| own.instructions())
            .filter(|step| step.is(Opcode::Call))
            .collect();
        let mut all = Self {
            functions: functions.iter().map(own).collect(),
            indirect,
            recursive: recursive(functions),
        };
        steps.iter().for_each(|step| _ = all.add(step.function(), Effects::STEPS));
        all.pass_to_callers(&calls);
        for &function in functions {
            if all.functions[&function].contains(Effects::READS)
                && !all.poll_points(function, &ProgramOrder::new(function)).is_empty()
            {
                all.add(function, Effects::POLLS);
            }
        }
        all.pass_to_callers(&calls);
        all
    }

    pub fn of_module(module: &Module<'c>, indirect: Effects) -> Self {
        Self::new(&module.defined_functions(), indirect, &HashSet::new())
    }

    /// Returns whether they are new.
    fn add(&mut self, function: Value<'c>, effects: Effects) -> bool {
        let held = self.functions.entry(function).or_default();
        std::mem::replace(held, *held | effects) != *held
    }

    fn pass_to_callers(&mut self, calls: &[Value<'c>]) {
        while calls
            .iter()
            .fold(false, |changed, &call| self.add(call.function(), self.of_callee(call)) | changed)
        {}
    }

    /// Instructions before which a thread lets others run. Every cycle that `READS` has one.
    pub fn poll_points(&self, function: Value<'c>, order: &ProgramOrder<'c>) -> HashSet<Value<'c>> {
        let mut points = HashSet::new();
        let is_called = function.is_used();
        for step in order.blocks.iter().flat_map(|block| block.instructions()) {
            if !(Effects::of_instruction(step) | self.of_callee(step)).contains(Effects::READS) {
                continue;
            }
            let may_recurse = step.called_function().is_some_and(|callee| self.recursive.contains(&callee));
            if is_called && (may_recurse || is_indirect_call(step)) {
                points.insert(step);
            }
            for own in order.nest(step.block()).iter().rev().map(|&index| &order.loops[index]) {
                points.extend(own.header.instructions().into_iter().find(|first| !first.is(Opcode::Phi)));
                // Otherwise an outer cycle could pass through the loop and miss its header.
                if own.has_one_entry {
                    break;
                }
            }
        }
        points
    }

    pub fn of_function(&self, function: Value<'c>) -> Effects {
        self.functions.get(&function).copied().unwrap_or_default()
    }

    pub fn of_callee(&self, step: Value<'c>) -> Effects {
        match step.called_function() {
            Some(callee) => self.of_function(callee),
            None if is_indirect_call(step) && never_waits(step) => {
                Effects(self.indirect.0 & (Effects::READS | Effects::STEPS).0)
            }
            None if is_indirect_call(step) => self.indirect,
            None => Effects::NONE,
        }
    }

    pub fn all(&self) -> Effects {
        self.functions.values().fold(Effects::NONE, |all, &effects| all | effects)
    }
}

/// The functions whose direct calls can lead to a cycle of calls.
fn recursive<'c>(functions: &[Value<'c>]) -> HashSet<Value<'c>> {
    let callees = |&function: &Value<'c>| {
        (function, function.instructions().into_iter().filter_map(Value::called_function).collect())
    };
    let mut left: HashMap<Value<'c>, HashSet<Value<'c>>> = functions.iter().map(callees).collect();
    loop {
        let before: HashSet<_> = left.keys().copied().collect();
        left.retain(|_, callees| !callees.is_disjoint(&before));
        if left.len() == before.len() {
            return before;
        }
    }
}
