//! Memory, events and pools between processes.

use std::os::fd::{BorrowedFd, IntoRawFd};

use rosehip_device::shared_file::{Purpose, SharedFile};
use rosehip_runtime::Event;
use rosehip_runtime::memory::interprocess::{self, IpcHandle};
use rosehip_runtime::memory::{Pool, PoolSharing};

use super::pool::{self, POOLS};
use crate::arguments::only_flags;
use crate::event::{self, EVENTS};
use crate::prelude::*;

/// An exported pool is only a token, since each of its allocations is exported in turn.
const POOL: Purpose = Purpose("pool");

/// Passed by value, as C passes a structure.
#[derive(Clone, Copy)]
#[repr(C)]
struct Handle(IpcHandle);

pub fn is_exportable(kinds: hipMemAllocationHandleType) -> Result<bool> {
    ensure(kinds <= hipMemHandleTypePosixFileDescriptor, Error::InvalidValue)
        .map(|()| kinds != hipMemHandleTypeNone)
}

/// Lends the descriptor that a caller passes in place of a pointer. Programs for HIP 6 pass its address, and some
/// leave junk in the upper half.
pub fn with_descriptor<T>(
    given: usize,
    kind: hipMemAllocationHandleType,
    work: impl FnOnce(BorrowedFd<'_>) -> Result<T>,
) -> Result<T> {
    let is_address = given > u32::MAX as usize && rosehip_runtime::memory::is_mapped(given, size_of::<i32>());
    let number = match is_address {
        // SAFETY: it is the caller's pointer.
        true => unsafe { Out::<i32>::at_address(given) }.as_input().read()?,
        false => given as i32,
    };
    ensure(number >= 0 && is_exportable(kind)?, Error::InvalidValue)?;
    // SAFETY: it is only passed to the system, which checks it.
    work(unsafe { BorrowedFd::borrow_raw(number) })
}

entry_points! {
    fn hipIpcGetMemHandle(handle: Out<IpcHandle>, address: Address) {
        handle.fill(|| interprocess::export(address, false))
    }

    fn hipIpcOpenMemHandle(pointer: Out<Address>, handle: Handle, flags: u32) {
        only_flags(flags, hipIpcMemLazyEnablePeerAccess)?;
        pointer.fill(|| interprocess::open(thread::device(), &handle.0, false))
    }

    fn hipIpcCloseMemHandle(address: Address) {
        interprocess::close(address)
    }

    fn hipIpcGetEventHandle(handle: Out<IpcHandle>, event: hipEvent_t) {
        ensure(!event.is_null(), Error::InvalidValue)?;
        handle.fill(|| event::resolve(event)?.export())
    }

    fn hipIpcOpenEventHandle(event: Out<hipEvent_t>, handle: Handle) {
        event.fill(|| Ok(EVENTS.insert(Event::open(thread::device(), &handle.0)?)))
    }

    fn hipMemPoolExportToShareableHandle(descriptor: Out<i32>, pool: hipMemPool_t, kind: hipMemAllocationHandleType, flags: u32) {
        only_flags(flags, 0)?;
        ensure(is_exportable(kind)? && pool::resolve(pool)?.sharing == PoolSharing::Exportable, Error::InvalidValue)?;
        let token = || SharedFile::new(POOL, 0)?.file().try_clone();
        descriptor.fill(|| token().map(IntoRawFd::into_raw_fd).map_err(|_| Error::OperatingSystem))
    }

    fn hipMemPoolImportFromShareableHandle(pool: Out<hipMemPool_t>, descriptor: usize, kind: hipMemAllocationHandleType, flags: u32) {
        only_flags(flags, 0)?;
        with_descriptor(descriptor, kind, |file| SharedFile::from_descriptor(POOL, file).map_err(|_| Error::InvalidValue))?;
        pool.fill(|| Ok(POOLS.insert(Pool::new(thread::device(), 0, PoolSharing::Imported))))
    }

    fn hipMemPoolExportPointer(handle: Out<IpcHandle>, address: Address) {
        handle.fill(|| interprocess::export(address, true))
    }

    fn hipMemPoolImportPointer(pointer: Out<Address>, pool: hipMemPool_t, handle: In<IpcHandle>) {
        let pool = pool::resolve(pool)?;
        ensure(pool.sharing == PoolSharing::Imported, Error::InvalidValue)?;
        pointer.fill(|| interprocess::open(pool.device(), &handle.read()?, true))
    }
}
