//! Virtual memory and memory between processes, both of which the driver has as they are.

use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::sync::Arc;

use rosehip_device::{
    Access, Address, Chunk, Error, ErrorKind, Interprocess, IpcHandle, Result, VirtualMemory,
};

use crate::context::Context;
use crate::driver::{ByValue, ChunkProperties, Driver, Grant, Handle, Location, Status};
use crate::gpu::Gpu;

const PINNED: u32 = 1;
const ON_DEVICE: u32 = 1;
const FILE_DESCRIPTOR: u32 = 1;
const MINIMUM: u32 = 0;
const LAZY_PEER_ACCESS: u32 = 1;

/// It belongs to no context, so a reset leaves it.
struct GpuChunk {
    driver: &'static Driver,
    handle: Handle,
}

impl Gpu {
    fn location(&self) -> Location {
        Location { kind: ON_DEVICE, device: self.device }
    }

    fn chunk_properties(&self, is_exportable: bool) -> ChunkProperties {
        let handle_types = if is_exportable { FILE_DESCRIPTOR } else { 0 };
        ChunkProperties { kind: PINNED, handle_types, location: self.location(), reserved: [0; 2] }
    }
}

impl VirtualMemory for Gpu {
    fn granularity(&self) -> Result<usize> {
        let properties = self.chunk_properties(false);
        // SAFETY: the driver fills in the size.
        self.driver.query(|bytes| unsafe {
            (self.driver.cuMemGetAllocationGranularity)(bytes, &properties, MINIMUM)
        })
    }

    fn reserve(&self, bytes: usize, alignment: usize, wish: Address) -> Result<Address> {
        // SAFETY: the driver fills in the address.
        self.context()?.query(|driver, address| unsafe {
            (driver.cuMemAddressReserve)(address, bytes, alignment, wish, 0)
        })
    }

    fn unreserve(&self, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: the driver checks the range.
        self.context()?.settle(|driver| unsafe { (driver.cuMemAddressFree)(address, bytes) }).map(drop)
    }

    fn create(&self, bytes: usize, is_exportable: bool) -> Result<Box<dyn Chunk>> {
        let properties = self.chunk_properties(is_exportable);
        // SAFETY: the driver fills in the handle.
        let handle = self
            .context()?
            .query(|driver, handle| unsafe { (driver.cuMemCreate)(handle, bytes, &properties, 0) })?;
        Ok(Box::new(GpuChunk { driver: self.driver, handle }))
    }

    fn import(&self, file: BorrowedFd<'_>) -> Result<Box<dyn Chunk>> {
        // SAFETY: the driver checks the descriptor, and fills in the handle.
        let handle = foreign(self.context()?, |driver, handle| unsafe {
            (driver.cuMemImportFromShareableHandle)(handle, file.as_raw_fd() as usize, FILE_DESCRIPTOR)
        })?;
        Ok(Box::new(GpuChunk { driver: self.driver, handle }))
    }

    fn set_access(&self, address: Address, bytes: usize, access: Access) -> Result<()> {
        let flags = match access {
            Access::None => 0,
            Access::Read => 1,
            Access::ReadWrite => 3,
        };
        let grant = Grant { location: self.location(), flags };
        // SAFETY: the driver checks the range.
        self.context()?.call(|driver| unsafe { (driver.cuMemSetAccess)(address, bytes, &grant, 1) })
    }

    fn unmap(&self, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: the driver checks the range.
        self.context()?.settle(|driver| unsafe { (driver.cuMemUnmap)(address, bytes) }).map(drop)
    }
}

impl Chunk for GpuChunk {
    fn map(&self, address: Address, bytes: usize, offset: usize) -> Result<()> {
        // SAFETY: the driver checks the range.
        self.driver
            .query(|_: *mut ()| unsafe { (self.driver.cuMemMap)(address, bytes, offset, self.handle, 0) })
    }

    fn export(&self) -> Result<OwnedFd> {
        // SAFETY: the driver fills in a new descriptor, which is then ours.
        unsafe {
            let export =
                |file| (self.driver.cuMemExportToShareableHandle)(file, self.handle, FILE_DESCRIPTOR, 0);
            self.driver.query(export).map(|file| OwnedFd::from_raw_fd(file))
        }
    }
}

impl Drop for GpuChunk {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the handle.
        let _ = unsafe { (self.driver.cuMemRelease)(self.handle) };
    }
}

impl Interprocess for Gpu {
    fn export(&self, address: Address, _bytes: usize) -> Result<IpcHandle> {
        let mut handle = [0; _];
        // SAFETY: the driver checks the address, and fills in the handle.
        self.context()?
            .call(|driver| unsafe { (driver.cuIpcGetMemHandle)(&mut handle, address) })
            .map(|()| handle)
    }

    fn exports_in_place(&self) -> bool {
        true
    }

    fn open(&self, handle: &IpcHandle) -> Result<(Address, usize)> {
        let context = self.context()?;
        // SAFETY: the driver checks the handle, and fills in the address.
        let address = foreign(context.clone(), |driver, address| unsafe {
            (driver.cuIpcOpenMemHandle_v2)(address, ByValue(*handle), LAZY_PEER_ACCESS)
        })?;
        let mut start = 0;
        // SAFETY: the driver fills in the start and the size.
        let bytes: usize = context
            .query(|driver, bytes| unsafe { (driver.cuMemGetAddressRange_v2)(&mut start, bytes, address) })?;
        Ok((address, start + bytes - address))
    }

    fn close(&self, address: Address, _bytes: usize) -> Result<()> {
        // SAFETY: the driver checks the address.
        self.context()?.settle(|driver| unsafe { (driver.cuIpcCloseMemHandle)(address) }).map(drop)
    }
}

/// Opens what came from another process. The driver has many codes for something stale or damaged.
fn foreign<T: Default>(context: Arc<Context>, open: impl FnOnce(&Driver, *mut T) -> Status) -> Result<T> {
    let mut value = T::default();
    match context.status(|driver| open(driver, &raw mut value)) {
        status if status != Status::SUCCESS && status.kind() == ErrorKind::Unknown => {
            Err(Error::new(ErrorKind::InvalidValue, "the handle is stale or damaged"))
        }
        status => context.check(status).map(|()| value),
    }
}
