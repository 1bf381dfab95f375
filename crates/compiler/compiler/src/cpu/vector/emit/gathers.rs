//! Loads from addresses that have no pattern.

use rosehip_isa::GatherName;
use rosehip_llvm::{Opcode, Place, Value};
use rosehip_vectoriser::ir::{self, Access};

use super::Parts;
use super::code::{Code, int};
use super::lanes::Held;
use super::loads::Location;

impl<'c> Code<'c, '_> {
    /// Each vector's pointers.
    pub fn pointers(&self, place: &Location<'c>) -> Parts<'c> {
        let indices = self.vectors(&place.index);
        if place.access.scale == 0 {
            return self.vectors(&place.address).into_iter().map(|address| self.pointer(address)).collect();
        }
        let (base, unit) =
            (self.pointer(self.scalar(&place.address)), self.context().int(8 * place.access.scale));
        indices.into_iter().map(|index| self.gep(unit, base, &[index])).collect()
    }

    pub fn gather(&self, place: &Location<'c>) -> Parts<'c> {
        match self.table_registers(place) {
            Some(registers) => self.if_likely(
                self.is_in_one_page(place, registers),
                || self.look_up(place, registers),
                || self.gather_from_memory(place),
            ),
            None => self.gather_from_memory(place),
        }
    }

    fn gather_from_memory(&self, place: &Location<'c>) -> Parts<'c> {
        let ty = self.vector_type(place.ty);
        let has_instruction = self.isa.mask_registers
            || self.isa.vector_masks.is_some() && self.width == self.isa.register_lanes;
        let in_hardware = has_instruction && !place.access.volatile && place.bytes() >= 4;
        let is_in_one_word = matches!(place.ty.bits(), 8 | 16) && place.access.alignment >= place.ty.bytes();
        if has_instruction && is_in_one_word && !place.access.volatile && self.width > 1 {
            return self.gather_from_words(place);
        }
        if in_hardware && self.isa.mask_registers {
            let gather = |(pointers, mask): (Value<'c>, Value<'c>)| {
                let gather =
                    self.intrinsic("llvm.masked.gather", &[ty, pointers.ty()], &[pointers, mask, ty.zero()]);
                gather.add_attribute(
                    Place::Parameter(0),
                    self.context().int_attribute("align", place.ty.bytes().into()),
                );
                gather
            };
            return self
                .pointers(place)
                .into_iter()
                .zip(self.masks_or_all(place.mask.as_ref()))
                .map(gather)
                .collect();
        }
        if in_hardware && let Some(name) = self.isa.vector_masks {
            return self.gather_by_name(place, name);
        }
        let load =
            |_, at: &[Value<'c>]| vec![self.read(ty.element(), self.indexed(place, at[0], at[1]), place)];
        self.each_lane(place.mask.as_ref(), &[place.address.clone(), place.index.clone()], &[place.ty], load)
            .remove(0)
            .parts
    }

    /// No instruction gathers less than a word. The aligned word round a valid address is valid too.
    fn gather_from_words(&self, place: &Location<'c>) -> Parts<'c> {
        let (words, offsets) = match place.access.scale {
            0 => self.words_of_addresses(place),
            _ => self.words_of_indices(place),
        };
        let narrow = self.vector_type(ir::Type::Int(place.ty.bits()));
        let pick = |(word, offset): (Value<'c>, Value<'c>)| {
            let bits = self.shl(self.and(offset, self.like(offset, 3)), self.like(offset, 3));
            self.bitcast(self.cast(Opcode::Trunc, self.lshr(word, bits), narrow), self.vector_type(place.ty))
        };
        self.gather(&words).into_iter().zip(offsets).map(pick).collect()
    }

    /// Where the words are, and numbers whose low two bits say which byte of each is wanted.
    fn words_of_addresses(&self, place: &Location<'c>) -> (Location<'c>, Parts<'c>) {
        let split = |address: Value<'c>| {
            let low = self.cast(Opcode::Trunc, address, self.vector_type(ir::Type::I32));
            (self.and(address, self.like(address, -4)), low)
        };
        let (aligned, offsets) = self.vectors(&place.address).into_iter().map(split).unzip();
        (
            Location { ty: ir::Type::I32, address: Held::varying(ir::Type::I64, aligned), ..place.clone() },
            offsets,
        )
    }

    fn words_of_indices(&self, place: &Location<'c>) -> (Location<'c>, Parts<'c>) {
        let (base, scale) = (self.scalar(&place.address), i64::from(place.access.scale));
        let (skew, per_word) = (self.and(base, int(base.ty(), 3)), (4 / scale).max(1));
        let skews = self.splat(self.resize_unsigned(skew, self.context().i32()));
        // The skew is added to the index's remainder alone, so that nothing overflows.
        let split = |index: Value<'c>| {
            let remainder = self.and(index, self.like(index, per_word - 1));
            let offset = self.add(self.mul(remainder, self.like(index, scale)), skews);
            let whole = self.ashr(index, self.like(index, per_word.ilog2().into()));
            (self.add(whole, self.lshr(offset, self.like(index, 2))), offset)
        };
        let (indices, offsets) = self.vectors(&place.index).into_iter().map(split).unzip();
        let words = Location {
            ty: ir::Type::I32,
            access: Access { scale: place.access.scale.max(4), ..place.access },
            address: Held::uniform(ir::Type::I64, self.sub(base, skew)),
            index: Held::varying(ir::Type::I32, indices),
            // The skew may be three bytes.
            last_index: (place.last_index * scale.min(4) as u64).div_ceil(4),
            ..place.clone()
        };
        (words, offsets)
    }

    /// A constant of `vector`'s type.
    pub fn like(&self, vector: Value<'c>, value: i64) -> Value<'c> {
        self.splat(int(vector.ty().element(), value))
    }

    /// On processors whose gathers it thinks slow, LLVM would branch for each lane instead.
    fn gather_by_name(&self, place: &Location<'c>, name: GatherName) -> Parts<'c> {
        let context = self.context();
        let (base, indices) = match place.access.scale {
            0 => (context.ptr().zero(), self.vectors(&place.address)),
            _ => (self.pointer(self.scalar(&place.address)), self.vectors(&place.index)),
        };
        let scale = context.i8().const_int(place.access.scale.max(1).into());
        let (wide_index, wide_element) = (place.access.scale == 0, place.bytes() == 8);
        let name = name(wide_index, wide_element);
        let at_once = if wide_index || wide_element { 4 } else { 8 };
        let element = context.int(place.ty.bits());
        let chunk = |(index, mask): (Value<'c>, Value<'c>)| {
            let piece = |first: usize| {
                let lanes: Vec<Option<u32>> =
                    (first..first + at_once).map(|lane| Some(lane as u32)).collect();
                let [index, mask] = [index, mask].map(|vector| self.shuffle_vector(vector, vector, &lanes));
                let ty = element.vector_of(at_once as u32);
                self.intrinsic(&name, &[], &[ty.zero(), base, index, self.resize_signed(mask, ty), scale])
            };
            let pieces: Parts<'c> = (0..self.width).step_by(at_once).map(piece).collect();
            let picks: Vec<_> = (0..self.width).map(|lane| Some((lane / at_once, lane % at_once))).collect();
            self.bitcast(self.assemble(element, &pieces, &picks), self.vector_type(place.ty))
        };
        indices.into_iter().zip(self.masks_or_all(place.mask.as_ref())).map(chunk).collect()
    }
}
