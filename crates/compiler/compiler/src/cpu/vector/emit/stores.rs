//! Stores. Where several lanes write one address, the last of them wins.

use std::collections::HashMap;

use rosehip_llvm::{Place, Value};
use rosehip_vectoriser::{Regular, ir};

use super::Parts;
use super::code::Code;
use super::lanes::Held;
use super::loads::Location;

/// In elements. Wider strides are quicker a lane at a time.
const MAX_BLENDED_STRIDE: usize = 4;

impl<'c> Code<'c, '_> {
    pub fn write(&self, value: Value<'c>, address: Value<'c>, place: &Location<'c>) {
        self.describe(self.store(value, self.pointer(address)), place);
    }

    pub fn store_lanes(&self, place: &Location<'c>, value: &Held<'c>) {
        if place.is_uniform() {
            return self.write(self.last_active(place, value), self.uniform_address(place), place);
        }
        let irregular = || match self.test_stride(place, place.bytes()) {
            Some((addresses, consecutive)) => self.if_else(
                consecutive,
                || self.store_vectors(place, &addresses, value),
                || self.scatter(place, value),
            ),
            None => self.scatter(place, value),
        };
        self.by_shape(place, |shape| self.store_regular(place, shape, value), irregular);
    }

    fn last_active(&self, place: &Location<'c>, value: &Held<'c>) -> Value<'c> {
        let last = self.known_lanes(place).map(|active| active.iter().rposition(|&on| on).unwrap_or(0));
        match (&place.mask, last) {
            _ if value.shape.is_uniform() => self.scalar(value),
            (Some(mask), None) => {
                let above = self.intrinsic(
                    "llvm.ctlz",
                    &[self.bits_type()],
                    &[self.bits(mask), self.context().const_bool(true)],
                );
                let lane = self
                    .sub(self.i32(self.gang.lanes - 1), self.resize_unsigned(above, self.context().i32()));
                self.spill(value, 0)(lane)
            }
            (_, lane) => {
                let lane = lane.unwrap_or_default();
                self.extract_element(self.vectors(value)[lane / self.width], self.i32(lane % self.width))
            }
        }
    }

    fn store_regular(&self, place: &Location<'c>, shape: &Regular, value: &Held<'c>) -> Parts<'c> {
        let vectors = self.vectors(value);
        let mask = match (&place.mask, self.known_lanes(place)) {
            (Some(mask), None) => mask,
            (_, active) => return self.store_runs(place, shape, &vectors, &active.unwrap_or_default()),
        };
        let store_all = || self.store_runs(place, shape, &vectors, &vec![true; self.gang.lanes]);
        let addresses = self.consecutive(place, shape);
        // In global memory, writing back what was there could undo another block's store.
        if place.is_padded(shape)
            && !(self.isa.mask_registers && addresses.is_some())
            && self.store_blended(place, shape, &vectors, mask)
        {
            return Vec::new();
        }
        match addresses.filter(|_| !place.access.volatile) {
            Some(addresses) if self.isa.has_masked_access(place.ty.bytes()) => {
                self.store_vectors(place, &addresses, value)
            }
            // Where vectors may overlap, the order of lanes matters.
            Some(addresses) if !shape.per_row && self.is_one_run(place, shape) => {
                self.if_likely(self.all(mask), store_all, || self.store_edge(place, &addresses, value, mask))
            }
            _ => self.if_likely(self.all(mask), store_all, || self.scatter(place, value)),
        }
    }

    fn is_one_run(&self, place: &Location<'c>, shape: &Regular) -> bool {
        (0..self.gang.lanes).all(|lane| shape.offset(lane) - shape.offset(0) == lane as i64 * place.bytes())
    }

    /// Stores the vectors whose lanes are all active, and the rest a lane at a time.
    fn store_edge(
        &self,
        place: &Location<'c>,
        addresses: &[Value<'c>],
        value: &Held<'c>,
        mask: &Held<'c>,
    ) -> Parts<'c> {
        let store_if_whole = |((vector, &address), mask): ((Value<'c>, &Value<'c>), Value<'c>)| {
            let is_whole = self.is_zero(self.not(self.bits_of_vector(mask)));
            self.when(is_whole, || self.write(vector, address, place));
            self.select(is_whole, mask.ty().zero(), mask)
        };
        let vectors = self.vectors(value).into_iter().zip(addresses).zip(self.vectors(mask));
        let rest = Held::varying(ir::Type::BOOL, vectors.map(store_if_whole).collect());
        self.when(self.any(&rest), || {
            _ = self.scatter(&Location { mask: Some(rest), ..place.clone() }, value)
        });
        Vec::new()
    }

    fn store_vectors(&self, place: &Location<'c>, addresses: &[Value<'c>], value: &Held<'c>) -> Parts<'c> {
        let vectors = self.vectors(value);
        let store_all = || {
            vectors.iter().zip(addresses).for_each(|(&vector, &address)| self.write(vector, address, place));
            Vec::new()
        };
        let Some(mask) = &place.mask else { return store_all() };
        let store_masked = || {
            for ((&vector, &address), mask) in vectors.iter().zip(addresses).zip(self.vectors(mask)) {
                let arguments = [vector, self.pointer(address), self.unpack(mask, ir::Type::BOOL)];
                let store = || {
                    _ = self.intrinsic("llvm.masked.store", &[vector.ty(), self.context().ptr()], &arguments)
                };
                let lanes = self.bits_of_vector(mask);
                if self.isa.mask_registers || self.chunks() == 1 {
                    store()
                } else {
                    self.when(self.not(self.is_zero(lanes)), store)
                }
            }
            Vec::new()
        };
        // Without mask registers, a masked store costs ten plain ones.
        if self.isa.mask_registers {
            store_masked()
        } else {
            self.if_likely(self.all(mask), store_all, store_masked)
        }
    }

    /// Loads whole vectors, blends the active lanes in and stores them back, if few vectors hold all lanes.
    fn store_blended(
        &self,
        place: &Location<'c>,
        shape: &Regular,
        vectors: &[Value<'c>],
        mask: &Held<'c>,
    ) -> bool {
        let (bytes, mut windows) = (place.bytes(), Vec::new());
        let mut lanes: Vec<usize> = (0..self.gang.lanes).collect();
        lanes.sort_by_key(|&lane| shape.offset(lane));
        for lane in lanes {
            let offset = shape.offset(lane);
            if windows.last().is_none_or(|(start, _)| offset - start >= self.width as i64 * bytes) {
                windows.push((offset, vec![None; self.width]));
            }
            let Some((start, picks)) = windows.last_mut() else { continue };
            let pick = &mut picks[((offset - *start) / bytes) as usize];
            if pick.replace((lane / self.width, lane % self.width)).is_some() || offset % bytes != 0 {
                return false;
            }
        }
        if windows.len() > MAX_BLENDED_STRIDE * self.chunks() {
            return false;
        }
        let (base, masks) = (self.bases(&place.address, false)[0], self.vectors(mask));
        for (start, picks) in windows {
            let address = self.plus(base, start);
            let [new, active] =
                [vectors, &masks].map(|from| self.assemble(from[0].ty().element(), from, &picks));
            let old = self.read(new.ty(), address, place);
            // Or LLVM makes a masked store of this, which is several times slower.
            old.set_volatile(true);
            self.write(self.select(self.unpack(active, ir::Type::BOOL), new, old), address, place);
        }
        true
    }

    fn store_runs(
        &self,
        place: &Location<'c>,
        shape: &Regular,
        vectors: &[Value<'c>],
        active: &[bool],
    ) -> Parts<'c> {
        let (element, bytes) = (self.scalar_type(place.ty), place.bytes());
        let bases = self.bases(&place.address, shape.per_row);
        let active = (0..self.gang.lanes).filter(|&lane| active[lane]);
        let winners: HashMap<_, usize> =
            active.map(|lane| ((self.base_of(shape, lane), shape.offset(lane)), lane)).collect();
        for run in self.runs(shape, winners.into_values(), bytes, bytes) {
            let mut rest = &run.lanes[..];
            while !rest.is_empty() {
                let (piece, later) = rest.split_at(self.width.min(1 << rest.len().ilog2()));
                let picks: Vec<_> =
                    piece.iter().map(|(lane, _)| Some((lane / self.width, lane % self.width))).collect();
                let value = match *piece {
                    [(lane, _)] => {
                        self.extract_element(vectors[lane / self.width], self.i32(lane % self.width))
                    }
                    _ => self.assemble(element, vectors, &picks),
                };
                self.write(value, self.plus(bases[run.base], piece[0].1), place);
                rest = later;
            }
        }
        Vec::new()
    }

    fn scatter(&self, place: &Location<'c>, value: &Held<'c>) -> Parts<'c> {
        if self.isa.mask_registers && place.bytes() >= 4 && !place.access.volatile {
            for ((vector, pointers), mask) in self
                .vectors(value)
                .into_iter()
                .zip(self.pointers(place))
                .zip(self.masks_or_all(place.mask.as_ref()))
            {
                let scatter = self.intrinsic(
                    "llvm.masked.scatter",
                    &[vector.ty(), pointers.ty()],
                    &[vector, pointers, mask],
                );
                scatter.add_attribute(
                    Place::Parameter(1),
                    self.context().int_attribute("align", place.ty.bytes().into()),
                );
            }
            return Vec::new();
        }
        let inputs = [place.address.clone(), place.index.clone(), value.clone()];
        self.each_lane(place.mask.as_ref(), &inputs, &[], |_, lane| {
            self.write(lane[2], self.indexed(place, lane[0], lane[1]), place);
            Vec::new()
        });
        Vec::new()
    }
}
