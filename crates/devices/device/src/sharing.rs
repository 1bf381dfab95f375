//! Memory that the program maps itself, and memory that it shares with other processes.

use std::os::fd::{BorrowedFd, OwnedFd};

use crate::{Address, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    #[default]
    None,
    Read,
    ReadWrite,
}

/// Sizes, addresses and offsets are multiples of the granularity, and ranges are as the runtime has them on record.
pub trait VirtualMemory: Send + Sync {
    fn granularity(&self) -> Result<usize>;
    /// `alignment` is a power of two. The range starts at `wish` if that is not zero and is free.
    fn reserve(&self, bytes: usize, alignment: usize, wish: Address) -> Result<Address>;
    fn unreserve(&self, address: Address, bytes: usize) -> Result<()>;
    fn create(&self, bytes: usize, is_exportable: bool) -> Result<Box<dyn Chunk>>;
    fn import(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Chunk>>;
    /// What this device may do with mapped memory.
    fn set_access(&self, address: Address, bytes: usize, access: Access) -> Result<()>;
    /// The range is one whole mapping, and stays reserved.
    fn unmap(&self, address: Address, bytes: usize) -> Result<()>;
}

/// Memory with no address of its own. It is dropped after its last mapping has gone.
pub trait Chunk: Send + Sync {
    /// The range is reserved and empty. No device has access to it afterwards.
    fn map(&self, address: Address, bytes: usize, offset: usize) -> Result<()>;
    fn export(&self) -> Result<OwnedFd>;
}

pub type IpcHandle = [u8; 64];

pub trait Interprocess: Send + Sync {
    /// For a whole allocation of device memory. The handle serves until that is freed. Unless
    /// `exports_in_place`, no work may be using the memory.
    fn export(&self, address: Address, bytes: usize) -> Result<IpcHandle>;
    fn exports_in_place(&self) -> bool;
    /// Returns the address and the size.
    fn open(&self, handle: &IpcHandle) -> Result<(Address, usize)>;
    fn close(&self, address: Address, bytes: usize) -> Result<()>;
}
