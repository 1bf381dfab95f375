//! What a function does that concerns other threads.

use std::collections::HashMap;
use std::ops::BitOr;

use rosehip_code_object::cpu_abi::flags;
use rosehip_llvm::{Module, Opcode, Ordering, Value};

use crate::portable::Operation;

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
    /// A `volatile` access or a fence, which a warp makes in lock step.
    pub const STEPS: Self = Self(4);
    /// A read that may be repeated until another thread changes the value.
    pub const POLLS: Self = Self(8);

    /// Whether any of `other` is among them.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn needs_other_threads(self) -> bool {
        self.contains(Self::BARRIER | Self::WARP_FUNCTION)
    }

    pub fn needs_position(self) -> bool {
        self.contains(Self::WARP_FUNCTION | Self::STEPS | Self::POLLS)
    }

    pub fn scalar_flags(self) -> u32 {
        let spins = if self.contains(Self::POLLS) { flags::SPINS } else { 0 };
        if self == Self::NONE { 0 } else { flags::NEEDS_FIBRES | spins }
    }

    /// An instruction's own effects, apart from any callee's. Only one that `may_repeat` polls.
    pub fn of_instruction(step: Value<'_>, may_repeat: bool) -> Self {
        if let Some(pointer) = step.accessed_pointer() {
            let shared = !underlying_object(pointer).is(Opcode::Alloca);
            let observed = step.is_volatile() || step.ordering() != Ordering::NotAtomic;
            return match shared && observed {
                true if may_repeat && step.is_used() => Self::POLLS,
                true if step.is_volatile() => Self::STEPS,
                _ => Self::NONE,
            };
        }
        use Operation::*;
        match Operation::of_call(step) {
            Some(Barrier | BarrierCount) => Self::BARRIER,
            Some(ActiveMask | Ballot | Shuffle(_) | WarpBarrier) => Self::WARP_FUNCTION,
            Some(Sleep) => Self::POLLS,
            _ if step.is(Opcode::Fence) && !adjoins_barrier(step) => Self::STEPS,
            _ => Self::NONE,
        }
    }

    pub fn of_function(function: Value<'_>) -> Self {
        function
            .instructions()
            .into_iter()
            .fold(Self::NONE, |all, step| all | Self::of_instruction(step, true))
    }

    pub fn of_all(module: &Module<'_>) -> Self {
        module.defined_functions().into_iter().map(Self::of_function).fold(Self::NONE, Self::bitor)
    }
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

fn is_indirect_call(step: Value<'_>) -> bool {
    step.is(Opcode::Call) && step.called_function().is_none() && step.inline_assembly().is_none()
}

pub fn has_indirect_calls(module: &Module<'_>) -> bool {
    module.defined_functions().into_iter().flat_map(Value::instructions).any(is_indirect_call)
}

/// The effects of each function, with those of all that it calls.
pub struct CallEffects<'c> {
    functions: HashMap<Value<'c>, Effects>,
    indirect: Effects,
}

impl<'c> CallEffects<'c> {
    pub fn new(own: HashMap<Value<'c>, Effects>, indirect: Effects) -> Self {
        let mut all = Self { functions: own, indirect };
        let steps = all.functions.keys().flat_map(|function| function.instructions());
        let calls: Vec<_> = steps.filter(|step| step.is(Opcode::Call)).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &call in &calls {
                let effects = all.of_callee(call);
                let caller = all.functions.entry(call.function()).or_default();
                changed |= *caller | effects != *caller;
                *caller = *caller | effects;
            }
        }
        all
    }

    pub fn of_direct_calls(module: &Module<'c>) -> Self {
        let own =
            module.defined_functions().into_iter().map(|function| (function, Effects::of_function(function)));
        Self::new(own.collect(), Effects::NONE)
    }

    pub fn of_callee(&self, step: Value<'c>) -> Effects {
        match step.called_function() {
            Some(callee) => self.functions.get(&callee).copied().unwrap_or_default(),
            None if is_indirect_call(step) => self.indirect,
            None => Effects::NONE,
        }
    }

    pub fn all(&self) -> Effects {
        self.functions.values().fold(Effects::NONE, |all, &effects| all | effects)
    }
}
