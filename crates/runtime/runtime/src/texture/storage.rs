//! Device memory that belongs to an array or a descriptor.

use rosehip_device::MemoryKind;

use crate::memory::{self, Allocation, Kind, Owner};
use crate::{Address, Device, Error, Result, ensure};

/// It is in the table of allocations, so copies are checked against it and a reset frees it.
pub(super) struct Storage {
    pub address: Address,
    /// Tells it from a later allocation at the same address.
    id: u64,
}

impl Storage {
    /// Unlike `hipMalloc`, this is allowed during a capture.
    pub fn new(device: &Device, bytes: usize) -> Result<Self> {
        device.check_fault()?;
        ensure(bytes <= device.properties().total_memory, Error::OutOfMemory)?;
        let address = device.backend().allocate(MemoryKind::Device, bytes)?;
        let allocation = Allocation::new(address, bytes, Kind::Device, Owner::Program, device.ordinal());
        let id = allocation.id;
        memory::insert(allocation);
        Ok(Self { address, id })
    }

    pub fn is_live(&self) -> bool {
        memory::find(self.address).is_some_and(|allocation| allocation.id == self.id)
    }

    /// Waits for the work that may use it. After a reset there is nothing left to do.
    pub fn free(&self) -> Result<()> {
        if self.is_live() { memory::free(self.address) } else { Ok(()) }
    }
}
