//! What a block's gangs find outside their regions: coordinates, arguments, private arrays and slots.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::mem::offset_of;

use rosehip_code_object::cpu_abi::Context;
use rosehip_llvm::{Opcode, Type, Value};
use rosehip_vectoriser::ir::{self, Op};
use rosehip_vectoriser::{Program, Shape, Slot};

use super::Parts;
use super::code::Code;
use super::lanes::Held;
use super::loads::PADDING;
use crate::cpu::vector::MAX_THREADS;
use crate::cpu::vector::handles::{External, Handles};

enum Storage<'c> {
    /// An array with a struct of parts for each gang.
    PerGang(Value<'c>),
    /// The variable that a gang works on, and the one that each starts a region from.
    WholeBlock { working: Value<'c>, agreed: Value<'c> },
}

pub struct Frame<'c, 'a> {
    code: &'a Code<'c, 'a>,
    pub handles: &'a Handles<'c>,
    slots: Vec<(&'a Slot, Storage<'c>)>,
    pub grid_dim: [Value<'c>; 3],
    block_dim: [Value<'c>; 3],
    pub gangs: Value<'c>,
    pub max_gangs: u64,
    /// Variables.
    pub block_idx: [Value<'c>; 3],
    pub gang: Value<'c>,
    pub votes_cast: Value<'c>,
    pub votes: Value<'c>,
    /// The address of each of the first gang's private arrays, and the bytes from one gang's to the next.
    private_arrays: Vec<Value<'c>>,
    private_stride: u64,
    externals: RefCell<HashMap<(u32, ir::Type), Value<'c>>>,
    remarks: RefCell<BTreeSet<String>>,
}

impl<'c, 'a> Frame<'c, 'a> {
    pub fn new(
        code: &'a Code<'c, 'a>,
        program: &'a Program,
        handles: &'a Handles<'c>,
        block: Option<[u32; 3]>,
    ) -> Self {
        let (context, prologue) = (code.context(), &code.prologue);
        let triple = |field: usize| {
            [0, 1, 2].map(|axis| {
                prologue
                    .load(context.i32(), prologue.offset(code.function.parameter(0), field as u64 + 4 * axis))
            })
        };
        let block_dim = block.map_or_else(
            || triple(offset_of!(Context, block_dim)),
            |block| block.map(|size| context.const_i32(size)),
        );
        let threads = prologue.mul(prologue.mul(block_dim[0], block_dim[1]), block_dim[2]);
        let lanes = program.gang.lanes;
        let gangs = prologue.udiv(prologue.add(threads, code.i32(lanes - 1)), code.i32(lanes));
        let max_gangs = gangs.as_u64().unwrap_or(u64::from(MAX_THREADS) / lanes as u64);
        let storage = |slot: &'a Slot| match slot.whole_block {
            true => {
                let [working, agreed] = [(); 2].map(|()| code.variable(code.scalar_type(slot.ty)));
                (slot, Storage::WholeBlock { working, agreed })
            }
            false => (
                slot,
                Storage::PerGang(code.array(context.struct_type(&slot_types(code, slot), false), max_gangs)),
            ),
        };
        // Without stops, one gang ends before the next begins.
        let (private_arrays, private_stride) =
            lay_out_private(code, program, if program.regions.len() > 1 { max_gangs } else { 1 });
        let [x, y, z, gang, votes_cast, votes] = [(); 6].map(|()| code.variable(context.i32()));
        Self {
            code,
            handles,
            slots: program.slots.iter().map(storage).collect(),
            grid_dim: triple(offset_of!(Context, grid_dim)),
            block_dim,
            gangs,
            max_gangs,
            block_idx: [x, y, z],
            gang,
            votes_cast,
            votes,
            private_arrays,
            private_stride,
            externals: RefCell::default(),
            remarks: RefCell::default(),
        }
    }

    /// The base of a value that belongs to no block.
    pub fn floating(&self, op: Op, ty: ir::Type) -> Value<'c> {
        let code = self.code;
        match op {
            Op::Constant(bits) => {
                let integer = code.context().int(ty.bits());
                let low = integer.const_int(bits as u64);
                let whole = match bits >> 64 {
                    0 => low,
                    high => code.or(low, code.shl(integer.const_int(high as u64), integer.const_int(64))),
                };
                code.bitcast(whole, code.scalar_type(ty))
            }
            Op::External { handle, .. } => *self
                .externals
                .borrow_mut()
                .entry((handle, ty))
                .or_insert_with(|| self.external(handle, code.scalar_type(ty))),
            Op::BlockIdx(axis) => code.get(self.block_idx[axis]),
            Op::BlockDim(axis) => self.block_dim[axis],
            Op::GridDim(axis) => self.grid_dim[axis],
            Op::Gang => code.get(self.gang),
            Op::PrivateArray(array) => {
                let distance = code.mul(self.gang_index(), code.context().const_i64(self.private_stride));
                code.add(self.private_arrays[array], distance)
            }
            _ => code.scalar_type(ty).zero(),
        }
    }

    fn external(&self, handle: u32, ty: Type<'c>) -> Value<'c> {
        let (prologue, context) = (&self.code.prologue, self.code.context());
        let argument = |offset: u64| {
            let field =
                prologue.offset(self.code.function.parameter(0), offset_of!(Context, arguments) as u64);
            prologue.offset(prologue.load(context.ptr(), field), offset)
        };
        match self.handles.externals[handle] {
            External::Argument(offset) => {
                let value = prologue.load(ty, argument(offset));
                value.set_alignment(1);
                value
            }
            External::ArgumentAddress(offset) => prologue.cast(Opcode::PtrToInt, argument(offset), ty),
            // Frozen, so that it is one instruction here and not a constant that folds into every use.
            External::Constant(value) if value.ty().is_pointer() => {
                prologue.cast(Opcode::PtrToInt, prologue.freeze(value), ty)
            }
            External::Constant(value) => value,
        }
    }

    pub fn gang_index(&self) -> Value<'c> {
        self.code.resize_unsigned(self.code.get(self.gang), self.code.context().i64())
    }

    /// Tells scalar code and the runtime which thread is calling.
    pub fn publish_position(&self, lane: Value<'c>) {
        let code = self.code;
        let first = code.mul(code.get(self.gang), code.i32(code.gang.lanes));
        let mut rank = code.add(first, code.resize_unsigned(lane, code.context().i32()));
        for axis in 0..3 {
            let field = |start: usize| code.offset(code.function.parameter(0), (start + 4 * axis) as u64);
            code.store(code.get(self.block_idx[axis]), field(offset_of!(Context, block_idx)));
            code.store(code.urem(rank, self.block_dim[axis]), field(offset_of!(Context, thread_idx)));
            rank = code.udiv(rank, self.block_dim[axis]);
        }
    }

    /// Copies each whole-block slot: from what the block agreed on, or to it.
    pub fn copy_whole_block_slots(&self, to_agreed: bool) {
        for (_, storage) in &self.slots {
            if let Storage::WholeBlock { working, agreed } = *storage {
                let (from, to) = if to_agreed { (working, agreed) } else { (agreed, working) };
                self.code.store(self.code.get(from), to);
            }
        }
    }

    fn part_addresses(&self, slot: usize) -> Parts<'c> {
        let code = self.code;
        match self.slots[slot].1 {
            Storage::WholeBlock { working, .. } => vec![working],
            Storage::PerGang(array) => {
                let (ty, gang) = (array.allocated_type().element(), self.gang_index());
                (0..ty.length() as usize).map(|part| code.gep(ty, array, &[gang, code.i32(part)])).collect()
            }
        }
    }

