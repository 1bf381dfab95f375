//! Allocating, registering and freeing, with no stream involved.

use std::sync::Arc;

use rosehip_device::{HostRange, MemoryKind};

use super::interprocess::sharer;
use super::table::{self, Allocation, Kind, Owner};
use crate::{Address, Device, Error, Result, ensure, graph, platform};

/// Rows of pitched memory start at multiples of this.
pub const PITCH_ALIGNMENT: usize = 256;

/// No bytes give the null address.
pub fn allocate(device: &Device, kind: MemoryKind, bytes: usize, flags: u32) -> Result<Address> {
    graph::check_unsafe_call()?;
    if bytes == 0 {
        return Ok(0);
    }
    let device = if kind == MemoryKind::Device { device } else { host_memory_keeper(device) };
    let address = obtain(device, kind, bytes)?;
    let kind = match kind {
        MemoryKind::Device => Kind::Device,
        MemoryKind::Pinned => Kind::Pinned,
        MemoryKind::Managed => Kind::Managed,
    };
    let mut allocation = Allocation::new(address, bytes, kind, Owner::Program, device.ordinal());
    allocation.flags = flags;
    table::insert(allocation);
    Ok(address)
}

/// The CPU reaches any host memory, but a GPU only what its driver has set up.
fn host_memory_keeper(current: &Device) -> &Device {
    [current].into_iter().chain(platform::devices()).find(|device| device.is_gpu()).unwrap_or(current)
}

/// Gets memory from the device, at the expense of what its pools have set aside if need be.
pub(super) fn obtain(device: &Device, kind: MemoryKind, bytes: usize) -> Result<Address> {
    device.check_fault()?;
    // Beyond any address space, and so large that rounding it up could overflow.
    ensure(bytes < 1 << 56, Error::OutOfMemory)?;
    let backend = device.backend();
    backend.allocate(kind, bytes).or_else(|_| {
        device.pools.release_unused();
        Ok(backend.allocate(kind, bytes)?)
    })
}

pub fn pitch_for(row_bytes: usize) -> Result<usize> {
    row_bytes.checked_next_multiple_of(PITCH_ALIGNMENT).ok_or(Error::OutOfMemory)
}

/// The allocation that the program may free through `address`.
pub(super) fn freeable(address: Address) -> Result<Arc<Allocation>> {
    table::find(address)
        .filter(|found| found.address == address)
        .filter(|found| {
            !matches!(found.kind, Kind::Registered(_))
                && !matches!(found.owner, Owner::Module | Owner::Mapping(_))
        })
        .ok_or(Error::InvalidValue)
}

/// Waits for all devices, since any of them may be using the memory.
pub fn free(address: Address) -> Result<()> {
    graph::check_unsafe_call()?;
    if address == 0 {
        return Ok(());
    }
    retire(&*freeable(address)?, Error::InvalidValue)
}

fn retire(allocation: &Allocation, if_gone: Error) -> Result<()> {
    platform::wait_for_all(allocation.device())?;
    release(&*table::remove(allocation.address).ok_or(if_gone)?)
}

/// Hands back memory that is out of the table and that no work uses.
pub(super) fn release(allocation: &Allocation) -> Result<()> {
    let backend = allocation.device().backend();
    let free = |kind: MemoryKind| Ok(backend.free(kind, allocation.address, allocation.bytes)?);
    match (&allocation.owner, allocation.kind) {
        (Owner::Module | Owner::Lender | Owner::Mapping(_), _) => Ok(()),
        (Owner::OtherProcess, _) => {
            Ok(sharer(allocation.device())?.close(allocation.address, allocation.bytes)?)
        }
        (Owner::Pool(pool, block_bytes), _) => pool.release_block(allocation, *block_bytes),
        (Owner::Program, Kind::Device) => free(MemoryKind::Device),
        (Owner::Program, Kind::Pinned) => free(MemoryKind::Pinned),
        (Owner::Program, Kind::Managed) => free(MemoryKind::Managed),
        (Owner::Program, Kind::Registered(_)) => Ok(backend.unregister_host(allocation.address)?),
    }
}

/// For a reset. A device that has faulted may refuse to free, but the reset takes the memory anyway.
pub(crate) fn release_all(device: &Device) {
    let doomed = |allocation: &Allocation| {
        allocation.device == device.ordinal()
            && !matches!(allocation.owner, Owner::Module | Owner::Mapping(_))
    };
    for allocation in table::remove_all(doomed) {
        let _ = release(&allocation);
    }
}

pub fn register(device: &Device, address: Address, bytes: usize, flags: u32, range: HostRange) -> Result<()> {
    graph::check_unsafe_call()?;
    ensure(address != 0 && bytes != 0 && super::is_mapped(address, bytes), Error::InvalidValue)?;
    // As on AMD's runtime, a program may free a buffer without unregistering it, and get it again.
    if registered_at(address).is_ok() {
        unregister(address)?;
    }
    if let Some(known) = table::overlapping(address, address + bytes - 1) {
        let is_registered = matches!(known.kind, Kind::Registered(_));
        return Err(if is_registered { Error::HostMemoryAlreadyRegistered } else { Error::InvalidValue });
    }
    let device = host_memory_keeper(device);
    let kind = Kind::Registered(device.backend().register_host(address, bytes, range)?);
    let mut allocation = Allocation::new(address, bytes, kind, Owner::Program, device.ordinal());
    allocation.flags = flags;
    table::insert(allocation);
    Ok(())
}

pub fn unregister(address: Address) -> Result<()> {
    graph::check_unsafe_call()?;
    ensure(address != 0, Error::InvalidValue)?;
    retire(&*registered_at(address)?, Error::HostMemoryNotRegistered)
}

fn registered_at(address: Address) -> Result<Arc<Allocation>> {
    table::find(address)
        .filter(|found| found.address == address && matches!(found.kind, Kind::Registered(_)))
        .ok_or(Error::HostMemoryNotRegistered)
}
