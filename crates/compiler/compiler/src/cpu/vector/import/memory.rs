//! Addresses, loads, stores and atomics.

use rosehip_llvm::{self as llvm, AtomicOperation, Opcode, Ordering, Place, TypeKind};
use rosehip_vectoriser::PrivateArray;
use rosehip_vectoriser::ir::{Access, Binary, Edge, Fence, Op, Predicate, Space, Terminator, Type, Value};

use super::{Importer, Result, members};
use crate::cpu::vector::handles::External;
use crate::portable::lock_step::underlying_objects;
use crate::portable::{Scope, space};

/// A copy or fill of up to this many units is written out; a longer one loops.
const MAX_UNROLLED_UNITS: u64 = 32;

/// A pointer, and what is known of where it points.
#[derive(Clone, Copy)]
struct Pointer {
    address: Value,
    access: Access,
    /// For a private array, the size of its elements. Accesses of one size let it be interleaved.
    element_bytes: Option<u32>,
}

impl<'c> Importer<'c, '_> {
    pub(super) fn private_array(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let count = step.operand(0).as_u64().ok_or("it has an array whose size is not a constant")?;
        let bytes = (count * self.layout.size_of(step.allocated_type())).max(1);
        self.kernel.private_arrays.push(PrivateArray { bytes, alignment: step.alignment() });
        Ok(vec![
            self.kernel.function.floating(Op::PrivateArray(self.kernel.private_arrays.len() - 1), Type::I64),
        ])
    }

    pub(super) fn address(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let mut address = self.scalar(step.operand(0))?;
        let (mut outer, mut constant) = (step.source_element_type().array_of(0), 0);
        for index in step.operands().into_iter().skip(1) {
            if outer.kind() == TypeKind::Struct {
                let field = index.as_u64().ok_or("it indexes a struct with a vector")?;
                constant += i128::from(self.layout.offset_of(outer, field as u32));
                outer = outer.fields()[field as usize];
                continue;
            }
            outer = outer.element();
            let stride = i128::from(self.layout.size_of(outer));
            let index = self.scalar(index)?;
            let mut build = self.build();
            let index = build.resize(index, Type::I64, true);
            let distance = build.with_constant(Binary::Mul, index, stride);
            match build.function.as_constant(distance) {
                Some(distance) => constant += distance,
                None => address = build.binary(Binary::Add, address, distance),
            }
        }
        Ok(vec![self.build().with_constant(Binary::Add, address, constant)])
    }

    fn pointer(&mut self, pointer: llvm::Value<'c>, alignment: u32, volatile: bool) -> Result<Pointer> {
        let objects = underlying_objects(pointer);
        let space = if objects.iter().all(|object| object.is(Opcode::Alloca)) {
            Space::Private
        } else if objects.iter().all(|object| object.ty().address_space() == Some(space::SHARED)) {
            Space::Shared
        } else {
            Space::Global
        };
        let element_bytes = objects.first().filter(|_| space == Space::Private).and_then(|array| {
            let mut ty = array.allocated_type();
            while ty.kind() == TypeKind::Array {
                ty = ty.element();
            }
            let bytes =
                members(ty).map_or(self.layout.size_of(ty), |_| self.layout.alignment_of(ty).min(4).into());
            (bytes.is_power_of_two() && bytes <= 8).then_some(bytes as u32)
        });
        Ok(Pointer {
            address: self.scalar(pointer)?,
            access: Access { space, alignment, scale: 0, volatile },
            element_bytes,
        })
    }

    fn accessed(&mut self, step: llvm::Value<'c>) -> Result<Pointer> {
        let pointer = step.accessed_pointer().expect("the instruction accesses memory");
        self.pointer(pointer, step.alignment(), step.is_volatile() || step.ordering() != Ordering::NotAtomic)
    }

    fn access(
        &mut self,
        op: impl FnOnce(Access) -> Op,
        ty: Type,
        at: Pointer,
        offset: u64,
        values: &[Value],
    ) -> Value {
        let alignment = 1 << (u64::from(at.access.alignment) | offset).trailing_zeros();
        let address = self.build().with_constant(Binary::Add, at.address, offset.into());
        let operands = [&[address, self.constant(Type::I32, 0)], values].concat();
        self.build().push(op(Access { alignment, ..at.access }), ty, &operands)
    }

    /// The offset and type of each access that together make one of `ty`.
    fn pieces(ty: Type, at: Pointer) -> Vec<(u32, Type)> {
        if matches!(ty, Type::Float | Type::Double) {
            return vec![(0, ty)];
        }
        let largest = at.element_bytes.filter(|&bytes| bytes >= 4).unwrap_or(8);
        let (mut pieces, mut offset) = (Vec::new(), 0);
        while offset < ty.bytes() {
            let bytes = largest.min(1 << (ty.bytes() - offset).ilog2());
            pieces.push((offset, Type::Int(8 * bytes)));
            offset += bytes;
        }
        pieces
    }

    fn leaves_in_memory(&self, ty: llvm::Type<'c>) -> Result<Vec<(Type, u64)>> {
        match ty.is_vector() && ty.element().bits().is_some_and(|bits| !bits.is_power_of_two() || bits < 8) {
            true => Err(format!("it keeps a {ty:?} in memory")),
            false => self.leaves(ty),
        }
    }

    pub(super) fn load(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let at = self.accessed(step)?;
        if let Some(offset) = self.argument_offset(at.address) {
            return self.arguments_at(offset, step.ty());
        }
        let mut scalars = Vec::new();
        for (ty, start) in self.leaves_in_memory(step.ty())? {
            let load = |(offset, piece): (u32, Type)| {
                self.access(Op::Load, piece, at, start + u64::from(offset), &[])
            };
            let pieces: Vec<Value> = Self::pieces(ty, at).into_iter().map(load).collect();
            scalars.push(self.bit_field(&pieces, 0, ty));
        }
        self.fence(step, without_total_order(step.ordering()));
        Ok(scalars)
    }

    /// Where in the packed arguments an address is, if that is known.
    fn argument_offset(&self, address: Value) -> Option<u64> {
        let instruction = &self.kernel.function[address];
        match instruction.op {
            Op::External { handle, .. } => match self.handles.externals[handle] {
                External::ArgumentAddress(offset) => Some(offset),
                _ => None,
            },
            Op::Binary(Binary::Add, _) => {
                let distance = self.kernel.function.as_constant(instruction.operands[1])?;
                self.argument_offset(instruction.operands[0])?.checked_add_signed(distance as i64)
            }
            _ => None,
        }
    }

    pub(super) fn store(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let at = self.accessed(step)?;
        self.fence(step, without_total_order(step.ordering()));
        let scalars = self.scalars(step.operand(0))?;
        for ((ty, start), scalar) in self.leaves_in_memory(step.operand(0).ty())?.into_iter().zip(scalars) {
            for (offset, piece) in Self::pieces(ty, at) {
                let value = self.bit_field(&[scalar], 8 * offset, piece);
                self.access(Op::Store, Type::Void, at, start + u64::from(offset), &[value]);
            }
        }
        if step.ordering() == Ordering::SequentiallyConsistent {
            self.fence(step, step.ordering());
        }
        Ok(Vec::new())
    }

    pub(super) fn fence(&mut self, step: llvm::Value<'c>, ordering: Ordering) -> Vec<Value> {
        let fence = match (ordering, Scope::of(step)) {
            (Ordering::NotAtomic | Ordering::Unordered | Ordering::Monotonic, _) => return Vec::new(),
            (Ordering::SequentiallyConsistent, Some(Scope::Device | Scope::System)) => {
                Fence::SequentiallyConsistent
            }
            (_, Some(Scope::Device | Scope::System)) => Fence::AcquireRelease,
            _ => Fence::Block,
        };
        self.build().push(Op::Fence(fence), Type::Void, &[]);
        Vec::new()
    }

    pub(super) fn atomic(&mut self, step: llvm::Value<'c>) -> Result<Vec<Value>> {
        let at = self.accessed(step)?;
        let operands = self.scalars(step.operand(1))?;
        if step.is(Opcode::AtomicCmpXchg) {
            let (expected, new) = (operands[0], self.scalar(step.operand(2))?);
            let old = self.access(Op::CompareExchange, self.ty(new), at, 0, &[expected, new]);
            return Ok(vec![old, self.build().compare(Predicate::Equal, old, expected)]);
        }
        let operation = step.atomic_operation();
        let handle = self.handles.atomics.handle(operation);
        let counts =
            matches!(operation, AtomicOperation::Add | AtomicOperation::Sub | AtomicOperation::UIncWrap);
        let counts = counts && !step.operand(1).is_zero();
        let update = |((ty, offset), value): ((Type, u64), Value)| (ty, offset, value);
        let updates: Vec<_> = self.leaves(step.ty())?.into_iter().zip(operands).map(update).collect();
        let atomic = |access: Access| Op::Atomic { handle, counts, access };
        Ok(updates
            .into_iter()
            .map(|(ty, offset, value)| self.access(atomic, ty, at, offset, &[value]))
            .collect())
    }

    /// Turns `memcpy`, `memmove` or `memset` into loads and stores, if that beats a call for each lane.
    pub(super) fn bulk(&mut self, step: llvm::Value<'c>, name: &str) -> Result<bool> {
        let mut pointer = |position: usize| {
            let alignment =
                step.attribute(Place::Parameter(position), "align").and_then(|align| align.int_value());
            self.pointer(step.operand(position), alignment.unwrap_or(1) as u32, !step.operand(3).is_zero())
        };
        let to = pointer(0)?;
        let from = (name != "llvm.memset").then(|| pointer(1)).transpose()?;
        let Some(bytes) = step.operand(2).as_u64().filter(|&bytes| bytes > 0) else { return Ok(false) };
        let preferred = to.element_bytes.or(from.and_then(|from| from.element_bytes)).unwrap_or(4);
        let unit = preferred.min(1 << bytes.trailing_zeros().min(3));
        let (ty, units) = (Type::Int(8 * unit), bytes / u64::from(unit));
        let pattern = match from {
            Some(_) => None,
            None => {
                let byte = self.scalar(step.operand(1))?;
                let wide = self.build().resize(byte, ty, false);
                Some(self.build().with_constant(Binary::Mul, wide, 0x0101_0101_0101_0101))
            }
        };
        let transfer = |importer: &mut Self, to: Pointer, from: Option<Pointer>, units: u64| {
            let offsets = (0..units).map(|index| index * u64::from(unit));
            let read = |offset| pattern.or_else(|| Some(importer.access(Op::Load, ty, from?, offset, &[])));
            let values: Vec<Value> = offsets.clone().filter_map(read).collect();
            for (offset, value) in offsets.zip(values) {
                importer.access(Op::Store, Type::Void, to, offset, &[value]);
            }
        };
        if units <= MAX_UNROLLED_UNITS {
            transfer(self, to, from, units);
            return Ok(true);
        }
        if name == "llvm.memmove"
            || [Some(to), from].into_iter().flatten().all(|at| at.access.space != Space::Private)
        {
            return Ok(false);
        }
        self.repeat(bytes, unit, |importer, offset| {
            let mut moved = |at: Pointer| Pointer {
                address: importer.build().binary(Binary::Add, at.address, offset),
                access: Access { alignment: at.access.alignment.min(unit), ..at.access },
                ..at
            };
            let (to, from) = (moved(to), from.map(moved));
            transfer(importer, to, from, 1);
        });
        Ok(true)
    }

    /// A loop over the offsets from zero up to `end`.
    fn repeat(&mut self, end: u64, step: u32, body: impl FnOnce(&mut Self, Value)) {
        let (zero, end) = (self.constant(Type::I64, 0), self.constant(Type::I64, end.into()));
        let function = &mut self.kernel.function;
        let (header, after) = (function.add_block(), function.add_block());
        let offset = function.add_parameter(header, Type::I64);
        function[self.block].terminator = Terminator::Jump(Edge { target: header, arguments: vec![zero] });
        self.block = header;
        body(self, offset);
        let next = self.build().with_constant(Binary::Add, offset, step.into());
        let more = self.build().compare(Predicate::NotEqual, next, end);
        let edges = [Edge { target: header, arguments: vec![next] }, Edge::to(after)];
        self.kernel.function[header].terminator = Terminator::Branch(more, edges);
        self.block = after;
    }
}

/// The total order of sequentially consistent accesses costs one fence, after each store.
fn without_total_order(ordering: Ordering) -> Ordering {
    if ordering == Ordering::SequentiallyConsistent { Ordering::AcquireRelease } else { ordering }
}
