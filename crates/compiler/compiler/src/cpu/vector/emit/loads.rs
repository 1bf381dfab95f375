//! Loads: whole vectors where the lanes' addresses are close together, and [gathers](super::gathers) elsewhere.

use std::collections::BTreeSet;

use rosehip_code_object::cpu_abi::SHARED_PADDING;
use rosehip_llvm::{IntPredicate, Type, Value};
use rosehip_vectoriser::ir::{self, Access, Space};
use rosehip_vectoriser::{Regular, Shape};

use super::Parts;
use super::code::{CACHE_LINE, Code, int};
use super::lanes::Held;

const MAX_PREFETCHED_LINES: usize = 8;
const PAGE_BYTES: i64 = 4096;
/// Lanes this close share a load. The bytes between two valid addresses so close are valid too.
const MAX_GAP: i64 = 16;
/// How far past its own shared or private memory a gang may read and write back.
pub const PADDING: i64 = SHARED_PADDING as i64 / 2;

/// Where the active lanes access memory.
#[derive(Clone)]
pub struct Location<'c> {
    pub access: Access,
    pub ty: ir::Type,
    pub address: Held<'c>,
    pub index: Held<'c>,
    /// No active lane's index is above this, or below zero unless this is too large for an index.
    pub last_index: u64,
    /// `None` if all lanes are active.
    pub mask: Option<Held<'c>>,
    /// Irregular addresses are worth testing for being consecutive after all.
    pub worth_testing: bool,
}

/// Lanes whose addresses are known distances from one base, in the order of those distances.
pub struct Run {
    pub base: usize,
    /// Each lane, and its distance in bytes.
    pub lanes: Vec<(usize, i64)>,
}

impl Run {
    pub fn start(&self) -> i64 {
        self.lanes[0].1
    }

    pub fn elements(&self, element_bytes: i64) -> usize {
        ((self.lanes[self.lanes.len() - 1].1 - self.start()) / element_bytes + 1) as usize
    }

    /// Its start and its number of elements, grown to a power of two so that one load serves. `None` if that
    /// would leave the `readable` runs.
    fn grown(&self, bytes: i64, is_backwards: bool, readable: &[Run]) -> Option<(i64, usize)> {
        let (elements, wanted) = (self.elements(bytes), self.elements(bytes).next_power_of_two());
        let start = self.start() - if is_backwards { (wanted - elements) as i64 * bytes } else { 0 };
        let last = start + (wanted as i64 - 1) * bytes;
        let covers = |run: &Run| run.start() <= start && run.lanes.last().is_some_and(|end| last <= end.1);
        readable.iter().any(|run| run.base == self.base && covers(run)).then_some((start, wanted))
    }
}

impl<'c> Location<'c> {
    pub fn bytes(&self) -> i64 {
        self.ty.bytes().into()
    }

    /// The addresses' shape, exact or assumed.
    pub fn regular(&self) -> Option<&Regular> {
        self.address.shape.regular().filter(|_| self.access.scale == 0)
    }

    pub fn is_uniform(&self) -> bool {
        self.address.shape.is_uniform() && self.index.shape.is_uniform()
    }

    /// Inactive lanes' addresses are in the worker's own memory, because an active lane's is.
    pub fn is_padded(&self, shape: &Regular) -> bool {
        let (least, most) = shape.span();
        self.access.space != Space::Global && !shape.per_row && most.saturating_sub(least) < PADDING
    }
}

