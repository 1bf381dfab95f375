//! The accesses of operations that ran alone. They race with nothing so far, so they stay as ranges, and enter
//! the words' histories only if an operation starts that is not ordered after them.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard};

use rosehip_cpu_device::lock;
use rosehip_device::Address;

use crate::Checker;
use crate::memory::Record;
use crate::order::{Clock, Operation, Viewpoint};

pub struct Footprint {
    /// Within one allocation.
    pub range: Range<Address>,
    pub site: u32,
    pub writes: bool,
    pub atomic: bool,
}

type List = Vec<(Arc<Operation>, Footprint)>;

#[derive(Default)]
pub struct Deferred(Mutex<List>);

/// While it lasts, no other operation gets as far as touching memory.
pub struct Turn<'a> {
    list: MutexGuard<'a, List>,
    operation: Arc<Operation>,
}

impl Turn<'_> {
    pub fn add(&mut self, footprint: Footprint) {
        self.list.push((self.operation.clone(), footprint));
    }
}

impl Deferred {
    /// For an operation that has started, if it is still alone.
    pub fn turn(&self, checker: &Checker, operation: &Arc<Operation>) -> Option<Turn<'_>> {
        let list = lock(&self.0);
        checker.timeline.is_alone(operation).then(|| Turn { list, operation: operation.clone() })
    }

    /// Makes the histories hold all that could race with the operation that `view` belongs to.
    pub fn catch_up(&self, checker: &'static Checker, view: &Viewpoint) {
        if view.settled_time != 0 {
            return;
        }
        let mut list = lock(&self.0);
        for (operation, footprint) in list.extract_if(.., |(operation, _)| {
            operation.id != view.operation.id && !view.earlier.covers(operation)
        }) {
            let Some((_, Some(shadow))) = checker.allocations.find(footprint.range.start) else { continue };
            let mut own = Viewpoint::new(checker, operation, 1, 1);
            own.start_block(0);
            let record = Record::new(own.now, footprint.site, 0, footprint.writes, footprint.atomic);
            for word in shadow.words(shadow.clamp(footprint.range)).filter(|word| word.bytes != 0) {
                word.history.add(&mut own, record.to_bytes(word.bytes), false, |_, _| {});
            }
        }
    }

    /// All later operations are ordered after what the host has seen finish. It need not wait to tidy up.
    pub fn forget(&self, finished: &Clock) {
        if let Ok(mut list) = self.0.try_lock() {
            list.retain(|(operation, _)| !finished.covers(operation));
        }
    }
}
