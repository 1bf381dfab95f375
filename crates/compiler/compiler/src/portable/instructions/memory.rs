//! Addresses, loads, stores, atomics and fences.

use rosehip_llvm::{AtomicOperation, Opcode, Ordering, SyncScope, Type, Value};
use rosehip_ptx::{Class, Instruction};

use super::{Expander, SharedAddresses, value_type};
use crate::portable::{Scope, space};

/// Like every shared variable that is only declared, it starts at the dynamic shared memory.
const ANCHOR: &str = "__rosehip_shared_anchor";
/// The anchor's address. The static variables, which lie before it, take less than this.
const ANCHOR_ADDRESS: u32 = 1 << 16;

#[rustfmt::skip]
const ORDERINGS: [(&str, Ordering); 5] = [
    ("relaxed", Ordering::Monotonic), ("acquire", Ordering::Acquire), ("release", Ordering::Release),
    ("acq_rel", Ordering::AcquireRelease), ("sc", Ordering::SequentiallyConsistent),
];

const NOT_IN_LLVM: [&str; 10] = ["nc", "ca", "cg", "cs", "lu", "cv", "wb", "wt", "mmio", "noftz"];

fn ordering(instruction: &Instruction) -> Option<Ordering> {
    ORDERINGS.into_iter().find(|entry| instruction.has(entry.0)).map(|entry| entry.1)
}

/// Cache hints that skip the nearest cache are how programs polled before PTX had orderings.
fn is_volatile(instruction: &Instruction, bits: u32) -> bool {
    let skips_cache =
        instruction.has("cg") && !instruction.has("nc") && instruction.opcode() == "ld" && bits <= 64;
    instruction.has("volatile") || instruction.has("cv") || skips_cache
}

