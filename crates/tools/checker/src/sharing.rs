//! Memory that is mapped or shared. Another address or another process can write it unseen, as the host can write
//! registered memory, so it is treated as that is.

use std::os::fd::BorrowedFd;

use rosehip_device::{Access, Address, Chunk, Interprocess, IpcHandle, Result, VirtualMemory};

use crate::device::{CheckedDevice, caller};
use crate::memory::Origin;

impl CheckedDevice {
    fn mapper(&self) -> &dyn VirtualMemory {
        self.backend.virtual_memory().expect("the CPU device maps memory")
    }

    fn sharer(&self) -> &dyn Interprocess {
        self.backend.interprocess().expect("the CPU device shares memory")
    }
}

impl VirtualMemory for CheckedDevice {
    fn granularity(&self) -> Result<usize> {
        self.mapper().granularity()
    }

    /// The whole range is one allocation, since a pointer may cross from one mapping to the next.
    fn reserve(&self, bytes: usize, alignment: usize, wish: Address) -> Result<Address> {
        let address = self.mapper().reserve(bytes, alignment, wish)?;
        let adopted = self.checker.allocations.adopt(Origin::Registered, address, bytes, caller());
        adopted.inspect_err(|_| _ = self.mapper().unreserve(address, bytes)).map(|()| address)
    }

    fn unreserve(&self, address: Address, bytes: usize) -> Result<()> {
        self.checker.allocations.disown(address);
        self.mapper().unreserve(address, bytes)
    }

    fn create(&self, bytes: usize, is_exportable: bool) -> Result<Box<dyn Chunk>> {
        self.mapper().create(bytes, is_exportable)
    }

    fn import(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Chunk>> {
        self.mapper().import(file)
    }

    fn set_access(&self, address: Address, bytes: usize, access: Access) -> Result<()> {
        self.mapper().set_access(address, bytes, access)
    }

    fn unmap(&self, address: Address, bytes: usize) -> Result<()> {
        self.mapper().unmap(address, bytes)
    }
}

impl Interprocess for CheckedDevice {
    fn export(&self, address: Address, bytes: usize) -> Result<IpcHandle> {
        self.checker.allocations.mark_written(address..address + bytes);
        // Another process may use it at any time, and the system must be able to read it now.
        self.checker.gate.open();
        self.sharer().export(address, bytes)
    }

    fn exports_in_place(&self) -> bool {
        self.sharer().exports_in_place()
    }

    fn open(&self, handle: &IpcHandle) -> Result<(Address, usize)> {
        let (address, bytes) = self.sharer().open(handle)?;
        self.checker
            .allocations
            .adopt(Origin::Registered, address, bytes, caller())
            .map(|()| (address, bytes))
    }

    fn close(&self, address: Address, bytes: usize) -> Result<()> {
        self.checker.allocations.disown(address);
        self.sharer().close(address, bytes)
    }
}
