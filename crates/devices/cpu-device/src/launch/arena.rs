//! The memory in which a block runs. Each thread keeps its arenas from launch to launch.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use corosensei::stack::{Stack, StackPointer};
use rosehip_code_object::cpu_abi::{SHARED_ALIGNMENT, SHARED_PADDING};
use rosehip_device::{Address, Result};

use super::strands::Strands;
use super::threads::Threads;
use crate::mapping::{Mapping, page_bytes};
use crate::threading::PerThread;

const GUARD_BYTES: usize = 64 << 10;
/// Each guard splits a mapping in two, and Linux allows a process 65,530 in all. Fibres past this many
/// guards go without.
const GUARD_BUDGET: usize = 16 << 10;
/// Neighbouring stacks start this far apart within their pages, to spread them over the cache's sets.
const STACK_STAGGER: usize = 320;
const ARENAS_KEPT: usize = 64;

static GUARDS: AtomicUsize = AtomicUsize::new(0);

/// Stacks of one size, in one mapping, each above a guard.
pub struct Stacks {
    mapping: Mapping,
    count: usize,
    stride: usize,
    guards: usize,
}

impl Stacks {
    /// Keeps the stacks in `slot` if they will do.
    pub fn provide(slot: &mut Option<Self>, count: usize, bytes: usize) -> Result<&Self> {
        let stride = bytes.next_multiple_of(2 * GUARD_BYTES) + GUARD_BYTES + page_bytes();
        slot.take_if(|stacks| stacks.count < count || stacks.stride < stride);
        match slot {
            Some(stacks) => Ok(stacks),
            None => Ok(slot.insert(Self::new(count, stride)?)),
        }
    }

    fn new(count: usize, stride: usize) -> Result<Self> {
        let mapping = Mapping::new(count.saturating_mul(stride))?;
        mapping.prefer_huge_pages(false);
        let guards = if GUARDS.load(Ordering::Relaxed) + count <= GUARD_BUDGET { count } else { 1 };
        GUARDS.fetch_add(guards, Ordering::Relaxed);
        let stacks = Self { mapping, count, stride, guards };
        for start in stacks.mapping.range().step_by(stride).take(guards) {
            stacks.mapping.guard(start..start + GUARD_BYTES)?;
        }
        Ok(stacks)
    }

    pub fn get(&self, index: usize) -> StackRange {
        assert!(index < self.count);
        let start = self.mapping.range().start + index * self.stride;
        StackRange(start..start + self.stride - index * STACK_STAGGER % page_bytes())
    }

    pub fn range(&self) -> Range<Address> {
        self.mapping.range()
    }

    pub fn is_guard(&self, address: Address) -> bool {
        let range = self.mapping.range();
        range.contains(&address) && (address - range.start) % self.stride < GUARD_BYTES
    }
}

impl Drop for Stacks {
    fn drop(&mut self) {
        GUARDS.fetch_sub(self.guards, Ordering::Relaxed);
    }
}

/// One of some [`Stacks`], which must outlive the coroutine that runs on it.
pub struct StackRange(pub Range<Address>);

// SAFETY: the range is mapped and aligned, and starts with its guard.
unsafe impl Stack for StackRange {
    fn base(&self) -> StackPointer {
        StackPointer::new(self.0.end).expect("mappings are not at null")
    }

    fn limit(&self) -> StackPointer {
        StackPointer::new(self.0.start).expect("mappings are not at null")
    }
}

#[derive(Default)]
pub struct Arena {
    pub stack: Option<Stacks>,
    /// Or the one stack of vector code that may wait.
    pub fibre_stacks: Option<Stacks>,
    pub threads: Threads,
    pub strands: Strands,
    shared: Option<Mapping>,
    populated_bytes: usize,
}

#[allow(clippy::vec_box, reason = "an arena moves in and out at each launch")]
static SPARE: PerThread<RefCell<Vec<Box<Arena>>>> = PerThread::new(RefCell::default);

impl Arena {
    pub fn take() -> Box<Self> {
        SPARE.with(|spare| spare.borrow_mut().pop()).flatten().unwrap_or_default()
    }

    pub fn give_back(self: Box<Self>) {
        SPARE.with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < ARENAS_KEPT {
                spare.push(self);
            }
        });
    }

    /// Shared memory, with its padding mapped and a guard on each side of that. The first `used` bytes are made fast.
    pub fn shared_memory(&mut self, bytes: usize, used: usize) -> Result<*mut u8> {
        const { assert!(SHARED_PADDING.is_multiple_of(SHARED_ALIGNMENT)) };
        let needed = (bytes + 2 * SHARED_PADDING).next_multiple_of(GUARD_BYTES) + 2 * GUARD_BYTES;
        let mapping = match self.shared.take().filter(|mapping| mapping.range().len() >= needed) {
            Some(mapping) => mapping,
            None => {
                let mapping = Mapping::new(needed)?;
                let Range { start, end } = mapping.range();
                mapping.guard(start..start + GUARD_BYTES)?;
                mapping.guard(end - GUARD_BYTES..end)?;
                self.populated_bytes = 0;
                mapping
            }
        };
        if used > self.populated_bytes {
            // Masked-off lanes never fault a page in, and each access that hangs over an absent one
            // costs hundreds of cycles.
            let start = mapping.range().start + GUARD_BYTES;
            mapping.populate(start..start + (used + 2 * SHARED_PADDING).next_multiple_of(page_bytes()));
            self.populated_bytes = used;
        }
        Ok((self.shared.insert(mapping).range().start + GUARD_BYTES + SHARED_PADDING) as *mut u8)
    }
}
