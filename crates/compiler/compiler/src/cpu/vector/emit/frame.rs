//! What a block's gangs find outside their regions: coordinates, arguments, private arrays and slots.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem::offset_of;

use rosehip_code_object::cpu_abi::Context;
use rosehip_code_object::cpu_abi::gangs::{self, Gangs, Place};
use rosehip_llvm::{InlineAssembly, Opcode, Type, Value};
use rosehip_vectoriser::ir::{self, Op};
use rosehip_vectoriser::{Program, Shape, Site, Slot};

use super::Parts;
use super::code::Code;
use super::lanes::Held;
use super::loads::PADDING;
use super::shared_registers::SharedRegisters;
use super::tallies::Tallies;
use crate::cpu::bind::c_string;
use crate::cpu::exports::GangSizes;
use crate::cpu::vector::MAX_THREADS;
use crate::cpu::vector::gang_calls::{GangCall, entry_name};
use crate::cpu::vector::handles::{External, Handles};
use crate::portable::users_place;

const RECORD_ALIGNMENT: u64 = gangs::ALIGNMENT as u64;

enum Storage<'c> {
    /// An array with a struct of parts for each gang.
    PerGang(Value<'c>),
    /// Such a struct at this offset in the record that the runtime keeps for each gang.
    InRecord { records: Value<'c>, offset: u64 },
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
    pub sites: &'a [Site],
    pub tallies: Tallies<'c>,
    pub shared: SharedRegisters<'c>,
    /// The screen's, or null.
    pub windows: Value<'c>,
    /// The handles of the arrays whose stores may bypass the caches.
    pub outputs: HashSet<u32>,
    /// The runtime's [`Gangs`], if there are sites.
    state: Option<Value<'c>>,
    pub sizes: GangSizes,
    /// Variables.
    pub block_idx: [Value<'c>; 3],
    pub gang: Value<'c>,
    /// While a gang's own copy of a region is written. With it, LLVM keeps the gang's slots in registers.
    pub known_gang: Cell<Option<usize>>,
    /// Whether the later gangs may have work in this region.
    pub more_gangs: Value<'c>,
    /// How many neighbouring blocks run together this time.
    pub blocks: Value<'c>,
    /// The addresses of 32-bit counts.
    pub votes_cast: Value<'c>,
    pub votes: Value<'c>,
    /// The address of each of the first gang's private arrays, and the bytes from one gang's to the next.
    private_arrays: Vec<Value<'c>>,
    private_stride: u64,
    externals: RefCell<HashMap<(u32, ir::Type), Value<'c>>>,
    remarks: RefCell<BTreeSet<String>>,
    pub gang_calls: RefCell<Vec<GangCall<'c>>>,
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
        let gangs = match block {
            Some(block) => code.i32(program.gang.count_in(block)),
            None => prologue.udiv(prologue.add(threads, code.i32(lanes - 1)), code.i32(lanes)),
        };
        let max_gangs = gangs.as_u64().unwrap_or(u64::from(MAX_THREADS) / lanes as u64);
        let pointer_at =
            |base, offset: usize| prologue.load(context.ptr(), prologue.offset(base, offset as u64));
        let state = (!program.sites.is_empty())
            .then(|| pointer_at(code.function.parameter(0), offset_of!(Context, gangs)));
        let records = state.map(|state| pointer_at(state, offset_of!(Gangs, records)));
        let mut record_bytes: u64 = 0;
        let storage = |slot: &'a Slot| match (records, context.struct_type(&slot_types(code, slot), false)) {
            _ if slot.whole_block => {
                let [working, agreed] = [(); 2].map(|()| code.variable(code.scalar_type(slot.ty)));
                (slot, Storage::WholeBlock { working, agreed })
            }
            (Some(records), ty) => {
                let offset = record_bytes.next_multiple_of(code.layout.alignment_of(ty).into());
                record_bytes = offset + code.layout.size_of(ty);
                (slot, Storage::InRecord { records, offset })
            }
            (None, ty) => (slot, Storage::PerGang(code.array(ty, max_gangs))),
        };
        let slots = program.slots.iter().map(storage).collect();
        let mut private_bytes = 0;
        let allocate = |bytes: u64, alignment: u64| match state {
            Some(state) => {
                private_bytes = bytes + alignment;
                let start = prologue.cast(
                    Opcode::PtrToInt,
                    pointer_at(state, offset_of!(Gangs, private)),
                    context.i64(),
                );
                let last = context.const_i64(alignment - 1);
                prologue.and(prologue.add(start, last), prologue.not(last))
            }
            None => {
                let memory = code.array(context.i8(), bytes);
                memory.set_alignment(alignment as u32);
                prologue.cast(Opcode::PtrToInt, memory, context.i64())
            }
        };
        // Without stops or sites, one gang ends before the next begins.
        let overlapping = if program.regions.len() > 1 || state.is_some() { max_gangs } else { 1 };
        let (private_arrays, private_stride) = lay_out_private(code, program, overlapping, allocate);
        let [x, y, z, gang, blocks] = [(); 5].map(|()| code.variable(context.i32()));
        let [votes_cast, votes] = [offset_of!(Gangs, votes_cast), offset_of!(Gangs, votes)].map(|field| {
            state.map_or_else(|| code.variable(context.i32()), |state| prologue.offset(state, field as u64))
        });
        let record_bytes = record_bytes.next_multiple_of(RECORD_ALIGNMENT) as u32;
        let sizes = GangSizes { lanes: lanes as u32, record_bytes, private_bytes };
        Self {
            code,
            handles,
            slots,
            sites: &program.sites,
            tallies: Tallies::new(code, program, handles),
            shared: SharedRegisters::new(code, program),
            windows: code.empty_windows(&handles.marks),
            outputs: code.isa.streaming_fence.map(|_| super::streaming::outputs(program)).unwrap_or_default(),
            state,
            sizes: state.map_or_else(GangSizes::default, |_| sizes),
            grid_dim: triple(offset_of!(Context, grid_dim)),
            block_dim,
            gangs,
            max_gangs,
            block_idx: [x, y, z],
            gang,
            known_gang: Cell::new(None),
            more_gangs: code.variable(context.i1()),
            blocks,
            votes_cast,
            votes,
            private_arrays,
            private_stride,
            externals: RefCell::default(),
            remarks: RefCell::default(),
            gang_calls: RefCell::default(),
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
            Op::Blocks => code.get(self.blocks),
            Op::PrivateArray(array) => {
                let distance = code.mul(self.gang_index(), code.context().const_i64(self.private_stride));
                code.add(self.private_arrays[array], distance)
            }
            _ => code.scalar_type(ty).zero(),
        }
    }

    /// A copy that LLVM cannot move out of a loop.
    pub fn pinned(&self, op: Op) -> Value<'c> {
        let pin = InlineAssembly { text: String::new(), constraints: "=r,0".into(), has_side_effects: false };
        let copy = self.code.assembly(&pin, self.code.context().i32(), &[self.floating(op, ir::Type::I32)]);
        copy.add_flag("convergent");
        copy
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

    /// The address of a field of [`Gangs`], if the runtime takes part.
    pub fn state(&self, field: usize) -> Option<Value<'c>> {
        self.state.map(|state| self.code.offset(state, field as u64))
    }

    /// An array with a [`Place`] for each gang.
    pub fn places(&self) -> Value<'c> {
        let (code, context) = (self.code, self.code.context());
        match self.state(offset_of!(Gangs, places)) {
            Some(field) => code.load(context.ptr(), field),
            None => code.array(context.i8(), self.max_gangs * size_of::<Place>() as u64),
        }
    }

    /// A C string, or null.
    pub fn source_line(&self, location: u32) -> Value<'c> {
        let place = users_place(self.handles.locations[location as usize]);
        place.map_or(self.code.context().ptr().zero(), |place| c_string(self.code, &place.to_string()))
    }

    pub fn gang_index(&self) -> Value<'c> {
        let gang = self.known_gang.get().map_or_else(|| self.code.get(self.gang), |gang| self.code.i32(gang));
        self.code.resize_unsigned(gang, self.code.context().i64())
    }

    /// Tells scalar code and the runtime which thread is calling.
    pub fn publish_position(&self, lane: Value<'c>) {
        let code = self.code;
        let (gang, lane) = (code.get(self.gang), code.resize_unsigned(lane, code.context().i32()));
        let (thread, blocks_on) = match code.gang.tile {
            Some(tile) => tile.position(code.gang.row_lanes, [gang, lane], &mut &*code),
            None => {
                let mut rank = code.add(code.mul(gang, code.i32(code.gang.lanes)), lane);
                let digit = |size| {
                    let rest = code.udiv(rank, size);
                    code.urem(std::mem::replace(&mut rank, rest), size)
                };
                (self.block_dim.map(digit), code.i32(0))
            }
        };
        for (axis, (block, thread)) in self.block_idx.into_iter().zip(thread).enumerate() {
            let field = |start: usize| code.offset(code.function.parameter(0), (start + 4 * axis) as u64);
            let block = if axis == 0 { code.add(code.get(block), blocks_on) } else { code.get(block) };
            code.store(block, field(offset_of!(Context, block_idx)));
            code.store(thread, field(offset_of!(Context, thread_idx)));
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
            Storage::InRecord { records, offset } => {
                let ty = code.context().struct_type(&slot_types(code, self.slots[slot].0), false);
                let distance =
                    code.mul(self.gang_index(), code.context().const_i64(self.sizes.record_bytes.into()));
                let record = code.gep(code.context().i8(), records, &[distance]);
                let part = |part| code.offset(record, offset + code.layout.offset_of(ty, part as u32));
                (0..ty.length() as usize).map(part).collect()
            }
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

    pub fn gang_entry(&self, call: Value<'c>, is_uniform: Vec<bool>) -> Value<'c> {
        let mut known = self.gang_calls.borrow_mut();
        let serves = |own: &&GangCall<'c>| own.call.callee() == call.callee() && own.is_uniform == is_uniform;
        known.iter().find(serves).map(|own| own.entry).unwrap_or_else(|| {
            let entry =
                self.code.module.add_function(&entry_name(known.len()), self.code.function.value_type());
            known.push(GangCall { call, is_uniform, entry });
            entry
        })
    }

    pub fn remark(&self, location: u32, what: &str) {
        let place = users_place(self.handles.locations[location as usize]);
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

/// `allocate` gives the address of that many bytes with that alignment.
fn lay_out_private<'c>(
    code: &Code<'c, '_>,
    program: &Program,
    gangs: u64,
    allocate: impl FnOnce(u64, u64) -> Value<'c>,
) -> (Vec<Value<'c>>, u64) {
    let Some(alignment) = program.private_arrays.iter().map(|array| u64::from(array.alignment).max(64)).max()
    else {
        return (Vec::new(), 0);
    };
    let sizes = program.private_arrays.iter().map(|array| array.bytes.next_multiple_of(alignment));
    let (stride, padding) = (sizes.clone().sum::<u64>(), (PADDING as u64).next_multiple_of(alignment));
    let memory = allocate(gangs * stride + 2 * padding, alignment);
    let place = |offset: &mut u64, bytes: u64| {
        Some(code.prologue.add(memory, code.context().const_i64(std::mem::replace(offset, *offset + bytes))))
    };
    (sizes.scan(padding, place).collect(), if gangs > 1 { stride } else { 0 })
}
