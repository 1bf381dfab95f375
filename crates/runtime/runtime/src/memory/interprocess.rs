//! Device memory that other processes use.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rosehip_device::Interprocess;
pub use rosehip_device::IpcHandle;

use super::PoolSharing;
use super::table::{self, Allocation, Kind, Owner};
use crate::{Address, Device, Error, Result, ensure, platform};

static EXPORTED: Mutex<BTreeMap<IpcHandle, Weak<Allocation>>> = Mutex::new(BTreeMap::new());
/// With how often the program has opened each.
static OPENED: Mutex<BTreeMap<IpcHandle, (Weak<Allocation>, usize)>> = Mutex::new(BTreeMap::new());

pub(super) fn sharer(device: &Device) -> Result<&dyn Interprocess> {
    device.backend().interprocess().ok_or(Error::NotSupported)
}

/// The handle of the whole allocation in which `address` lies. That is from a pool only if `is_pooled`.
pub fn export(address: Address, is_pooled: bool) -> Result<IpcHandle> {
    let allocation =
        table::find(address).filter(|found| found.kind == Kind::Device).ok_or(Error::InvalidValue)?;
    let bytes = match &allocation.owner {
        Owner::Program if !is_pooled => allocation.bytes,
        Owner::Pool(pool, block_bytes) if is_pooled && pool.sharing == PoolSharing::Exportable => {
            *block_bytes
        }
        _ => return Err(Error::InvalidValue),
    };
    let (sharer, mut exported) = (sharer(allocation.device())?, EXPORTED.lock());
    exported.retain(|_, known| known.strong_count() > 0);
    if let Some((&handle, _)) = exported.iter().find(|(_, known)| known.as_ptr() == Arc::as_ptr(&allocation))
    {
        return Ok(handle);
    }
    if !sharer.exports_in_place() {
        platform::wait_for_all(allocation.device())?;
    }
    let handle = sharer.export(allocation.address, bytes)?;
    exported.insert(handle, Arc::downgrade(&allocation));
    Ok(handle)
}

/// Only a pool's memory may be opened by its own process.
pub fn open(device: &Device, handle: &IpcHandle, is_pooled: bool) -> Result<Address> {
    ensure(
        is_pooled || EXPORTED.lock().get(handle).is_none_or(|own| own.strong_count() == 0),
        Error::InvalidContext,
    )?;
    let mut opened = OPENED.lock();
    opened.retain(|_, (known, _)| known.strong_count() > 0);
    if let Some((known, count)) = opened.get_mut(handle)
        && let Some(allocation) = known.upgrade()
    {
        *count += 1;
        return Ok(allocation.address);
    }
    let (address, bytes) = sharer(device)?.open(handle)?;
    let allocation =
        table::insert(Allocation::new(address, bytes, Kind::Device, Owner::OtherProcess, device.ordinal()));
    opened.insert(*handle, (Arc::downgrade(&allocation), 1));
    Ok(address)
}

pub fn close(address: Address) -> Result<()> {
    let mut opened = OPENED.lock();
    let is_there = |known: &Weak<Allocation>| known.upgrade().is_some_and(|known| known.address == address);
    let (_, count) = opened.values_mut().find(|(known, _)| is_there(known)).ok_or(Error::InvalidValue)?;
    *count = count.saturating_sub(1);
    if *count > 0 {
        return Ok(());
    }
    drop(opened);
    super::free(address)
}
