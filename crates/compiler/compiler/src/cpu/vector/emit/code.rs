//! The function being written, with structured control flow on top of LLVM's builder.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::Deref;

use rosehip_llvm::{
    Block, Builder, Context, DataLayout, InlineAssembly, IntPredicate, Module, Opcode, Type, Value,
};
use rosehip_vectoriser::{Gang, ir};

use super::Parts;
use crate::cpu::vector::isa::Isa;

pub const CACHE_LINE: u32 = 64;
/// Room for the registers that LLVM spills.
const SPILL_BYTES: u64 = 256 << 10;

pub struct Code<'c, 'a> {
    builder: Builder<'c>,
    /// Writes what runs once in a call of the entry.
    pub prologue: Builder<'c>,
    pub module: &'a Module<'c>,
    pub function: Value<'c>,
    pub gang: Gang,
    pub isa: &'a Isa,
    /// The lanes in one vector.
    pub width: usize,
    pub layout: DataLayout,
    stack_bytes: Cell<u64>,
    /// Some store bypasses the caches.
    pub has_streamed: Cell<bool>,
    /// Null, but not to LLVM. Its loop vectoriser understands offsets from this, and no integer cast to a pointer.
    origin: OnceCell<Value<'c>>,
    /// What is being written is for that vectoriser.
    pub is_scalar: Cell<bool>,
    scratch: RefCell<Vec<Value<'c>>>,
    /// By size.
    records: RefCell<HashMap<u64, Value<'c>>>,
}

impl<'c> Deref for Code<'c, '_> {
    type Target = Builder<'c>;

    fn deref(&self) -> &Builder<'c> {
        &self.builder
    }
}

impl<'c, 'a> Code<'c, 'a> {
    pub fn new(module: &'a Module<'c>, name: &str, gang: Gang, isa: &'a Isa) -> Self {
        let context: &'c Context = module.context();
        let function = module
            .add_function(name, context.void().function(&[context.ptr(), context.i64(), context.i64()]));
        function.add_flag("nounwind");
        // Otherwise half of the spilled vectors may straddle two cache lines.
        function.add_attribute(
            rosehip_llvm::Place::Function,
            context.int_attribute("alignstack", CACHE_LINE.into()),
        );
        let register_bits = (32 * isa.register_lanes).to_string();
        for key in ["prefer-vector-width", "min-legal-vector-width"] {
            function
                .add_attribute(rosehip_llvm::Place::Function, context.string_attribute(key, &register_bits));
        }
        let (first, second) = (function.append_block(), function.append_block());
        let prologue = Builder::before(Builder::at_end(first).jump(second));
        Self {
            origin: OnceCell::new(),
            is_scalar: Cell::new(gang.lanes == 1),
            has_streamed: Cell::new(false),
            builder: Builder::at_end(second),
            prologue,
            module,
            function,
            gang,
            isa,
            width: gang.lanes.min(isa.register_lanes),
            layout: module.data_layout(),
            stack_bytes: Cell::new(SPILL_BYTES),
            scratch: RefCell::default(),
            records: RefCell::default(),
        }
    }

    pub fn stack_bytes(&self) -> u64 {
        self.stack_bytes.get()
    }

    pub fn has_scalar_accesses(&self) -> bool {
        self.origin.get().is_some()
    }

