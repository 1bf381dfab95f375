//! The memory behind kernels' `printf` and `malloc`. A GPU has each from when a module first needs it until a reset.

use std::sync::Arc;

use rosehip_code_object::amd_abi::{HEAP_HEADER_BYTES, MOST_HEAP_BYTES, Messages, Ring};
use rosehip_device::gpu::explained;
use rosehip_device::{Address, ErrorKind, Queue, Result};

use crate::context::Context;
use crate::queue::GpuQueue;

const DEFAULT_HEAP_BYTES: usize = 8 << 20;

pub struct Services {
    context: Arc<Context>,
    messages: Option<Address>,
    heap: Option<Address>,
    heap_bytes: usize,
}

impl Services {
    pub fn new(context: &Arc<Context>) -> Self {
        Self { context: Arc::clone(context), messages: None, heap: None, heap_bytes: DEFAULT_HEAP_BYTES }
    }

    pub fn set_heap_bytes(&mut self, bytes: usize) -> Result<()> {
        if self.heap.is_some() && bytes > self.heap_bytes {
            let message = "on an AMD GPU, set the heap's size before using a file whose kernels call malloc";
            return Err(explained(ErrorKind::InvalidValue, message));
        }
        self.heap_bytes = self.heap_bytes.max(bytes);
        Ok(())
    }

    pub fn messages(&mut self) -> Result<Address> {
        if let Some(messages) = self.messages {
            return Ok(messages);
        }
        let ring = self.context.pinned(size_of::<Ring>())?;
        let mut start = [0; size_of::<Messages>()];
        start[..size_of::<u64>()].copy_from_slice(&(ring as u64).to_le_bytes());
        let messages = self.allocate(start.len(), &start)?;
        // SAFETY: the ring has just been allocated, and is freed only once it is closed.
        unsafe {
            (ring as *mut Ring).write_bytes(0, 1);
            self.context.inbox.open(ring)?;
        }
        Ok(*self.messages.insert(messages))
    }

    pub fn heap(&mut self) -> Result<Address> {
        if let Some(heap) = self.heap {
            return Ok(heap);
        }
        // Each block is rounded up, and has a header.
        let bytes =
            self.heap_bytes.saturating_mul(2).min(MOST_HEAP_BYTES - HEAP_HEADER_BYTES) + HEAP_HEADER_BYTES;
        let mut header = [0; HEAP_HEADER_BYTES];
        header[..size_of::<u64>()].copy_from_slice(&(bytes as u64).to_le_bytes());
        Ok(*self.heap.insert(self.allocate(bytes, &header)?))
    }

    fn allocate(&self, bytes: usize, start: &[u8]) -> Result<Address> {
        // SAFETY: the runtime fills in the address.
        let address =
            self.context.query(|runtime, address| unsafe { (runtime.hipMalloc)(address, bytes) })?;
        self.write(address, start).map(|()| address)
    }

    /// In a stream of its own, since the others may be waiting for the kernel that is being loaded.
    pub fn write(&self, address: Address, bytes: &[u8]) -> Result<()> {
        let queue = GpuQueue::new(Arc::clone(&self.context), 0)?;
        // SAFETY: the bytes outlast the wait, and the runtime checks the address.
        self.context.call(|runtime| unsafe {
            let from = bytes.as_ptr() as Address;
            (runtime.hipMemcpyAsync)(address, from, bytes.len(), crate::transfer::BY_ADDRESS, queue.stream)
        })?;
        queue.synchronize()
    }
}

impl Drop for Services {
    fn drop(&mut self) {
        let ring = self.context.inbox.close();
        // SAFETY: the modules that knew these addresses have gone.
        unsafe {
            ring.inspect(|&ring| _ = self.context.status(|runtime| (runtime.hipHostFree)(ring)));
            for address in self.messages.into_iter().chain(self.heap) {
                _ = self.context.status(|runtime| (runtime.hipFree)(address));
            }
        }
    }
}
