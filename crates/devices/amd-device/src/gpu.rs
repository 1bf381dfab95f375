//! One GPU: its memory, and the way to its modules and queues.

use std::sync::{Arc, Mutex};

use rosehip_code_object::CodeObject;
use rosehip_device::gpu::{in_whole_pages, lock};
use rosehip_device::{
    Address, Advice, Device, Error, ErrorKind, HostRange, Limit, MemoryKind, Module, Properties, Queue,
    Result, Waiting,
};

use crate::context::{Context, PORTABLE_AND_MAPPED};
use crate::module::GpuModule;
use crate::properties;
use crate::queue::GpuQueue;
use crate::runtime::{Runtime, Status};
use crate::services::Services;

/// For managed memory: every stream may use it.
const ATTACH_GLOBAL: u32 = 1;
const STACK_LIMIT: u32 = 0;

pub struct Gpu {
    pub context: Arc<Context>,
    pub card: String,
    pub services: Mutex<Services>,
    properties: Properties,
    shares_managed_memory: bool,
}

impl Gpu {
    pub fn new(runtime: &'static Runtime, ordinal: i32) -> Result<Self> {
        let (properties, card, shares_managed_memory) = properties::read(runtime, ordinal)?;
        let context = Arc::new(Context::new(runtime, ordinal));
        Ok(Self {
            services: Mutex::new(Services::new(&context)),
            context,
            card,
            properties,
            shares_managed_memory,
        })
    }
}

/// Consumer cards have no identifier, so the place on the bus tells them apart.
fn ordinal_of(peer: &Properties) -> Option<i32> {
    let is_peer = |gpu: &&Arc<Gpu>| (gpu.properties.uuid, gpu.properties.pci) == (peer.uuid, peer.pci);
    Some(crate::gpus().ok()?.iter().find(is_peer)?.context.ordinal)
}

impl Device for Gpu {
    fn properties(&self) -> &Properties {
        &self.properties
    }

    fn free_memory(&self) -> Result<usize> {
        // SAFETY: the runtime fills in both sizes.
        self.context.query(|runtime, free| unsafe { (runtime.hipMemGetInfo)(free, &mut 0) })
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        let (context, pages) = (&self.context, in_whole_pages(bytes)?);
        // SAFETY: the runtime fills in the address.
        unsafe {
            match kind {
                MemoryKind::Device => context.query(|runtime, at| (runtime.hipMalloc)(at, bytes)),
                MemoryKind::Pinned => context.pinned(pages),
                MemoryKind::Managed => {
                    context.query(|runtime, at| (runtime.hipMallocManaged)(at, pages, ATTACH_GLOBAL))
                }
            }
        }
    }

    fn free(&self, kind: MemoryKind, address: Address, _bytes: usize) -> Result<()> {
        // SAFETY: the runtime checks the address, and the caller has finished with the memory.
        self.context.call(|runtime| unsafe {
            if kind == MemoryKind::Pinned {
                (runtime.hipHostFree)(address)
            } else {
                (runtime.hipFree)(address)
            }
        })
    }

    fn shares_managed_memory(&self) -> bool {
        self.shares_managed_memory
    }

    fn set_waiting(&self, waiting: Waiting) -> Result<()> {
        // SAFETY: the runtime checks the flags.
        self.context.call(|runtime| unsafe { (runtime.hipSetDeviceFlags)(waiting.flag()) })
    }

    /// AMD's runtime pins every kind of range alike.
    fn register_host(&self, address: Address, bytes: usize, _range: HostRange) -> Result<Address> {
        let flags = PORTABLE_AND_MAPPED;
        // SAFETY: the runtime checks that the range is mapped.
        self.context.call(|runtime| unsafe { (runtime.hipHostRegister)(address, bytes, flags) })?;
        // SAFETY: the runtime fills in the address.
        self.context.query(|runtime, mapped| unsafe { (runtime.hipHostGetDevicePointer)(mapped, address, 0) })
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        // SAFETY: the runtime checks the address.
        self.context.call(|runtime| unsafe { (runtime.hipHostUnregister)(address) })
    }

    fn advise(&self, address: Address, bytes: usize, advice: Advice) -> Result<()> {
        let (advice, place) = advice.number_and_place();
        let location = self.context.location(place);
        // SAFETY: the runtime checks the range.
        self.context.call(|runtime| unsafe { (runtime.hipMemAdvise)(address, bytes, advice, location) })
    }

    fn can_reach(&self, peer: &Properties) -> bool {
        let own = self.context.ordinal;
        ordinal_of(peer).is_some_and(|peer| {
            // SAFETY: the runtime fills in the answer.
            self.context.query(|runtime, can| unsafe { (runtime.hipDeviceCanAccessPeer)(can, own, peer) })
                == Ok(1)
        })
    }

    fn set_peer_access(&self, peer: &Properties, enabled: bool) -> Result<()> {
        let peer =
            ordinal_of(peer).ok_or_else(|| Error::new(ErrorKind::NotSupported, "the peer is no AMD GPU"))?;
        // SAFETY: the runtime checks the number, and the flags must be zero.
        let status = self.context.status(|runtime| unsafe {
            if enabled {
                (runtime.hipDeviceEnablePeerAccess)(peer, 0)
            } else {
                (runtime.hipDeviceDisablePeerAccess)(peer)
            }
        });
        match status {
            // A reset leaves the way open.
            Status::PEER_ALREADY_ENABLED | Status::PEER_NOT_ENABLED => Ok(()),
            status => self.context.check(status),
        }
    }

    fn set_limit(&self, limit: Limit, bytes: usize) -> Result<()> {
        match limit {
            Limit::Stack => {
                // SAFETY: the runtime checks the size.
                self.context.call(|runtime| unsafe { (runtime.hipDeviceSetLimit)(STACK_LIMIT, bytes) })
            }
            Limit::Heap => lock(&self.services).set_heap_bytes(bytes),
            // It is emptied while kernels run.
            Limit::PrintfBuffer => Ok(()),
        }
    }

    fn load(&self, code: &Arc<CodeObject>) -> Result<Arc<dyn Module>> {
        Ok(Arc::new(GpuModule::load(self, code)?))
    }

    fn create_queue(&self, priority: i32) -> Result<Arc<dyn Queue>> {
        Ok(Arc::new(GpuQueue::new(Arc::clone(&self.context), priority)?))
    }

    fn fault(&self) -> Option<Error> {
        self.context.inbox.fault()
    }

    /// All that we made has gone by now, but for managed variables, which AMD's own reset would free.
    fn reset(&self) -> Result<()> {
        let _ = self.context.finish();
        *lock(&self.services) = Services::new(&self.context);
        self.context.finish()
    }
}