impl<'c> Expander<'_, 'c> {
    fn anchor(&self) -> Value<'c> {
        let declare = || self.module.add_variable(ANCHOR, self.context().i8().array_of(0), space::SHARED);
        self.builder.cast(
            Opcode::PtrToInt,
            self.module.variable(ANCHOR).unwrap_or_else(declare),
            self.context().i64(),
        )
    }

    /// The generic pointer for a generic or a shared address.
    pub(super) fn pointer(&self, address: Value<'c>) -> Value<'c> {
        let (builder, context) = (&self.builder, self.context());
        let number = match self.shared_addresses {
            _ if address.ty().is_pointer() => return address,
            SharedAddresses::Native => address,
            // As an offset from the anchor, it could not reach another variable.
            SharedAddresses::Relative => {
                let start = builder.sub(self.anchor(), context.const_i64(ANCHOR_ADDRESS.into()));
                builder.add(start, builder.resize_signed(address, context.i64()))
            }
        };
        builder.pointer_cast(
            builder.cast(Opcode::IntToPtr, number, context.ptr_in(space::SHARED)),
            context.ptr(),
        )
    }

    pub(super) fn shared_address(&self, generic: Value<'c>) -> Value<'c> {
        let (builder, context) = (&self.builder, self.context());
        if self.shared_addresses == SharedAddresses::Native {
            let shared =
                builder.pointer_cast(self.convert(generic, context.ptr()), context.ptr_in(space::SHARED));
            return builder.cast(Opcode::PtrToInt, shared, context.i32());
        }
        let distance = builder.sub(self.convert(generic, context.i64()), self.anchor());
        builder.add(self.convert(distance, context.i32()), self.number(ANCHOR_ADDRESS))
    }

    /// An operation that converts an address to or from shared memory, which each target does in its own way.
    pub fn convert_address(&self, mnemonic: &str, address: Value<'c>) -> Value<'c> {
        let forms = Instruction::candidates(mnemonic).expect("the table has it");
        self.emit(&forms[0], &[self.convert(address, self.context().i64())])[0]
    }

    /// Expands an access at once, if LLVM's own says all that it does.
    pub fn ordinary_access(
        &self,
        instruction: &Instruction,
        sources: &[Value<'c>],
    ) -> Option<Vec<Value<'c>>> {
        let context = self.context();
        let is_access = matches!(instruction.opcode(), "ld" | "ldu" | "st" | "atom" | "red");
        let is_hint =
            |word: &&str| NOT_IN_LLVM.contains(word) || word.starts_with("L1::") || word.starts_with("L2::");
        let is_whole = ordering(instruction).is_some()
            || instruction.has("volatile")
            || matches!(instruction.opcode(), "atom" | "red");
        let is_long = || {
            let signature = instruction.signature();
            signature.results.iter().chain(&signature.sources).any(|slot| slot.count > 1 || slot.ty.bits > 64)
        };
        if !is_access || instruction.modifiers.iter().any(is_hint) || (is_whole && is_long()) {
            return None;
        }
        let pointer = match sources[0] {
            short if instruction.is_shared() => self.convert_address("cvta.shared.u64", short),
            generic if instruction.has("global") => self.convert(generic, context.ptr_in(space::GLOBAL)),
            generic => generic,
        };
        Some(self.expand(instruction, &[&[self.convert(pointer, context.ptr())], &sources[1..]].concat()))
    }

    pub(super) fn is_in_space(&self, instruction: &Instruction, address: Value<'c>) -> Value<'c> {
        let space = instruction.modifiers[0].split("::").next().unwrap_or_default();
        self.builder.intrinsic(
            &format!("llvm.nvvm.isspacep.{space}"),
            &[],
            &[self.convert(address, self.context().ptr())],
        )
    }

    fn scope(&self, instruction: &Instruction) -> SyncScope {
        let scopes = [("cta", Scope::Block), ("sys", Scope::System), ("volatile", Scope::System)];
        scopes
            .into_iter()
            .find(|entry| instruction.has(entry.0))
            .map_or(Scope::Device, |entry| entry.1)
            .id(self.context())
    }

    /// What is moved in memory, as the instruction gives it and as we access it, and the access's ordering.
    /// Programs count on a vector that another thread may see to move in one piece, as it does on a GPU.
    fn plan(
        &self,
        instruction: &Instruction,
        element: Type<'c>,
        count: usize,
    ) -> (Type<'c>, Type<'c>, Option<Ordering>) {
        let written = if count == 1 { element } else { element.vector_of(count as u32) };
        let bits = written.bits().expect("it is a number or a vector");
        let is_long_and_volatile = instruction.has("volatile") && bits > 64 && !instruction.is_shared();
        let ordering = ordering(instruction).or(is_long_and_volatile.then_some(Ordering::Monotonic));
        let is_whole = ordering.is_some() || (is_volatile(instruction, bits) && bits <= 64);
        (written, if is_whole { self.context().int(bits) } else { written }, ordering)
    }

    fn describe_access(
        &self,
        instruction: &Instruction,
        access: Value<'c>,
        ty: Type<'c>,
        ordering: Option<Ordering>,
    ) {
        let bits = ty.bits().expect("it is a number or a vector");
        access.set_alignment(bits / 8);
        match ordering {
            Some(ordering) => {
                access.set_ordering(ordering);
                access.set_sync_scope(self.scope(instruction));
            }
            None => access.set_volatile(is_volatile(instruction, bits)),
        }
    }

    pub(super) fn load(&self, instruction: &Instruction, address: Value<'c>) -> Vec<Value<'c>> {
        let (builder, pointer, slot) =
            (&self.builder, self.pointer(address), instruction.signature().results[0]);
        let (written, ty, ordering) = self.plan(instruction, value_type(self.context(), slot), slot.count);
        let loaded = match ordering {
            // Only an exchange reads 16 bytes at once on every processor.
            Some(ordering) if ty.bits() > Some(64) => {
                self.swap_if(instruction, pointer, [ty.zero(); 2], ordering)
            }
            _ => {
                let load = builder.load(ty, pointer);
                self.describe_access(instruction, load, ty, ordering);
                load
            }
        };
        let loaded = builder.bitcast(loaded, written);
        let element = |index: usize| builder.extract_element(loaded, self.number(index as u32));
        if slot.count == 1 { vec![loaded] } else { (0..slot.count).map(element).collect() }
    }

    pub(super) fn store(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        let (builder, pointer, count) =
            (&self.builder, self.pointer(sources[0]), instruction.signature().sources[1].count);
        let (_, ty, ordering) = self.plan(instruction, sources[1].ty(), count);
        let value =
            builder.bitcast(if count == 1 { sources[1] } else { builder.vector(&sources[1..=count]) }, ty);
        match ordering {
            Some(ordering) if ty.bits() > Some(64) => {
                builder.atomic_rmw(AtomicOperation::Xchg, pointer, value, ordering, self.scope(instruction));
            }
            _ => self.describe_access(instruction, builder.store(value, pointer), ty, ordering),
        }
        Vec::new()
    }

    fn swap_if(
        &self,
        instruction: &Instruction,
        pointer: Value<'c>,
        [old, new]: [Value<'c>; 2],
        ordering: Ordering,
    ) -> Value<'c> {
        let acquires = matches!(ordering, Ordering::Acquire | Ordering::AcquireRelease);
        let orderings = [ordering, if acquires { Ordering::Acquire } else { Ordering::Monotonic }];
        self.builder.extract_value(
            self.builder.compare_exchange(pointer, old, new, orderings, self.scope(instruction)),
            0,
        )
    }

    /// `atom` and `red`, which are atomic for each element of a vector and each half of a pair.
    pub(super) fn update(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        use AtomicOperation::*;
        let (builder, context, slot) = (&self.builder, self.context(), instruction.signature().sources[1]);
        let (pointer, ordering) =
            (self.pointer(sources[0]), ordering(instruction).unwrap_or(Ordering::Monotonic));
        if instruction.has("cas") {
            return vec![self.swap_if(instruction, pointer, [sources[1], sources[2]], ordering)];
        }
        let by_class = |float, signed, unsigned| match slot.ty.class {
            Class::Float => float,
            Class::Signed => signed,
            _ => unsigned,
        };
        #[rustfmt::skip]
        let operations = [
            ("add", by_class(FAdd, Add, Add)), ("min", by_class(FMin, Min, UMin)), ("max", by_class(FMax, Max, UMax)),
            ("and", And), ("or", Or), ("xor", Xor), ("inc", UIncWrap), ("dec", UDecWrap),
        ];
        let operation =
            operations.into_iter().find(|entry| instruction.has(entry.0)).map_or(Xchg, |entry| entry.1);
        let ty = match slot.ty.name {
            "f16" => context.f16(),
            "bf16" => context.bf16(),
            "f16x2" => context.f16().vector_of(2),
            "bf16x2" => context.bf16().vector_of(2),
            _ => sources[1].ty(),
        };
        let update = |(&value, index): (&Value<'c>, u64)| {
            let at = builder.offset(pointer, index * u64::from(slot.ty.bits / 8));
            builder.atomic_rmw(operation, at, builder.bitcast(value, ty), ordering, self.scope(instruction))
        };
        sources[1..=slot.count].iter().zip(0..).map(update).collect()
    }

    pub(super) fn fence(&self, instruction: &Instruction) -> Vec<Value<'c>> {
        let default = if instruction.opcode() == "membar" {
            Ordering::SequentiallyConsistent
        } else {
            Ordering::AcquireRelease
        };
        self.builder.fence(ordering(instruction).unwrap_or(default), self.scope(instruction));
        Vec::new()
    }
}
