//! Memory: what is allocated, and the copies, fills and hints that act on it.

mod advice;
mod allocate;
mod copy;
mod fill;
pub mod interprocess;
pub mod mapped;
mod pool;
mod region;
mod table;

pub use advice::{Hint, Location, PageHints, Prefetch, advise, hints_of};
pub(crate) use allocate::release_all;
pub use allocate::{PITCH_ALIGNMENT, allocate, free, pitch_for, register, unregister};
pub use copy::{Direction, Transfer};
pub use fill::Fill;
pub use pool::{Pool, PoolSharing, PoolState, Pools, free_async};
pub use region::{ArrayMemory, MAX_PITCH, Region};
pub use rosehip_device::Extent;
pub use table::{Allocation, Kind, Owner, find, holding, insert, remove};

pub(crate) fn page_bytes() -> usize {
    // SAFETY: `sysconf` has no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Whether every page of a range of host memory is mapped.
pub fn is_mapped(address: crate::Address, bytes: usize) -> bool {
    let first_page = address - address % page_bytes();
    let Some(end) = address.checked_add(bytes) else { return false };
    // SAFETY: with `MS_ASYNC` the call changes nothing; it only fails on a hole in the range.
    unsafe { libc::msync(first_page as *mut libc::c_void, end - first_page, libc::MS_ASYNC) == 0 }
}
