//! Allocations. Each has mapped slack on both sides, because GPU programs often stray a little past
//! their buffers and a GPU lets them.

use std::alloc::Layout;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rosehip_device::{Address, Error, ErrorKind, MemoryKind, Result};

use crate::lock;
use crate::mapping::{HUGE_PAGE, Mapping, page_bytes};
use crate::slabs::Slabs;

const ALIGNMENT: usize = 256;
/// From this size on, an allocation is a mapping of its own, which faults once it is freed.
const LARGE: usize = 256 << 10;
/// Beyond this many, on all devices together, large allocations go into slabs.
const MOST_MAPPINGS: usize = 8192;
const SMALL_SLACK: usize = 1024;
const LARGE_SLACK: usize = 64 << 10;
/// Large buffers start at different distances into their huge page, so that kernels that sweep several
/// at once use different cache sets for each.
const STAGGER: usize = 4096 + 256;
const STAGGER_STEPS: usize = 16;

/// A small buffer has pages of its own, so that another process can be given it. It starts at one of this many places.
const SMALL_STAGGER_STEPS: usize = 8;

static MAPPINGS: AtomicUsize = AtomicUsize::new(0);
static SLABS: Mutex<Slabs> = Mutex::new(Slabs::new());

pub struct Memory {
    total: usize,
    used: AtomicUsize,
    allocations: AtomicUsize,
}

impl Memory {
    pub fn new(total: usize) -> Self {
        Self { total, used: AtomicUsize::new(0), allocations: AtomicUsize::new(0) }
    }

    pub fn available(&self) -> usize {
        self.total - self.used.load(Ordering::Relaxed)
    }

    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        self.charge(bytes)?;
        let address = if bytes >= LARGE { self.map(kind, bytes) } else { self.allocate_small(kind, bytes) };
        address.ok_or_else(|| {
            self.refund(bytes);
            exhausted(bytes)
        })
    }

    /// Pages are mapped lazily, so without this the system would promise more than it has.
    pub fn charge(&self, bytes: usize) -> Result<()> {
        let add = |used: usize| used.checked_add(bytes).filter(|&sum| sum <= self.total);
        self.used
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, add)
            .map(drop)
            .map_err(|_| exhausted(bytes))
    }

    pub fn refund(&self, bytes: usize) {
        self.used.fetch_sub(bytes, Ordering::Relaxed);
    }

    /// # Safety
    /// The arguments describe a live allocation from `allocate`, which nothing uses any more.
    pub unsafe fn free(&self, kind: MemoryKind, address: Address, bytes: usize) {
        if bytes < LARGE {
            let offset = if kind == MemoryKind::Device { address % page_bytes() } else { page_bytes() };
            // SAFETY: this is the block that `allocate_small` took.
            unsafe { std::alloc::dealloc((address - offset) as *mut u8, small_layout(offset, bytes)) };
        } else if !lock(&SLABS).give_back(address) {
            let end = (address + bytes + LARGE_SLACK).next_multiple_of(page_bytes());
            // SAFETY: this is the range that `map` leaked.
            drop(unsafe { Mapping::reclaim(address - address % HUGE_PAGE..end) });
            MAPPINGS.fetch_sub(1, Ordering::Relaxed);
        }
        self.refund(bytes);
    }

    fn allocate_small(&self, kind: MemoryKind, bytes: usize) -> Option<Address> {
        let step = self.allocations.fetch_add(1, Ordering::Relaxed) % SMALL_STAGGER_STEPS;
        let offset = (SMALL_SLACK + step * ALIGNMENT).next_multiple_of(alignment(kind));
        // SAFETY: the layout is not empty. Zeroing it makes small blocks behave as large ones do.
        let block = unsafe { std::alloc::alloc_zeroed(small_layout(offset, bytes)) };
        (!block.is_null()).then(|| block as Address + offset)
    }

    fn map(&self, kind: MemoryKind, bytes: usize) -> Option<Address> {
        let step = self.allocations.fetch_add(1, Ordering::Relaxed) % STAGGER_STEPS;
        let offset = LARGE_SLACK + (step * STAGGER).next_multiple_of(alignment(kind));
        let whole = offset + bytes + LARGE_SLACK;
        if MAPPINGS.load(Ordering::Relaxed) >= MOST_MAPPINGS {
            return Some(lock(&SLABS).take(whole)? + offset);
        }
        let mapping = Mapping::aligned(whole, HUGE_PAGE).ok()?;
        MAPPINGS.fetch_add(1, Ordering::Relaxed);
        mapping.prefer_huge_pages(true);
        Some(mapping.leak().start + offset)
    }
}

/// Programs expect pinned and managed memory to start a page.
fn alignment(kind: MemoryKind) -> usize {
    if kind == MemoryKind::Device { ALIGNMENT } else { page_bytes() }
}

/// The block for an allocation that starts `offset` bytes into it.
fn small_layout(offset: usize, bytes: usize) -> Layout {
    let layout = Layout::from_size_align(offset + bytes + SMALL_SLACK, page_bytes());
    layout.expect("the size is small and the alignment a power of two").pad_to_align()
}

fn exhausted(bytes: usize) -> Error {
    Error::new(ErrorKind::OutOfMemory, format!("no room for {bytes} bytes"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn allocations_are_aligned_counted_and_have_slack() {
        let memory = Memory::new(1 << 30);
        for kind in [MemoryKind::Device, MemoryKind::Pinned] {
            for bytes in [1, LARGE - 1, LARGE, 5 * HUGE_PAGE + 3] {
                let address = memory.allocate(kind, bytes).unwrap();
                assert_eq!(address % alignment(kind), 0);
                assert_eq!(memory.available(), (1 << 30) - bytes);
                // SAFETY: the slack is mapped, and the allocation is freed once.
                unsafe {
                    ((address - SMALL_SLACK) as *mut u8).write_bytes(7, bytes + 2 * SMALL_SLACK);
                    memory.free(kind, address, bytes);
                }
            }
        }
        assert_eq!(memory.available(), 1 << 30);
    }

    #[test]
    fn many_buffers_take_few_mappings_and_come_back_zeroed() {
        let memory = Memory::new(usize::MAX);
        let allocate = || memory.allocate(MemoryKind::Device, LARGE).unwrap();
        let mut addresses: Vec<Address> = (0..3 * MOST_MAPPINGS).map(|_| allocate()).collect();
        let mappings = std::fs::read_to_string("/proc/self/maps").unwrap().lines().count();
        assert!(mappings < MOST_MAPPINGS + 1000, "{mappings}");
        // SAFETY: each allocation is used within its bounds, and freed once.
        unsafe {
            let last = addresses.pop().unwrap();
            (last as *mut u8).write_bytes(7, LARGE);
            memory.free(MemoryKind::Device, last, LARGE);
            addresses.push(allocate());
            assert!(
                std::slice::from_raw_parts(addresses[addresses.len() - 1] as *const u8, LARGE) == [0; LARGE]
            );
            addresses.sort();
            assert!(addresses.windows(2).all(|pair| pair[0] + LARGE + 2 * LARGE_SLACK <= pair[1]));
            addresses.into_iter().for_each(|address| memory.free(MemoryKind::Device, address, LARGE));
        }
    }

    #[test]
    fn more_than_the_device_has_is_refused() {
        let memory = Memory::new(1 << 20);
        for bytes in [(1 << 20) + 1, usize::MAX] {
            assert_eq!(memory.allocate(MemoryKind::Device, bytes).unwrap_err().kind, ErrorKind::OutOfMemory);
        }
        assert_eq!(memory.available(), 1 << 20);
    }
}
