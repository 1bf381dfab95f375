//! Queues, as the driver's streams.

use std::any::Any;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use rosehip_device::{Address, Command, Error, ErrorKind, Marker, Place, Queue, Result};

use crate::context::{Context, IN_CALLBACK, lock};
use crate::driver::{Driver, Handle, Status};
use crate::gate::Gate;
use crate::kernel::GpuKernel;
use crate::marker::GpuMarker;
use crate::{native, transfer, wait_value};

/// Order between streams is the runtime's business, so ours ignore the driver's default stream.
const NON_BLOCKING: u32 = 1;
const MEMORY_TYPE: u32 = 2;

type HostWork = Box<dyn FnOnce(Result<()>) + Send>;

pub struct GpuQueue {
    context: Arc<Context>,
    stream: Handle,
    /// Counts the commands that may change pageable memory later: callbacks, and waits for other queues.
    host_writes: AtomicU64,
    /// How many of those are known to have finished.
    finished_host_writes: AtomicU64,
    gate: Mutex<Option<Gate>>,
}

impl GpuQueue {
    pub fn new(context: Arc<Context>, priority: i32) -> Result<Self> {
        // SAFETY: the driver fills in the handle.
        let stream = context.query(|driver, stream| unsafe {
            (driver.cuStreamCreateWithPriority)(stream, NON_BLOCKING, priority)
        })?;
        let (host_writes, finished_host_writes, gate) = Default::default();
        Ok(Self { context, stream, host_writes, finished_host_writes, gate })
    }

    /// The driver reads pageable memory as soon as it is given a copy, not in the stream's order.
    fn wait_until_readable(&self, source: Address) -> Result<()> {
        let may_change =
            self.host_writes.load(Ordering::Acquire) > self.finished_host_writes.load(Ordering::Acquire);
        // SAFETY: the driver fills in the type of memory that it knows, and fails for any other.
        let memory_type =
            |driver: &Driver| unsafe { (driver.cuPointerGetAttribute)(&mut 0, MEMORY_TYPE, source) };
        if may_change && self.context.status(memory_type) != Status::SUCCESS {
            self.synchronize()
        } else {
            Ok(())
        }
    }

    /// Unlike the driver's newer host functions, its callbacks also run after a fault.
    fn call_back(&self, work: HostWork) -> Result<()> {
        unsafe extern "C" fn run(_stream: Handle, status: Status, data: *mut c_void) {
            // SAFETY: this is the box made below, and the driver calls back once.
            let (context, work) = *unsafe { Box::from_raw(data.cast::<(Arc<Context>, HostWork)>()) };
            IN_CALLBACK.set(true);
            // The panic has been printed, and must not unwind into the driver.
            let _ = catch_unwind(AssertUnwindSafe(move || work(context.check(status))));
            IN_CALLBACK.set(false);
        }

        self.host_writes.fetch_add(1, Ordering::AcqRel);
        let data = Box::into_raw(Box::new((Arc::clone(&self.context), work)));
        // SAFETY: `run` takes the box back.
        let added = self
            .context
            .call(|driver| unsafe { (driver.cuStreamAddCallback)(self.stream, run, data.cast(), 0) });
        added.inspect_err(|error| {
            // SAFETY: the driver did not take the box.
            let (_, work) = *unsafe { Box::from_raw(data) };
            work(Err(error.clone()));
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
                Command::Copy(copy) => {
                    self.wait_until_readable(copy.from.address)?;
                    transfer::copy(context, *stream, copy)
                }
                Command::Fill(fill) => transfer::fill(context, *stream, fill),
                Command::Native(job) => native::run(context, *stream, &*job),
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
        self.host_writes.fetch_add(1, Ordering::AcqRel);
        match (&**marker as &dyn Any).downcast_ref::<GpuMarker>() {
            Some(marker) if marker.outlived_context() => Ok(()),
            // SAFETY: the event is alive, and a stream may wait for any context's.
            Some(marker) => self
                .context
                .call(|driver| unsafe { (driver.cuStreamWaitEvent)(self.stream, marker.event, 0) }),
            None if marker.is_reached()? => Ok(()),
            None => match &mut *lock(&self.gate) {
                Some(gate) => gate.hold(&self.context, self.stream, marker),
                slot => slot.insert(Gate::new(&self.context)?).hold(&self.context, self.stream, marker),
            },
        }
    }

    fn is_idle(&self) -> Result<bool> {
        // SAFETY: the stream belongs to this context.
        self.context.settle(|driver| unsafe { (driver.cuStreamQuery)(self.stream) })
    }

    fn synchronize(&self) -> Result<()> {
        let host_writes = self.host_writes.load(Ordering::Acquire);
        // SAFETY: the stream belongs to this context.
        self.context.settle(|driver| unsafe { (driver.cuStreamSynchronize)(self.stream) })?;
        self.finished_host_writes.fetch_max(host_writes, Ordering::AcqRel);
        Ok(())
    }
}

impl Drop for GpuQueue {
    fn drop(&mut self) {
        let stream = self.stream;
        // SAFETY: nothing else holds the stream. The driver lets its work finish.
        self.context.dispose(move |driver| unsafe { (driver.cuStreamDestroy_v2)(stream) });
    }
}
