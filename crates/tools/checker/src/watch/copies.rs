//! A block's `cp.async` copies that no wait has covered yet.

use std::collections::HashMap;
use std::ops::Range;

use rosehip_code_object::cpu_abi::check::Site;
use rosehip_device::Address;

use crate::memory::WORD;

/// Each counts groups from the block's start.
#[derive(Clone, Copy, Default)]
struct Groups {
    committed: usize,
    arrived: usize,
    /// Where it is copying now.
    site: Option<*const Site>,
}

#[derive(Clone, Copy)]
pub struct Pending {
    pub thread: u32,
    pub site: *const Site,
    group: usize,
}

#[derive(Default)]
pub struct Copies {
    threads: HashMap<u32, Groups>,
    /// By word of shared memory.
    pending: HashMap<usize, Pending>,
}

impl Copies {
    #[inline]
    pub fn are_in_use(&self) -> bool {
        !self.threads.is_empty()
    }

    pub fn clear(&mut self) {
        self.threads.clear();
        self.pending.clear();
    }

    pub fn set_site(&mut self, thread: u32, site: Option<*const Site>) {
        self.threads.entry(thread).or_default().site = site;
    }

    pub fn commit(&mut self, thread: u32) {
        self.threads.entry(thread).or_default().committed += 1;
    }

    pub fn wait(&mut self, thread: u32, groups_left: usize) {
        let own = self.threads.entry(thread).or_default();
        own.arrived = own.arrived.max(own.committed.saturating_sub(groups_left));
    }

    /// For a read of shared memory, returns a copy to it that may not have arrived.
    pub fn access(&mut self, thread: u32, range: &Range<Address>, writes: bool) -> Option<Pending> {
        let words = range.start / WORD..range.end.div_ceil(WORD);
        if let Some(&Groups { committed: group, site: Some(site), .. }) =
            self.threads.get(&thread).filter(|_| writes)
        {
            self.pending.extend(words.map(|word| (word, Pending { thread, site, group })));
            return None;
        }
        let mut copies = words.filter(|_| !writes).filter_map(|word| self.pending.get(&word));
        copies.find(|copy| copy.group >= self.threads[&copy.thread].arrived).copied()
    }
}
