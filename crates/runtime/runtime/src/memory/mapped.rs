//! Virtual memory: ranges of addresses that the program reserves, and memory that it maps into them.

use std::collections::{BTreeMap, HashMap};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::Arc;

use parking_lot::Mutex;
pub use rosehip_device::Access;
use rosehip_device::{Chunk, VirtualMemory};

use super::table::{self, Allocation, Kind, Owner};
use crate::{Address, Device, Error, Result, ensure, platform};

/// By address: the size, and the device that reserved it. Holding this keeps mappings from changing.
static RESERVED: Mutex<BTreeMap<Address, (usize, &'static Device)>> = Mutex::new(BTreeMap::new());

/// Memory with no address of its own. It lasts while the program or a mapping holds it.
pub struct Physical {
    chunk: Box<dyn Chunk>,
    pub device: &'static Device,
    pub is_exportable: bool,
    /// How often the program holds its handle.
    pub references: Mutex<usize>,
}

pub struct Mapping {
    pub physical: Arc<Physical>,
    /// By the device's ordinal.
    grants: Mutex<HashMap<usize, Access>>,
}

fn mapper(device: &Device) -> Result<&dyn VirtualMemory> {
    device.backend().virtual_memory().ok_or(Error::NotSupported)
}

pub fn granularity(device: &Device) -> Result<usize> {
    Ok(mapper(device)?.granularity()?)
}

fn check_granules(device: &Device, bytes: usize, places: &[usize]) -> Result<()> {
    let unit = granularity(device)?;
    ensure(
        bytes != 0 && [bytes].iter().chain(places).all(|each| each.is_multiple_of(unit)),
        Error::InvalidValue,
    )
}

pub fn reserve(device: &'static Device, bytes: usize, alignment: usize, wish: Address) -> Result<Address> {
    check_granules(device, bytes, &[])?;
    ensure(alignment == 0 || alignment.is_power_of_two(), Error::InvalidValue)?;
    let address = mapper(device)?.reserve(bytes, alignment.max(1), wish)?;
    RESERVED.lock().insert(address, (bytes, device));
    Ok(address)
}

pub fn unreserve(address: Address, bytes: usize) -> Result<()> {
    let mut reserved = RESERVED.lock();
    let &(whole, device) = reserved.get(&address).ok_or(Error::InvalidValue)?;
    ensure(
        whole == bytes && table::overlapping(address, address + bytes - 1).is_none(),
        Error::InvalidValue,
    )?;
    reserved.remove(&address);
    Ok(mapper(device)?.unreserve(address, bytes)?)
}

impl Physical {
    pub fn create(device: &'static Device, bytes: usize, is_exportable: bool) -> Result<Arc<Self>> {
        check_granules(device, bytes, &[])?;
        Ok(Self::new(mapper(device)?.create(bytes, is_exportable)?, device, is_exportable))
    }

    pub fn import(device: &'static Device, file: BorrowedFd<'_>) -> Result<Arc<Self>> {
        Ok(Self::new(mapper(device)?.import(file)?, device, true))
    }

    fn new(chunk: Box<dyn Chunk>, device: &'static Device, is_exportable: bool) -> Arc<Self> {
        Arc::new(Self { chunk, device, is_exportable, references: Mutex::new(1) })
    }

    pub fn export(&self) -> Result<OwnedFd> {
        ensure(self.is_exportable, Error::InvalidValue)?;
        Ok(self.chunk.export()?)
    }

    pub fn map(self: Arc<Self>, address: Address, bytes: usize, offset: usize) -> Result<()> {
        check_granules(self.device, bytes, &[address, offset])?;
        let (reserved, end) = (RESERVED.lock(), address.checked_add(bytes).ok_or(Error::InvalidValue)?);
        // Neighbouring ranges may be mapped as one.
        let mut covered = address;
        while covered < end {
            let (start, &(whole, owner)) =
                reserved.range(..=covered).next_back().ok_or(Error::InvalidValue)?;
            ensure(start + whole > covered && owner.is_gpu() == self.device.is_gpu(), Error::InvalidValue)?;
            covered = start + whole;
        }
        ensure(table::overlapping(address, end - 1).is_none(), Error::InvalidValue)?;
        self.chunk.map(address, bytes, offset)?;
        let (device, mapping) = (self.device.ordinal(), Mapping { physical: self, grants: Mutex::default() });
        table::insert(Allocation::new(
            address,
            bytes,
            Kind::Device,
            Owner::Mapping(Arc::new(mapping)),
            device,
        ));
        Ok(())
    }
}

impl Mapping {
    pub fn access_of(&self, device: &Device) -> Access {
        self.grants.lock().get(&device.ordinal()).copied().unwrap_or_default()
    }

    /// The most that any device may do.
    pub(super) fn access(&self) -> Access {
        self.grants.lock().values().copied().max().unwrap_or_default()
    }
}

pub fn mapping_at(address: Address) -> Result<(Arc<Allocation>, Arc<Mapping>)> {
    let allocation = table::find(address).ok_or(Error::InvalidValue)?;
    let Owner::Mapping(mapping) = allocation.owner.clone() else { return Err(Error::InvalidValue) };
    Ok((allocation, mapping))
}

/// The whole mappings that make up a range.
fn mappings(address: Address, bytes: usize) -> Result<Vec<(Arc<Allocation>, Arc<Mapping>)>> {
    ensure(bytes != 0, Error::InvalidValue)?;
    let (mut found, mut done) = (Vec::new(), 0);
    while done < bytes {
        let (allocation, mapping) = mapping_at(address + done)?;
        ensure(
            allocation.address == address + done && allocation.bytes <= bytes - done,
            Error::InvalidValue,
        )?;
        done += allocation.bytes;
        found.push((allocation, mapping));
    }
    Ok(found)
}

pub fn set_access(device: &Device, address: Address, bytes: usize, access: Access) -> Result<()> {
    let _unchanging = RESERVED.lock();
    for (allocation, mapping) in mappings(address, bytes)? {
        ensure(device.is_gpu() == mapping.physical.device.is_gpu(), Error::InvalidDevice)?;
        mapping.grants.lock().insert(device.ordinal(), access);
        // The CPU's devices share one address space.
        let access = if device.is_gpu() { access } else { mapping.access() };
        mapper(device)?.set_access(allocation.address, allocation.bytes, access)?;
    }
    Ok(())
}

/// Waits for all devices, since any of them may be using the memory.
pub fn unmap(address: Address, bytes: usize) -> Result<()> {
    platform::wait_for_all(mapping_at(address)?.0.device())?;
    let _unchanging = RESERVED.lock();
    for (allocation, mapping) in mappings(address, bytes)? {
        table::remove(allocation.address);
        mapper(mapping.physical.device)?.unmap(allocation.address, allocation.bytes)?;
    }
    Ok(())
}
