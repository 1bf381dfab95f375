//! Atomics, in lane order. A block stays on one core, so those on its own memory need no lock.

use rosehip_isa::MemoryOrder;
use rosehip_llvm::{AtomicOperation, IntPredicate, Ordering, Value};
use rosehip_vectoriser::Shape;
use rosehip_vectoriser::ir::{Op, Space};

use super::code::Code;
use super::lanes::Held;
use super::loads::Location;

/// Every update is a full fence, as [`Code::keeping_order`] says.
const ORDERING: Ordering = Ordering::SequentiallyConsistent;

#[derive(Clone, Copy)]
pub enum Update {
    Modify(AtomicOperation),
    CompareExchange,
}

impl<'c> Code<'c, '_> {
    /// Emits an access. In global memory, an atomic or `volatile` load acquires, such a store releases, and an
    /// update is a full fence, on every processor. The scalar path keeps the same rule.
    pub fn keeping_order<T>(&self, op: Op, access: impl FnOnce() -> T) -> T {
        let is_global = op.access().is_some_and(|access| access.space == Space::Global);
        let (before, after) = match (op, self.isa.order) {
            (_, MemoryOrder::Total) => (None, None),
            (Op::Load(access), _) => (None, access.volatile.then_some(Ordering::Acquire)),
            (Op::Store(access), _) => (access.volatile.then_some(Ordering::Release), None),
            (_, MemoryOrder::Weak) => (None, None),
            (_, MemoryOrder::WeakWithSplitUpdates) => (None, Some(ORDERING)),
        };
        let fence = |ordering: Option<Ordering>| {
            if let Some(ordering) = ordering.filter(|_| is_global) {
                self.fence(ordering, self.context().sync_scope(""));
            }
        };
        fence(before);
        let result = access();
        fence(after);
        result
    }

    /// Returns the old values, unless nobody wants them.
    pub fn atomic(
        &self,
        update: Update,
        place: &Location<'c>,
        operands: &[Held<'c>],
        wanted: bool,
    ) -> Option<Held<'c>> {
        let results = if wanted { vec![place.ty] } else { Vec::new() };
        if self.gang.lanes > 1 && place.is_uniform() {
            return match update {
                Update::Modify(operation)
                    if !wanted && let Some(total) = self.total(operation, place, &operands[0]) =>
                {
                    self.update(update, place, self.uniform_address(place), &[total]);
                    None
                }
                _ => self.update_together(update, place, operands, &results),
            };
        }
        let inputs = [&[place.address.clone(), place.index.clone()], operands].concat();
        let update = |_, lane: &[Value<'c>]| {
            vec![self.update(update, place, self.indexed(place, lane[0], lane[1]), &lane[2..])]
        };
        self.each_lane(place.mask.as_ref(), &inputs, &results, update).pop()
    }

    fn update(
        &self,
        update: Update,
        place: &Location<'c>,
        address: Value<'c>,
        operands: &[Value<'c>],
    ) -> Value<'c> {
        let (pointer, system) = (self.pointer(address), self.context().sync_scope(""));
        if place.access.space != Space::Global {
            let old = self.load(operands[0].ty(), pointer);
            self.store(self.updated(update, old, operands), pointer);
            return old;
        }
        match update {
            Update::Modify(operation) => self.atomic_rmw(operation, pointer, operands[0], ORDERING, system),
            Update::CompareExchange => self.extract_value(
                self.compare_exchange(pointer, operands[0], operands[1], [ORDERING; 2], system),
                0,
            ),
        }
    }

    /// One operand that does the work of all the active lanes', if the operation allows that.
    pub fn total(
        &self,
        operation: AtomicOperation,
        place: &Location<'c>,
        operand: &Held<'c>,
    ) -> Option<Value<'c>> {
        use AtomicOperation::*;
        let ty = self.vector_type(place.ty);
        let (name, neutral) = match operation {
            Add | Sub => ("add", ty.zero()),
            Or => ("or", ty.zero()),
            Xor => ("xor", ty.zero()),
            And => ("and", ty.all_ones()),
            UMax => ("umax", ty.zero()),
            UMin => ("umin", ty.all_ones()),
            Max => ("smax", self.not(self.lshr(ty.all_ones(), ty.const_int(1)))),
            Min => ("smin", self.lshr(ty.all_ones(), ty.const_int(1))),
            _ => return None,
        };
        let mut vectors = self.vectors(operand);
        if let Some(mask) = &place.mask {
            vectors = self.blend(mask, &vectors, &vec![neutral; self.chunks()]);
        }
        let combining = Update::Modify(if operation == Sub { Add } else { operation });
        let vector = vectors.into_iter().reduce(|sum, vector| self.updated(combining, sum, &[vector]))?;
        Some(self.intrinsic(&format!("llvm.vector.reduce.{name}"), &[ty], &[vector]))
    }

    /// Applies every lane's update to a copy, and puts that back with one locked instruction.
    fn update_together(
        &self,
        update: Update,
        place: &Location<'c>,
        operands: &[Held<'c>],
        results: &[rosehip_vectoriser::ir::Type],
    ) -> Option<Held<'c>> {
        let (address, ty) = (self.uniform_address(place), self.scalar_type(place.ty));
        let (bits, copy) = (self.context().int(place.ty.bits()), self.variable(ty));
        let run_from = |start: Value<'c>| {
            self.store(start, copy);
            let step = |_, lane: &[Value<'c>]| {
                let old = self.get(copy);
                self.store(self.updated(update, old, lane), copy);
                vec![old]
            };
            self.each_lane(place.mask.as_ref(), operands, results, step).pop()
        };
        if let Update::Modify(AtomicOperation::Add) = update {
            let before = run_from(ty.zero());
            let old = self.splat(self.update(update, place, address, &[self.get(copy)]));
            let parts = before?.parts.into_iter().map(|before| self.add(old, before)).collect();
            return Some(Held { ty: place.ty, shape: Shape::Varying, parts });
        }
        let mut olds = None;
        self.repeat([self.read(bits, address, place)], |[seen]| {
            olds = run_from(self.bitcast(seen, ty));
            let found = self.update(
                Update::CompareExchange,
                place,
                address,
                &[seen, self.bitcast(self.get(copy), bits)],
            );
            ([found], self.icmp(IntPredicate::Ne, found, seen))
        });
        olds
    }

    pub fn updated(&self, update: Update, old: Value<'c>, operands: &[Value<'c>]) -> Value<'c> {
        use AtomicOperation::*;
        let (ty, operand) = (old.ty(), operands[0]);
        let Update::Modify(operation) = update else {
            return self.select(self.icmp(IntPredicate::Eq, old, operand), operands[1], old);
        };
        let call = |name: &str| self.intrinsic(name, &[ty], &[old, operand]);
        let reaches = || self.icmp(IntPredicate::Uge, old, operand);
        match operation {
            Xchg => operand,
            Add => self.add(old, operand),
            Sub => self.sub(old, operand),
            And => self.and(old, operand),
            Nand => self.not(self.and(old, operand)),
            Or => self.or(old, operand),
            Xor => self.xor(old, operand),
            Max => call("llvm.smax"),
            Min => call("llvm.smin"),
            UMax => call("llvm.umax"),
            UMin => call("llvm.umin"),
            FAdd => self.fadd(old, operand),
            FSub => self.fsub(old, operand),
            FMax => call("llvm.maxnum"),
            FMin => call("llvm.minnum"),
            FMaximum => call("llvm.maximum"),
            FMinimum => call("llvm.minimum"),
            UIncWrap => self.select(reaches(), ty.zero(), self.plus(old, 1)),
            UDecWrap => self.select(
                self.icmp(IntPredicate::Uge, self.plus(old, -1), operand),
                operand,
                self.plus(old, -1),
            ),
            USubCond => self.select(reaches(), self.sub(old, operand), old),
            USubSat => call("llvm.usub.sat"),
            Other => unreachable!("clang emits no other atomic operation"),
        }
    }
}
