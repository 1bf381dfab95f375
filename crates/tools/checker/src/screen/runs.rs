//! Takes a gang's active lanes in runs that follow each other in memory.

use std::ops::Range;

use rosehip_code_object::cpu_abi::check::{Probe, Site};
use rosehip_cpu_device::lanes_in;
use rosehip_device::Address;

use super::tags::Run;
use crate::memory::WORD;

pub struct Runs<'a> {
    addresses: &'a [Address],
    /// Those that are left.
    lanes: u64,
    bytes: usize,
    /// So many lanes at a time are known to follow each other.
    known: usize,
    first_thread: u64,
    flags: u32,
}

impl<'a> Runs<'a> {
    #[inline(always)]
    pub fn new(probe: &Probe, site: &Site, addresses: &'a [Address], lanes: u64) -> Self {
        let (bytes, known) = (probe.bytes as usize, probe.consecutive as usize);
        Self {
            addresses,
            lanes,
            bytes,
            known,
            first_thread: (probe.gang * probe.width).into(),
            flags: site.flags,
        }
    }

    /// From the lowest byte to the highest, unless some address is misaligned or the bytes wrap round.
    #[inline(always)]
    pub fn hull(&self, alignment: usize) -> Option<Range<Address>> {
        let ends =
            [self.lanes.trailing_zeros(), self.lanes.ilog2()].map(|lane| self.addresses[lane as usize]);
        let take = |(low, high, bits): (usize, usize, usize), address: usize| {
            (low.min(address), high.max(address), bits | address)
        };
        let (low, high, bits) = if self.known == self.addresses.len() {
            (ends[0], ends[1], ends[0] | self.bytes)
        } else if self.lanes == u64::MAX >> (64 - self.addresses.len()) {
            self.addresses.iter().copied().fold((usize::MAX, 0, 0), take)
        } else {
            lanes_in(self.lanes).map(|lane| self.addresses[lane]).fold((usize::MAX, 0, 0), take)
        };
        (bits & (alignment - 1) == 0 && low <= high).then_some(low..high.checked_add(self.bytes)?)
    }
}

impl Runs<'_> {
    /// Each lane alone, if all access one word and few are likely to follow each other.
    #[inline(always)]
    pub fn scattered(&self, hull: &Range<Address>, alignment: u32) -> Option<impl Iterator<Item = Run>> {
        let is_scattered = self.known == 1 && hull.len() != WORD * self.lanes.count_ones() as usize;
        let run = |lane: usize| {
            let (start, first_thread) = (self.addresses[lane] / WORD * WORD, self.first_thread + lane as u64);
            Run { range: start..start + WORD, bytes: WORD, first_thread, flags: self.flags }
        };
        (is_scattered && self.bytes == WORD && alignment as usize >= WORD)
            .then(|| lanes_in(self.lanes).map(run))
    }
}

impl Iterator for Runs<'_> {
    type Item = Run;

    #[inline(always)]
    fn next(&mut self) -> Option<Run> {
        let first = (self.lanes != 0).then(|| self.lanes.trailing_zeros() as usize)?;
        let (start, bytes, mut end) = (self.addresses[first], self.bytes, first + 1);
        let follows = |lane: usize| self.addresses.get(lane) == Some(&(start + (lane - first) * bytes));
        if follows(end) && Run::suits(start, bytes) {
            let last = first + (self.lanes >> first).trailing_ones() as usize;
            end = if self.known >= last { last } else { end.next_multiple_of(self.known).min(last) };
            while end < last && follows(end) {
                end = (end + self.known).min(last);
            }
        }
        self.lanes &= u64::MAX.unbounded_shl(end as u32);
        let (range, first_thread) = (start..start + (end - first) * bytes, self.first_thread + first as u64);
        Some(Run { range, bytes, first_thread, flags: self.flags })
    }
}
