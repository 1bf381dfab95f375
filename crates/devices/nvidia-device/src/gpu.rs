//! One GPU: its memory, and the way to its modules and queues.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use rosehip_code_object::CodeObject;
use rosehip_device::gpu::{in_whole_pages, lock};
use rosehip_device::{
    Address, Advice, Device, Error, ErrorKind, HostRange, Interprocess, Limit, MemoryKind, Module,
    Properties, Queue, Result, VirtualMemory, Waiting,
};

use crate::context::{Context, Fault};
use crate::driver::{Driver, Status};
use crate::module::GpuModule;
use crate::properties::Attribute;
use crate::queue::GpuQueue;
use crate::{explained, properties};

/// For pinned and registered memory: every context's kernels can reach it.
pub const PORTABLE_AND_MAPPED: u32 = 1 | 2;
/// For managed memory: every stream may use it.
const ATTACH_GLOBAL: u32 = 1;
/// For registered memory.
const IO_MEMORY: u32 = 4;
const READ_ONLY: u32 = 8;
pub const PRINTF_LIMIT: u32 = 1;

pub struct Gpu {
    pub driver: &'static Driver,
    pub device: i32,
    properties: Properties,
    /// Opened on first use, since that takes time and some of the GPU's memory.
    context: Mutex<Option<Arc<Context>>>,
    fault: Arc<Fault>,
}

impl Gpu {
    pub fn new(driver: &'static Driver, ordinal: i32) -> Result<Self> {
        // SAFETY: the driver fills in the device.
        let device = driver.query(|device| unsafe { (driver.cuDeviceGet)(device, ordinal) })?;
        let properties = properties::read(driver, device)?;
        Ok(Self { driver, device, properties, context: Mutex::default(), fault: Arc::default() })
    }

    pub fn context(&self) -> Result<Arc<Context>> {
        match &mut *lock(&self.context) {
            Some(context) => Ok(Arc::clone(context)),
            slot => Ok(Arc::clone(slot.insert(Context::open(self.driver, self.device, self.fault.clone())?))),
        }
    }
}

fn find_peer(peer: &Properties) -> Option<&'static Arc<Gpu>> {
    crate::gpus().ok()?.iter().find(|gpu| gpu.properties.uuid == peer.uuid)
}

impl Device for Gpu {
    fn properties(&self) -> &Properties {
        &self.properties
    }

    fn free_memory(&self) -> Result<usize> {
        // SAFETY: the driver fills in both sizes.
        self.context()?.query(|driver, free| unsafe { (driver.cuMemGetInfo_v2)(free, &mut 0) })
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        let pages = in_whole_pages(bytes)?;
        // SAFETY: the driver fills in the address.
        self.context()?.query(|driver, address| unsafe {
            match kind {
                MemoryKind::Device => (driver.cuMemAlloc_v2)(address, bytes),
                MemoryKind::Pinned => (driver.cuMemHostAlloc)(address, pages, PORTABLE_AND_MAPPED),
                MemoryKind::Managed => (driver.cuMemAllocManaged)(address, pages, ATTACH_GLOBAL),
            }
        })
    }

    fn free(&self, kind: MemoryKind, address: Address, _bytes: usize) -> Result<()> {
        // SAFETY: the driver checks the address, and the caller has finished with the memory.
        let freed = self.context()?.settle(|driver| unsafe {
            match kind {
                MemoryKind::Device | MemoryKind::Managed => (driver.cuMemFree_v2)(address),
                MemoryKind::Pinned => (driver.cuMemFreeHost)(address),
            }
        });
        // After a fault the driver frees nothing more.
        if self.fault().is_some() { Ok(()) } else { freed.map(drop) }
    }

    fn allocate_for_good(&self, bytes: usize) -> Result<Address> {
        // The driver frees the memory with the context, so that is kept. A reset still drops all else that we made.
        // SAFETY: the driver fills in the handle.
        self.driver.query(|handle| unsafe { (self.driver.cuDevicePrimaryCtxRetain)(handle, self.device) })?;
        self.allocate(MemoryKind::Managed, bytes)
    }

    fn shares_managed_memory(&self) -> bool {
        properties::has(self.driver, self.device, Attribute::ConcurrentManagedAccess)
    }

    fn virtual_memory(&self) -> Option<&dyn VirtualMemory> {
        properties::has(self.driver, self.device, Attribute::VirtualMemory).then_some(self)
    }