impl<'c> Code<'c, '_> {
    pub fn read(&self, ty: Type<'c>, address: Value<'c>, place: &Location<'c>) -> Value<'c> {
        self.describe(self.load(ty, self.pointer(address)), place)
    }

    pub fn describe(&self, access: Value<'c>, place: &Location<'c>) -> Value<'c> {
        access.set_alignment(1);
        access.set_volatile(place.access.volatile);
        access
    }

    /// One lane's address, or one vector of them.
    pub fn indexed(&self, place: &Location<'c>, address: Value<'c>, index: Value<'c>) -> Value<'c> {
        match place.access.scale {
            0 => address,
            scale => self.add(
                address,
                self.mul(self.resize_signed(index, address.ty()), int(address.ty(), scale.into())),
            ),
        }
    }

    pub fn uniform_address(&self, place: &Location<'c>) -> Value<'c> {
        self.indexed(place, self.scalar(&place.address), self.scalar(&place.index))
    }

    /// Which lanes are active, if that is known now.
    pub fn known_lanes(&self, place: &Location<'c>) -> Option<Vec<bool>> {
        let Some(mask) = &place.mask else { return Some(vec![true; self.gang.lanes]) };
        Some(mask.known(self.gang.lanes)?.into_iter().map(|lane| lane != 0).collect())
    }

    /// Groups `lanes` into runs, in which neighbours are whole elements and at most `gap` bytes apart.
    pub fn runs(
        &self,
        shape: &Regular,
        lanes: impl Iterator<Item = usize>,
        bytes: i64,
        gap: i64,
    ) -> Vec<Run> {
        let mut sorted: Vec<_> =
            lanes.map(|lane| (self.base_of(shape, lane), shape.offset(lane), lane)).collect();
        sorted.sort_unstable();
        let adjoin = |a: &(usize, i64, usize), b: &(usize, i64, usize)| {
            a.0 == b.0 && b.1.checked_sub(a.1).is_some_and(|step| step <= gap && step % bytes == 0)
        };
        let run = |members: &[(usize, i64, usize)]| Run {
            base: members[0].0,
            lanes: members.iter().map(|&(_, offset, lane)| (lane, offset)).collect(),
        };
        sorted.chunk_by(adjoin).map(run).collect()
    }

    /// The address of each vector, if the lanes of every vector are consecutive in memory.
    pub fn consecutive(&self, place: &Location<'c>, shape: &Regular) -> Option<Parts<'c>> {
        let start = |chunk: usize| {
            let first = chunk * self.width;
            let follows = |lane: usize| {
                self.base_of(shape, lane) == self.base_of(shape, first)
                    && shape.offset(lane).wrapping_sub(shape.offset(first))
                        == (lane - first) as i64 * place.bytes()
            };
            self.chunk_lanes(chunk).all(follows).then_some(first)
        };
        let starts: Vec<usize> = (0..self.chunks()).map(start).collect::<Option<_>>()?;
        let bases = self.bases(&place.address, shape.per_row);
        Some(
            starts
                .into_iter()
                .map(|lane| self.plus(bases[self.base_of(shape, lane)], shape.offset(lane)))
                .collect(),
        )
    }

    /// Takes `regular` if the addresses have their shape, and `irregular` otherwise.
    pub fn by_shape(
        &self,
        place: &Location<'c>,
        regular: impl FnOnce(&Regular) -> Parts<'c>,
        irregular: impl FnOnce() -> Parts<'c>,
    ) -> Parts<'c> {
        match (place.regular(), self.validity(&place.address)) {
            (Some(shape), Some(valid)) => self.if_likely(valid, || regular(shape), irregular),
            (Some(shape), None) => regular(shape),
            (None, _) => irregular(),
        }
    }

    /// The parts of a result of shape `result`.
    pub fn load_lanes(&self, place: &Location<'c>, result: &Shape) -> Parts<'c> {
        let element = self.scalar_type(place.ty);
        match result.exact() {
            Some(shape) => {
                let addresses = self.bases(&place.address, shape.per_row).into_iter();
                let addresses = addresses.zip(self.bases(&place.index, shape.per_row));
                addresses
                    .map(|(address, index)| self.read(element, self.indexed(place, address, index), place))
                    .collect()
            }
            None => {
                self.by_shape(place, |shape| self.load_regular(place, shape), || self.load_irregular(place))
            }
        }
    }

    /// The address of each vector's first lane, and whether the others follow it, `stride` bytes apart.
    pub fn test_stride(&self, place: &Location<'c>, stride: i64) -> Option<(Parts<'c>, Value<'c>)> {
        let can_skip_lanes =
            place.mask.is_none() || stride != 0 && self.isa.has_masked_access(place.ty.bytes());
        (place.worth_testing && can_skip_lanes).then(|| self.test_groups(place, stride, self.width))?
    }

    /// The same for each group of `lanes` lanes.
    fn test_groups(&self, place: &Location<'c>, stride: i64, lanes: usize) -> Option<(Parts<'c>, Value<'c>)> {
        let unit = i64::from(place.access.scale.max(1));
        if place.access.volatile || stride % unit != 0 {
            return None;
        }
        let numbers = if place.access.scale == 0 { &place.address } else { &place.index };
        let (mut addresses, mut matches) = (Vec::new(), Vec::new());
        for vector in self.vectors(numbers) {
            let ty = vector.ty().element();
            // An index that wraps round would seem to follow its neighbour.
            let highest = self.plus(self.lshr(ty.all_ones(), ty.const_int(1)), -(lanes as i64) * stride);
            let leaders: Vec<_> = (0..self.width).map(|lane| Some((lane / lanes * lanes) as u32)).collect();
            let starts = [self.shuffle_vector(vector, vector, &leaders), self.splat(highest)];
            let steps: Parts<'c> =
                (0..self.width).map(|lane| int(ty, (lane % lanes) as i64 * stride / unit)).collect();
            let expected = self.add(
                self.intrinsic("llvm.smin", &[vector.ty()], &starts),
                vector.ty().const_aggregate(&steps),
            );
            matches.push(self.pack(self.icmp(IntPredicate::Eq, vector, expected), ir::Type::BOOL));
            let firsts =
                (0..self.width).step_by(lanes).map(|lane| self.extract_element(vector, self.i32(lane)));
            addresses.extend(firsts.map(|first| match place.access.scale {
                0 => first,
                _ => self.indexed(place, self.scalar(&place.address), first),
            }));
        }
        Some((addresses, self.all(&Held::varying(ir::Type::BOOL, matches))))
    }

    /// For a load in which each group of `lanes` lanes is likely to read neighbouring elements.
    pub fn load_groups(&self, place: &Location<'c>, lanes: usize) -> Option<Parts<'c>> {
        let (addresses, consecutive) = self.test_groups(place, place.bytes(), lanes)?;
        let element = self.scalar_type(place.ty);
        let chunk = |addresses: &[Value<'c>]| {
            let load = |&address: &Value<'c>| self.read(element.vector_of(lanes as u32), address, place);
            let picks: Vec<_> = (0..self.width).map(|lane| Some((lane / lanes, lane % lanes))).collect();
            self.assemble(element, &addresses.iter().map(load).collect::<Vec<_>>(), &picks)
        };
        Some(self.if_likely(
            place.mask.iter().fold(consecutive, |test, mask| self.and(test, self.all(mask))),
            || addresses.chunks(self.width / lanes).map(chunk).collect(),
            || self.gather(place),
        ))
    }

    fn load_irregular(&self, place: &Location<'c>) -> Parts<'c> {
        let broadcast_or_gather = || match self.test_stride(place, 0) {
            Some((addresses, same)) => {
                let broadcast =
                    |&address: &Value<'c>| self.splat(self.read(self.scalar_type(place.ty), address, place));
                self.if_else(same, || addresses.iter().map(broadcast).collect(), || self.gather(place))
            }
            None => self.gather(place),
        };
        match self.test_stride(place, place.bytes()) {
            Some((addresses, consecutive)) => {
                self.if_else(consecutive, || self.load_vectors(place, &addresses), broadcast_or_gather)
            }
            None => self.gather(place),
        }
    }

    fn load_vectors(&self, place: &Location<'c>, addresses: &[Value<'c>]) -> Parts<'c> {
        let ty = self.vector_type(place.ty);
        let load = |(&address, mask): (&Value<'c>, Value<'c>)| match place.mask {
            Some(_) => {
                let arguments = [self.pointer(address), self.unpack(mask, ir::Type::BOOL), ty.zero()];
                self.intrinsic("llvm.masked.load", &[ty, self.context().ptr()], &arguments)
            }
            None => self.read(ty, address, place),
        };
        addresses.iter().zip(self.masks_or_all(place.mask.as_ref())).map(load).collect()
    }

    fn load_regular(&self, place: &Location<'c>, shape: &Regular) -> Parts<'c> {
        let load_all = || self.load_runs(place, shape, &vec![true; self.gang.lanes]);
        let is_sparse =
            || 2 * self.runs(shape, 0..self.gang.lanes, place.bytes(), MAX_GAP).len() > self.gang.lanes;
        let mask = match (&place.mask, self.known_lanes(place)) {
            // A load for each lane is long to compile, and wasted on the inactive ones.
            (Some(_), None) if is_sparse() => return self.gather(place),
            _ if place.is_padded(shape) => return load_all(),
            (Some(mask), None) => mask,
            (_, active) => return self.load_runs(place, shape, &active.unwrap_or_default()),
        };
        if self.isa.has_masked_access(place.ty.bytes())
            && !place.access.volatile
            && let Some(addresses) = self.consecutive(place, shape)
        {
            return self.load_vectors(place, &addresses);
        }
        // An active lane shows that its whole page can be read.
        let (least, most) = shape.span();
        let readable = match !shape.per_row && most.saturating_sub(least) < PAGE_BYTES / 4 {
            true => {
                let base = self.bases(&place.address, false)[0];
                self.share_page(self.plus(base, least), self.plus(base, most + place.bytes() - 1))
            }
            false => self.all(mask),
        };
        self.if_likely(readable, load_all, || self.gather(place))
    }

    pub fn share_page(&self, first: Value<'c>, last: Value<'c>) -> Value<'c> {
        self.icmp(IntPredicate::Ult, self.xor(first, last), int(first.ty(), PAGE_BYTES))
    }

    fn load_runs(&self, place: &Location<'c>, shape: &Regular, active: &[bool]) -> Parts<'c> {
        let (element, bytes) = (self.scalar_type(place.ty), place.bytes());
        let bases = self.bases(&place.address, shape.per_row);
        let per_register = (4 * self.isa.register_lanes / bytes as usize).max(self.width);
        // What lies between two valid addresses is valid, if it is less than a page.
        let active_lanes = (0..self.gang.lanes).filter(|&lane| active[lane] && !place.access.volatile);
        let readable = self.runs(shape, active_lanes, 1, PAGE_BYTES / 2);
        let chunk = |chunk: usize| {
            let (mut sources, mut picks) = (Vec::new(), vec![None; self.width]);
            let runs = self.runs(shape, self.chunk_lanes(chunk).filter(|&lane| active[lane]), bytes, MAX_GAP);
            // All grow the same way, which keeps the shuffles simple.
            let grow = |is_backwards: bool| -> Option<Vec<(i64, usize)>> {
                let grown = runs.iter().map(|run| run.grown(bytes, is_backwards, &readable));
                grown.map(|span| span.filter(|span| span.1 <= per_register)).collect()
            };
            let as_they_are = || runs.iter().map(|run| (run.start(), run.elements(bytes))).collect();
            let spans = grow(false).or_else(|| grow(true)).unwrap_or_else(as_they_are);
            for (run, (start, elements)) in runs.iter().zip(spans) {
                let unit = per_register.min(1 << elements.ilog2());
                let ty = if unit == 1 { element } else { element.vector_of(unit as u32) };
                let mut loaded = 0..0;
                for &(lane, offset) in &run.lanes {
                    let position = ((offset - start) / bytes) as usize;
                    if !loaded.contains(&position) {
                        // The last load overlaps the one before, so as to end where the run does.
                        let first = position.min(elements - unit);
                        loaded = first..first + unit;
                        sources.push(self.read(
                            ty,
                            self.plus(bases[run.base], start + first as i64 * bytes),
                            place,
                        ));
                    }
                    picks[lane % self.width] = Some((sources.len() - 1, position - loaded.start));
                }
            }
            self.join_halves(&mut sources, &mut picks);
            self.assemble(element, &sources, &picks)
        };
        (0..self.chunks()).map(chunk).collect()
    }

    /// Where each half of a vector comes from as many half vectors, pairs these up. A load can fill either half
    /// of a register, and then one shuffle serves both.
    fn join_halves(&self, sources: &mut Parts<'c>, picks: &mut [Option<(usize, usize)>]) {
        let (half, pairs) = (self.width / 2, sources.len() / 2);
        let is_half = |source: &Value<'c>| source.ty().is_vector() && source.ty().length() as usize == half;
        let keeps_side = |lane: usize| picks[lane].is_none_or(|(source, _)| source / pairs == lane / half);
        if pairs < 2 || !sources.iter().all(is_half) || !(0..self.width).all(keeps_side) {
            return;
        }
        let both: Vec<_> = (0..self.width as u32).map(Some).collect();
        let join = |pair: usize| self.shuffle_vector(sources[pair], sources[pairs + pair], &both);
        *sources = (0..pairs).map(join).collect();
        picks.iter_mut().flatten().for_each(|pick| *pick = (pick.0 % pairs, pick.0 / pairs * half + pick.1));
    }

    pub fn prefetch(&self, address: &Held<'c>, distance: Value<'c>) {
        let Some(shape) = address.shape.regular() else { return };
        let line =
            |lane: usize| (self.base_of(shape, lane), shape.offset(lane).div_euclid(CACHE_LINE.into()));
        let lines: BTreeSet<(usize, i64)> = (0..self.gang.lanes).map(line).collect();
        let bases = self.bases(address, shape.per_row);
        for (base, line) in lines.into_iter().take(MAX_PREFETCHED_LINES) {
            let pointer =
                self.pointer(self.plus(self.add(bases[base], distance), line * i64::from(CACHE_LINE)));
            // For reading, into every level, of data.
            self.intrinsic(
                "llvm.prefetch",
                &[pointer.ty()],
                &[pointer, self.i32(0), self.i32(3), self.i32(1)],
            );
        }
    }

    pub fn masks_or_all(&self, mask: Option<&Held<'c>>) -> Parts<'c> {
        let all = || vec![self.vector_type(ir::Type::BOOL).all_ones(); self.chunks()];
        mask.map_or_else(all, |mask| self.vectors(mask))
    }
}
