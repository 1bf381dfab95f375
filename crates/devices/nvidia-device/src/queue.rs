//! Queues, as the driver's streams.

use std::any::Any;
use std::ffi::c_void;
use std::sync::Arc;

use rosehip_device::gpu::{self, GpuMarker, HostWork, Order, native};
use rosehip_device::{Address, Command, Error, ErrorKind, Marker, Place, Queue, Result};

use crate::context::Context;
use crate::driver::{Handle, Status};
use crate::kernel::GpuKernel;
use crate::{transfer, wait_value};

/// Order between streams is the runtime's business, so ours ignore the driver's default stream.
const NON_BLOCKING: u32 = 1;

pub struct GpuQueue {
    context: Arc<Context>,
    stream: Handle,
    order: Order,
}

impl GpuQueue {
    pub fn new(context: Arc<Context>, priority: i32) -> Result<Self> {
        // SAFETY: the driver fills in the handle.
        let stream = context.query(|driver, stream| unsafe {
            (driver.cuStreamCreateWithPriority)(stream, NON_BLOCKING, priority)
        })?;
        Ok(Self { context, stream, order: Order::default() })
    }

    /// Unlike the driver's newer host functions, its callbacks also run after a fault.
    fn call_back(&self, work: HostWork) -> Result<()> {
        unsafe extern "C" fn run(_stream: Handle, status: Status, data: *mut c_void) {
            // SAFETY: this is the data from below, and the driver calls back once.
            unsafe { gpu::run_callback(data, |context: &Context| context.check(status)) }
        }

        self.order.note_host_write();
        gpu::call_back(&self.context, work, |data| {
            // SAFETY: `run` takes the data back.
            self.context.call(|driver| unsafe { (driver.cuStreamAddCallback)(self.stream, run, data, 0) })
        })
    }
}

impl Queue for GpuQueue {
    unsafe fn submit(&self, command: Command) -> Result<()> {
        let Self { context, stream, .. } = self;
        // SAFETY: the stream belongs to the context, and the caller vouches for every address.
        unsafe {
            match command {
                Command::Launch(launch) => match (&*launch.kernel as &dyn Any).downcast_ref::<GpuKernel>() {
                    Some(kernel) => kernel.launch(&launch, *stream),
                    None => Err(Error::new(ErrorKind::InvalidValue, "this kernel is another device's")),
                },
                Command::Copy(copy) => self.order.copy(&**context, *stream, copy),
                Command::Fill(fill) => transfer::fill(context, *stream, fill),
                Command::Native(job) => {
                    context.call(|_| Status::SUCCESS).and_then(|()| native::run(&**context, *stream, &*job))
                }
                Command::Host(work) => self.call_back(work),
                Command::WriteValue { address, bytes, value } => context.call(|driver| match bytes {
                    4 => (driver.cuStreamWriteValue32_v2)(*stream, address, value as u32, 0),
                    _ => (driver.cuStreamWriteValue64_v2)(*stream, address, value, 0),
                }),
                Command::WaitValue { address, bytes, value, mask, comparison } => {
                    wait_value::submit(context, *stream, address, bytes, value, mask, comparison)
                }
            }
        }
    }

    fn prefetch(&self, address: Address, bytes: usize, to: Place) -> Result<()> {
        let to = self.context.location(to);
        // SAFETY: the driver checks the range, and the stream belongs to this context.
        self.context.call(|driver| unsafe { (driver.cuMemPrefetchAsync)(address, bytes, to, self.stream) })
    }

    fn mark(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        Ok(Arc::new(GpuMarker::record(&self.context, self.stream, timed, false)?))
    }

    fn mark_for_sleeper(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        Ok(Arc::new(GpuMarker::record(&self.context, self.stream, timed, true)?))
    }

    fn wait(&self, marker: &Arc<dyn Marker>) -> Result<()> {
        self.order.wait(&self.context, self.stream, marker)
    }

    fn is_idle(&self) -> Result<bool> {
        // SAFETY: the stream belongs to this context.
        self.context.settle(|driver| unsafe { (driver.cuStreamQuery)(self.stream) })
    }

    fn synchronize(&self) -> Result<()> {
        self.order.synchronize(&*self.context, self.stream)
    }
}

impl Drop for GpuQueue {
    fn drop(&mut self) {
        let stream = self.stream;
        // SAFETY: nothing else holds the stream. The driver lets its work finish.
        self.context.dispose(move |driver| unsafe { (driver.cuStreamDestroy_v2)(stream) });
    }
}
