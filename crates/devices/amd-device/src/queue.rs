//! Queues, as the runtime's streams.

use std::any::Any;
use std::ffi::c_void;
use std::sync::Arc;

use rosehip_device::gpu::{self, GpuMarker, Handle, Order, native};
use rosehip_device::{Address, Command, Comparison, Error, ErrorKind, Marker, Place, Queue, Result};

use crate::context::Context;
use crate::kernel::GpuKernel;
use crate::runtime::Status;
use crate::transfer;

/// Order between streams is our runtime's business, so these ignore the default stream of AMD's.
const NON_BLOCKING: u32 = 1;

pub struct GpuQueue {
    context: Arc<Context>,
    pub stream: Handle,
    order: Order,
}

impl GpuQueue {
    pub fn new(context: Arc<Context>, priority: i32) -> Result<Self> {
        // SAFETY: the runtime fills in the handle.
        let stream = context.query(|runtime, made| unsafe {
            (runtime.hipStreamCreateWithPriority)(made, NON_BLOCKING, priority)
        });
        Ok(Self { stream: stream?, context, order: Order::default() })
    }
}

unsafe extern "C" fn run_host_work(_stream: Handle, status: Status, data: *mut c_void) {
    // SAFETY: this is the data of `call_back`, and the runtime calls back once.
    unsafe { gpu::run_callback(data, |context: &Context| context.outcome(status)) }
}

fn wait_flag(comparison: Comparison) -> u32 {
    match comparison {
        Comparison::AtLeast => 0,
        Comparison::Equal => 1,
        Comparison::And => 2,
        Comparison::Nor => 3,
    }
}

impl Queue for GpuQueue {
    unsafe fn submit(&self, command: Command) -> Result<()> {
        let (context, stream) = (&*self.context, self.stream);
        // SAFETY: the stream belongs to this GPU, and the caller vouches for every address.
        unsafe {
            match command {
                Command::Launch(launch) => {
                    let kernel = (&*launch.kernel as &dyn Any).downcast_ref::<GpuKernel>();
                    let foreign = || Error::new(ErrorKind::InvalidValue, "this kernel is another device's");
                    kernel.ok_or_else(foreign)?.launch(&launch, stream)
                }
                Command::Copy(copy) => self.order.copy(context, stream, copy),
                Command::Fill(fill) => transfer::fill(context, stream, fill),
                Command::Native(job) => {
                    context.call(|_| Status::SUCCESS).and_then(|()| native::run(context, stream, &*job))
                }
                Command::Host(work) => {
                    self.order.note_host_write();
                    gpu::call_back(&self.context, work, |data| {
                        context.call(|runtime| (runtime.hipStreamAddCallback)(stream, run_host_work, data, 0))
                    })
                }
                Command::WriteValue { address, bytes, value } => context.call(|runtime| match bytes {
                    4 => (runtime.hipStreamWriteValue32)(stream, address, value as u32, 0),
                    _ => (runtime.hipStreamWriteValue64)(stream, address, value, 0),
                }),
                Command::WaitValue { address, bytes, value, mask, comparison } => {
                    let flag = wait_flag(comparison);
                    context.call(|runtime| match bytes {
                        4 => (runtime.hipStreamWaitValue32)(stream, address, value as u32, flag, mask as u32),
                        _ => (runtime.hipStreamWaitValue64)(stream, address, value, flag, mask),
                    })
                }
            }
        }
    }

    fn prefetch(&self, address: Address, bytes: usize, to: Place) -> Result<()> {
        let to = self.context.location(to);
        // SAFETY: the runtime checks the range.
        self.context.call(|runtime| unsafe { (runtime.hipMemPrefetchAsync)(address, bytes, to, self.stream) })
    }

    fn mark(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        GpuMarker::record(&self.context, self.stream, timed, false).map(|marker| Arc::new(marker) as _)
    }

    fn mark_for_sleeper(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        GpuMarker::record(&self.context, self.stream, timed, true).map(|marker| Arc::new(marker) as _)
    }

    fn wait(&self, marker: &Arc<dyn Marker>) -> Result<()> {
        self.order.wait(&self.context, self.stream, marker)
    }

    fn is_idle(&self) -> Result<bool> {
        // SAFETY: the stream is alive.
        self.context.settle(|runtime| unsafe { (runtime.hipStreamQuery)(self.stream) })
    }

    fn synchronize(&self) -> Result<()> {
        self.order.synchronize(&*self.context, self.stream)
    }
}

impl Drop for GpuQueue {
    fn drop(&mut self) {
        let stream = self.stream;
        // SAFETY: nothing else holds the stream. The runtime waits for its work.
        self.context.dispose(move |runtime| unsafe { (runtime.hipStreamDestroy)(stream) });
    }
}