    pub fn save(&self, slot: usize, value: &Held<'c>) {
        let (code, kept) = (self.code, self.slots[slot].0);
        let parts = match &kept.shape {
            _ if is_mask(kept) => vec![code.bits(value)],
            // The vectors are needed only if the assumption fails.
            Shape::Regular(wanted)
                if wanted.assumed
                    && value.shape.exact().is_some_and(|own| own.fits(wanted, code.gang, kept.ty)) =>
            {
                code.assumed_form(value, wanted)
            }
            shape => code.convert(value, shape),
        };
        for (part, address) in parts.into_iter().zip(self.part_addresses(slot)) {
            code.store(part, address);
        }
    }

    /// The value and, if it is restored in its hoped shape, whether it has that shape.
    pub fn restore(&self, slot: usize, hopeful: bool) -> (Held<'c>, Option<Value<'c>>) {
        let (code, kept) = (self.code, self.slots[slot].0);
        let load = |(ty, address): (Type<'c>, Value<'c>)| code.load(ty, address);
        let mut parts: Parts<'c> =
            slot_types(code, kept).into_iter().zip(self.part_addresses(slot)).map(load).collect();
        let hoping = hopeful && kept.hoped != kept.shape;
        match &kept.shape {
            _ if is_mask(kept) && hoping => {
                let none = code.is_zero(parts[0]);
                (
                    Held::uniform(kept.ty, code.not(none)),
                    Some(code.or(none, code.is_zero(code.not(parts[0])))),
                )
            }
            _ if is_mask(kept) => (code.mask_from_bits(parts[0]), None),
            Shape::Regular(regular) if regular.assumed => {
                let stored = parts.split_off(code.base_count(regular));
                if hoping {
                    return (Held { ty: kept.ty, shape: kept.hoped.clone(), parts }, Some(stored[0]));
                }
                let spread = code.spread(&parts, regular, kept.ty);
                parts.push(stored[0]);
                parts.extend(
                    spread
                        .into_iter()
                        .zip(&stored[1..])
                        .map(|(spread, &vector)| code.select(stored[0], spread, vector)),
                );
                (Held { ty: kept.ty, shape: kept.shape.clone(), parts }, None)
            }
            shape => (Held { ty: kept.ty, shape: shape.clone(), parts }, None),
        }
    }