    pub fn scalar_type(&self, ty: ir::Type) -> Type<'c> {
        let context = self.context();
        match ty {
            ir::Type::Void => context.void(),
            ir::Type::Int(bits) => context.int(bits),
            ir::Type::Half => context.f16(),
            ir::Type::BFloat => context.bf16(),
            ir::Type::Float => context.f32(),
            ir::Type::Double => context.f64(),
        }
    }

    pub fn i32(&self, value: usize) -> Value<'c> {
        self.context().const_i32(value as u32)
    }

    /// `value` plus a constant, wrapping at its width.
    pub fn plus(&self, value: Value<'c>, amount: i64) -> Value<'c> {
        if amount == 0 { value } else { self.add(value, int(value.ty(), amount)) }
    }

    pub fn is_zero(&self, value: Value<'c>) -> Value<'c> {
        self.icmp(IntPredicate::Eq, value, value.ty().zero())
    }

    pub fn pointer(&self, address: Value<'c>) -> Value<'c> {
        if self.is_scalar.get() {
            let hide =
                InlineAssembly { text: String::new(), constraints: "=r,0".into(), has_side_effects: false };
            let ptr = self.context().ptr();
            let origin = *self.origin.get_or_init(|| self.prologue.assembly(&hide, ptr, &[ptr.zero()]));
            return self.gep(self.context().i8(), origin, &[address]);
        }
        let pointer = self.context().ptr();
        let ty =
            if address.ty().is_vector() { pointer.vector_of(address.ty().length() as u32) } else { pointer };
        self.cast(Opcode::IntToPtr, address, ty)
    }

    /// A variable that LLVM will keep in a register.
    pub fn variable(&self, ty: Type<'c>) -> Value<'c> {
        self.function.add_alloca(ty)
    }

    pub fn get(&self, variable: Value<'c>) -> Value<'c> {
        self.load(variable.allocated_type(), variable)
    }

    pub fn array(&self, element: Type<'c>, length: u64) -> Value<'c> {
        let array = self.function.add_alloca(element.array_of(length));
        array.set_alignment(CACHE_LINE);
        self.stack_bytes
            .update(|bytes| bytes + length * self.layout.size_of(element) + u64::from(CACHE_LINE));
        array
    }

    /// Room for a value of each lane, which nothing keeps from one instruction to the next.
    pub fn scratch(&self, index: usize) -> Value<'c> {
        let mut scratch = self.scratch.borrow_mut();
        while scratch.len() <= index {
            scratch.push(self.array(self.context().int(128), self.gang.lanes as u64));
        }
        scratch[index]
    }

    /// Room for a struct to pass to the runtime, which nothing keeps from one instruction to the next.
    pub fn record(&self, bytes: usize) -> Value<'c> {
        let words = (bytes as u64).div_ceil(8).next_power_of_two();
        *self.records.borrow_mut().entry(words).or_insert_with(|| self.array(self.context().i64(), words))
    }

    pub fn new_block(&self) -> Block<'c> {
        self.function.append_block()
    }

    /// Carries on in a new block, which loops can jump back to.
    pub fn label(&self) -> Block<'c> {
        let block = self.new_block();
        self.jump(block);
        self.position_at_end(block);
        block
    }

    /// Jumps to `target` if the condition holds, and otherwise carries on.
    pub fn jump_if(&self, condition: Value<'c>, target: Block<'c>) {
        let next = self.new_block();
        self.branch(condition, target, next);
        self.position_at_end(next);
    }

    pub fn when(&self, condition: Value<'c>, action: impl FnOnce()) {
        let after = self.new_block();
        self.jump_if(self.not(condition), after);
        action();
        self.jump(after);
        self.position_at_end(after);
    }

    pub fn branch_likely(&self, condition: Value<'c>, likely: Block<'c>, unlikely: Block<'c>) {
        let context = self.context();
        let weights = [
            context.metadata_string("branch_weights"),
            self.i32(63).as_metadata(),
            self.i32(1).as_metadata(),
        ];
        self.branch(condition, likely, unlikely).set_metadata("prof", Some(context.metadata_node(&weights)));
    }

    pub fn if_likely(
        &self,
        condition: Value<'c>,
        then: impl FnOnce() -> Parts<'c>,
        otherwise: impl FnOnce() -> Parts<'c>,
    ) -> Parts<'c> {
        let sides = [(); 2].map(|()| self.new_block());
        self.branch_likely(condition, sides[0], sides[1]);
        self.join_sides(sides, then, otherwise)
    }

    pub fn if_else(
        &self,
        condition: Value<'c>,
        then: impl FnOnce() -> Parts<'c>,
        otherwise: impl FnOnce() -> Parts<'c>,
    ) -> Parts<'c> {
        let sides = [(); 2].map(|()| self.new_block());
        self.branch(self.freeze(condition), sides[0], sides[1]);
        self.join_sides(sides, then, otherwise)
    }

    fn join_sides(
        &self,
        sides: [Block<'c>; 2],
        then: impl FnOnce() -> Parts<'c>,
        otherwise: impl FnOnce() -> Parts<'c>,
    ) -> Parts<'c> {
        let after = self.new_block();
        let finish = |results: Parts<'c>| (results, self.jump(after).block());
        self.position_at_end(sides[0]);
        let (first, first_end) = finish(then());
        self.position_at_end(sides[1]);
        let (second, second_end) = finish(otherwise());
        self.position_at_end(after);
        let join = |(first, second): (Value<'c>, Value<'c>)| {
            let phi = self.phi(first.ty());
            phi.add_incoming(first, first_end);
            phi.add_incoming(second, second_end);
            phi
        };
        first.into_iter().zip(second).map(join).collect()
    }

    /// Runs `body` on what it last returned, starting from `state`, for as long as it says to go on.
    pub fn repeat<const N: usize>(
        &self,
        state: [Value<'c>; N],
        body: impl FnOnce([Value<'c>; N]) -> ([Value<'c>; N], Value<'c>),
    ) -> [Value<'c>; N] {
        let before = self.block();
        let header = self.label();
        let phis = state.map(|first| self.phi(first.ty()));
        let (next, again) = body(phis);
        for ((phi, first), next) in phis.into_iter().zip(state).zip(next) {
            phi.add_incoming(first, before);
            phi.add_incoming(next, self.block());
        }
        self.jump_if(again, header);
        next
    }
}

/// A constant of an integer type or a vector of one, cut to its width.
pub fn int(ty: Type<'_>, value: i64) -> Value<'_> {
    let bits = ty.scalar().bits().unwrap_or(64);
    match value < 0 && bits > 64 {
        true => Builder::new(ty.context()).neg(ty.const_int(value.unsigned_abs())),
        false => ty.const_int(value as u64 & ir::low_mask(bits) as u64),
    }
}
