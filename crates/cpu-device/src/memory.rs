//! Allocations. Each has mapped slack on both sides, because GPU programs often stray a little past
//! their buffers and a GPU lets them.

use std::alloc::Layout;
use std::sync::atomic::{AtomicUsize, Ordering};

use rosehip_device::{Address, Error, ErrorKind, MemoryKind, Result};

use crate::mapping::{Mapping, page_bytes};

const ALIGNMENT: usize = 256;
const HUGE_PAGE: usize = 2 << 20;
/// From this size on, an allocation is a mapping of its own.
const LARGE: usize = 256 << 10;
const SMALL_SLACK: usize = 1024;
const LARGE_SLACK: usize = 64 << 10;
/// Large buffers start at different distances into their huge page, so that kernels that sweep several
/// at once use different cache sets for each.
const STAGGER: usize = 4096 + 256;
const STAGGER_STEPS: usize = 16;

pub struct Memory {
    total: usize,
    used: AtomicUsize,
    large_allocations: AtomicUsize,
}

impl Memory {
    pub fn new(total: usize) -> Self {
        Self { total, used: AtomicUsize::new(0), large_allocations: AtomicUsize::new(0) }
    }

    pub fn available(&self) -> usize {
        self.total - self.used.load(Ordering::Relaxed)
    }

    pub fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        // Pages are mapped lazily, so without this the system would promise more than it has.
        let reserve = |used: usize| used.checked_add(bytes).filter(|&sum| sum <= self.total);
        let exhausted = || Error::new(ErrorKind::OutOfMemory, format!("no room for {bytes} bytes"));
        self.used.fetch_update(Ordering::Relaxed, Ordering::Relaxed, reserve).map_err(|_| exhausted())?;
        let address = if bytes >= LARGE { self.map(kind, bytes) } else { allocate_small(kind, bytes) };
        address.ok_or_else(|| {
            self.used.fetch_sub(bytes, Ordering::Relaxed);
            exhausted()
        })
    }

    /// # Safety
    /// The arguments describe a live allocation from `allocate`, which nothing uses any more.
    pub unsafe fn free(&self, kind: MemoryKind, address: Address, bytes: usize) {
        if bytes >= LARGE {
            let end = (address + bytes + LARGE_SLACK).next_multiple_of(page_bytes());
            // SAFETY: this is the range that `map` leaked.
            drop(unsafe { Mapping::reclaim(address - address % HUGE_PAGE..end) });
        } else {
            let (layout, offset) = small_layout(kind, bytes);
            // SAFETY: this is the block that `allocate_small` took.
            unsafe { std::alloc::dealloc((address - offset) as *mut u8, layout) };
        }
        self.used.fetch_sub(bytes, Ordering::Relaxed);
    }

    fn map(&self, kind: MemoryKind, bytes: usize) -> Option<Address> {
        let step = self.large_allocations.fetch_add(1, Ordering::Relaxed) % STAGGER_STEPS;
        let offset = LARGE_SLACK + (step * STAGGER).next_multiple_of(alignment(kind));
        let mapping = Mapping::aligned(offset + bytes + LARGE_SLACK, HUGE_PAGE).ok()?;
        mapping.prefer_huge_pages(true);
        Some(mapping.leak().start + offset)
    }
}

/// Programs expect pinned and managed memory to start a page.
fn alignment(kind: MemoryKind) -> usize {
    if kind == MemoryKind::Device { ALIGNMENT } else { page_bytes() }
}

/// The block to ask for, and where the allocation starts in it.
fn small_layout(kind: MemoryKind, bytes: usize) -> (Layout, usize) {
    let offset = SMALL_SLACK.next_multiple_of(alignment(kind));
    let layout = Layout::from_size_align(offset + bytes + SMALL_SLACK, alignment(kind));
    (layout.expect("the size is small and the alignment a power of two"), offset)
}

fn allocate_small(kind: MemoryKind, bytes: usize) -> Option<Address> {
    let (layout, offset) = small_layout(kind, bytes);
    // SAFETY: the layout is not empty. Zeroing it makes small blocks behave as large ones do.
    let block = unsafe { std::alloc::alloc_zeroed(layout) };
    (!block.is_null()).then(|| block as Address + offset)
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
    fn more_than_the_device_has_is_refused() {
        let memory = Memory::new(1 << 20);
        for bytes in [(1 << 20) + 1, usize::MAX] {
            assert_eq!(memory.allocate(MemoryKind::Device, bytes).unwrap_err().kind, ErrorKind::OutOfMemory);
        }
        assert_eq!(memory.available(), 1 << 20);
    }
}