    pub fn remark(&self, location: u32, what: &str) {
        // The outermost place is in the kernel, and the innermost may be in one of our headers.
        let places = self.handles.locations[location as usize].map(|location| location.source_locations());
        let place = places
            .into_iter()
            .flatten()
            .find(|place| !place.file.contains("include/rosehip/") && !place.file.contains("include/hip/"));
        self.remarks.borrow_mut().extend(place.map(|place| format!("{place}: {what}")));
    }

    pub fn remarks(&self) -> Vec<String> {
        self.remarks.take().into_iter().collect()
    }
}

fn is_mask(slot: &Slot) -> bool {
    slot.ty == ir::Type::BOOL && slot.shape == Shape::Varying
}

fn slot_types<'c>(code: &Code<'c, '_>, slot: &Slot) -> Vec<Type<'c>> {
    if is_mask(slot) { vec![code.bits_type()] } else { code.part_types(&slot.shape, slot.ty) }
}

fn lay_out_private<'c>(code: &Code<'c, '_>, program: &Program, gangs: u64) -> (Vec<Value<'c>>, u64) {
    let Some(alignment) = program.private_arrays.iter().map(|array| u64::from(array.alignment).max(64)).max()
    else {
        return (Vec::new(), 0);
    };
    let sizes = program.private_arrays.iter().map(|array| array.bytes.next_multiple_of(alignment));
    let (stride, padding) = (sizes.clone().sum::<u64>(), (PADDING as u64).next_multiple_of(alignment));
    let memory = code.array(code.context().i8(), gangs * stride + 2 * padding);
    memory.set_alignment(alignment as u32);
    let place = |offset: &mut u64, bytes: u64| {
        let start = code.prologue.offset(memory, std::mem::replace(offset, *offset + bytes));
        Some(code.prologue.cast(Opcode::PtrToInt, start, code.context().i64()))
    };
    (sizes.scan(padding, place).collect(), if gangs > 1 { stride } else { 0 })
}