    fn interprocess(&self) -> Option<&dyn Interprocess> {
        Some(self)
    }

    fn set_waiting(&self, waiting: Waiting) -> Result<()> {
        // SAFETY: the driver checks the flags.
        self.driver.query(|_: *mut ()| unsafe {
            (self.driver.cuDevicePrimaryCtxSetFlags_v2)(self.device, waiting.flag())
        })
    }

    fn register_host(&self, address: Address, bytes: usize, range: HostRange) -> Result<Address> {
        let context = self.context()?;
        // A GPU that cannot map memory for reading alone can still map it if it is writable.
        let is_read_only =
            range.is_read_only && properties::has(self.driver, self.device, Attribute::ReadOnlyRegistration);
        let flags = PORTABLE_AND_MAPPED
            | if range.is_io { IO_MEMORY } else { 0 }
            | if is_read_only { READ_ONLY } else { 0 };
        // SAFETY: the driver checks that the range is mapped.
        context.call(|driver| unsafe { (driver.cuMemHostRegister_v2)(address, bytes, flags) })?;
        // SAFETY: the driver fills in the address.
        context.query(|driver, mapped| unsafe { (driver.cuMemHostGetDevicePointer_v2)(mapped, address, 0) })
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        // SAFETY: the driver checks the address.
        self.context()?.settle(|driver| unsafe { (driver.cuMemHostUnregister)(address) }).map(drop)
    }

    fn advise(&self, address: Address, bytes: usize, advice: Advice) -> Result<()> {
        let ((advice, place), context) = (advice.number_and_place(), self.context()?);
        let location = context.location(place);
        // SAFETY: the driver checks the range.
        context.call(|driver| unsafe { (driver.cuMemAdvise)(address, bytes, advice, location) })
    }

    fn can_reach(&self, peer: &Properties) -> bool {
        let Self { driver, device, .. } = *self;
        find_peer(peer).is_some_and(|peer| {
            // SAFETY: the driver fills in the answer.
            driver.query(|answer| unsafe { (driver.cuDeviceCanAccessPeer)(answer, device, peer.device) })
                == Ok(1)
        })
    }

    fn set_peer_access(&self, peer: &Properties, enabled: bool) -> Result<()> {
        let peer =
            find_peer(peer).ok_or_else(|| Error::new(ErrorKind::NotSupported, "the peer is no GPU"))?;
        let (context, peer) = (self.context()?, peer.context()?);
        // SAFETY: both contexts are retained.
        let status = context.status(|driver| unsafe {
            if enabled {
                (driver.cuCtxEnablePeerAccess)(peer.handle, 0)
            } else {
                (driver.cuCtxDisablePeerAccess)(peer.handle)
            }
        });
        match status {
            // A library that shares the context, or a reset of the peer, got there first.
            Status::PEER_ALREADY_ENABLED | Status::PEER_NOT_ENABLED => Ok(()),
            status => context.check(status),
        }
    }

    fn set_limit(&self, limit: Limit, bytes: usize) -> Result<()> {
        let limit = match limit {
            Limit::Stack => 0,
            Limit::PrintfBuffer => PRINTF_LIMIT,
            Limit::Heap => 2,
        };
        let context = self.context()?;
        context.has_sized_printf.fetch_or(limit == PRINTF_LIMIT, Ordering::Relaxed);
        // SAFETY: the driver checks the size.
        context.call(|driver| unsafe { (driver.cuCtxSetLimit)(limit, bytes) })
    }

    fn load(&self, code: &Arc<CodeObject>) -> Result<Arc<dyn Module>> {
        Ok(Arc::new(GpuModule::load(self.context()?, &self.properties, code)?))
    }

    fn create_queue(&self, priority: i32) -> Result<Arc<dyn Queue>> {
        Ok(Arc::new(GpuQueue::new(self.context()?, priority)?))
    }

    fn fault(&self) -> Option<Error> {
        self.fault.get().cloned()
    }

    fn reset(&self) -> Result<()> {
        if let Some(fault) = self.fault() {
            let message = "after a kernel's fault, NVIDIA's driver lets only a new process use the GPU";
            return Err(explained(fault.kind, message));
        }
        lock(&self.context).take().map_or(Ok(()), |context| context.release())
    }
}
