//! Copies and fills, which can race with other queues' work and which pass on what is unwritten.

use std::ops::Range;
use std::sync::Arc;

use rosehip_code_object::cpu_abi::check::UNNUMBERED_SITE;
use rosehip_device::{Address, Copy, Extent, Fill, Strided};

use super::explain::Reporter;
use super::{Footprint, Turn};
use crate::Checker;
use crate::backtrace::Backtrace;
use crate::memory::{Allocation, Caller, Record, Shadow};
use crate::order::{Clock, Distance, Operation, Viewpoint, Work};

pub fn copy(checker: &'static Checker, operation: Arc<Operation>, copy: &Copy) {
    let mut transfer = Transfer::new(checker, operation);
    for (to, from) in rows(copy.to, copy.extent).zip(rows(copy.from, copy.extent)) {
        let source = transfer.access(from.clone(), false);
        let unwritten = source.iter().flat_map(|(shadow, range)| unwritten_bytes(shadow, range.clone()));
        let unwritten = merged(unwritten.map(|address| address - from.start + to.start));
        if let Some((shadow, range)) = transfer.access(to, true) {
            let pieces = unwritten.into_iter().map(|piece| piece.start..piece.end.min(range.end));
            pieces
                .filter(|piece| !piece.is_empty())
                .flat_map(|piece| shadow.words(piece))
                .for_each(|word| word.mark_unwritten());
        }
    }
}

pub fn fill(checker: &'static Checker, operation: Arc<Operation>, fill: &Fill) {
    let mut transfer = Transfer::new(checker, operation);
    rows(fill.to, fill.extent).for_each(|row| drop(transfer.access(row, true)));
}

/// Work that the free is not ordered after uses freed memory, even if it happened to run first.
pub fn free_in_order(checker: &'static Checker, callback: Arc<Operation>, address: Address) {
    let (found, caller) = (checker.allocations.find(address), Caller::Host(callback.work.call()));
    let Transfer { mut view, mut reporter, .. } = Transfer::new(checker, callback);
    checker.allocations.free(address, caller);
    let Some((allocation, Some(shadow))) = found.filter(|_| view.settled_time == 0) else { return };
    for record in shadow.words(allocation.range.clone()).flat_map(|word| word.history.records()) {
        let owner = view.owner_of(record.tick());
        if view.distance(0, owner, record.thread(), record.tick()) != Distance::Ordered {
            reporter.unordered_free(&view, &allocation, record);
        }
    }
}

/// The host may spin on a flag, so it counts as atomic.
pub fn host_access(checker: &'static Checker, address: Address, writes: bool, place: Backtrace) {
    let Some((allocation, Some(shadow))) = checker.allocations.find(address) else { return };
    let running =
        checker.timeline.begin(checker.timeline.new_queue(), &mut Clock::default(), Work::Host(place));
    let Transfer { mut view, mut reporter, .. } = Transfer::new(checker, running.operation.clone());
    let record = Record::new(view.now, UNNUMBERED_SITE, 0, writes, true);
    for word in shadow.words(address..allocation.range.end.min(address + 1)).filter(|word| word.bytes != 0) {
        let mut race = None;
        word.history.add(&mut view, record.to_bytes(word.bytes), false, |other, _| race = Some(other));
        race.into_iter()
            .for_each(|other| reporter.transfer_race(&view, &allocation, address, [record, other]));
    }
}

pub(super) fn rows(memory: Strided, extent: Extent) -> impl Iterator<Item = Range<Address>> {
    let slices = (0..extent.slices).map(move |slice| memory.address + slice * memory.slice_pitch);
    let starts =
        slices.flat_map(move |slice| (0..extent.rows).map(move |row| slice + row * memory.row_pitch));
    starts.map(move |start| start..start + extent.row_bytes)
}

pub(super) fn unwritten_bytes(shadow: &Shadow, range: Range<Address>) -> impl Iterator<Item = Address> {
    let words = (!shadow.is_written(range.clone()))
        .then(|| shadow.words(range))
        .into_iter()
        .flatten()
        .map(|word| (word.address, word.unwritten()));
    words.flat_map(|(address, bytes)| {
        rosehip_cpu_device::lanes_in(bytes.into()).map(move |byte| address + byte)
    })
}

fn merged(addresses: impl Iterator<Item = Address>) -> Vec<Range<Address>> {
    let mut ranges: Vec<Range<Address>> = Vec::new();
    for address in addresses {
        match ranges.last_mut() {
            Some(last) if last.end == address => last.end += 1,
            _ => ranges.push(address..address + 1),
        }
    }
    ranges
}

pub(super) struct Transfer {
    checker: &'static Checker,
    pub view: Viewpoint,
    pub reporter: Reporter,
    turn: Option<Turn<'static>>,
}

impl Transfer {
    pub fn new(checker: &'static Checker, operation: Arc<Operation>) -> Self {
        let mut view = Viewpoint::new(checker, operation, 1, 1);
        view.start_block(0);
        checker.deferred.catch_up(checker, &view);
        let turn = checker.deferred.turn(checker, &view.operation);
        Self { checker, view, reporter: Reporter::new(checker), turn }
    }

    /// Returns the shadow of the row and the part that it covers. Pageable memory has none.
    pub fn access(&mut self, row: Range<Address>, writes: bool) -> Option<(Arc<Shadow>, Range<Address>)> {
        let (allocation, shadow): (Arc<Allocation>, _) = self.checker.allocations.find(row.start)?;
        let row = row.start..row.end.min(allocation.range.end);
        let Some(shadow) = shadow else {
            self.reporter.transfer_after_free(&self.view, &allocation);
            return None;
        };
        if let Some(turn) = &mut self.turn {
            turn.add(Footprint { range: row.clone(), site: UNNUMBERED_SITE, writes, atomic: false });
            if writes {
                shadow.mark_written(row.clone());
            }
            return Some((shadow, row));
        }
        let record = Record::new(self.view.now, UNNUMBERED_SITE, 0, writes, false);
        if shadow.add_quickly(&row, &self.view, record, false) {
            return Some((shadow, row));
        }
        for word in shadow.words(row.clone()).filter(|word| word.bytes != 0) {
            if writes {
                word.mark_written();
            }
            let mut race = None;
            word.history
                .add(&mut self.view, record.to_bytes(word.bytes), false, |other, _| race = Some(other));
            if let Some(other) = race {
                self.reporter.transfer_race(&self.view, &allocation, word.address, [record, other]);
            }
        }
        Some((shadow, row))
    }
}
