//! Puts jobs on a stream. This is the edge with the runtime.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rosehip_device::native::{Interface, Job, Operand, StaticName, StreamFacts};

use crate::call::Call;
use crate::failure::{Failure, Result};
use crate::objects;

const COPY_BY_ADDRESS: u32 = 4;

// The faces load the runtime, which defines these.
unsafe extern "C" {
    safe fn __rosehipNativeInterface() -> &'static Interface;
    safe fn hipStreamSynchronize(stream: usize) -> u32;
    fn hipMemcpy2DAsync(
        to: usize,
        to_pitch: usize,
        from: usize,
        from_pitch: usize,
        row_bytes: usize,
        rows: usize,
        direction: u32,
        stream: usize,
    ) -> u32;
    pub safe fn hipMalloc(address: &mut usize, bytes: usize) -> u32;
    pub safe fn hipFree(address: usize) -> u32;
}

pub fn runtime() -> &'static Interface {
    __rosehipNativeInterface()
}

pub fn checked(status: u32) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(Failure::Fault) }
}

/// Where a call's work goes.
#[derive(Clone, Copy)]
pub struct Queue {
    name: &'static CStr,
    stream: usize,
    pub facts: StreamFacts,
    /// Whether scalars and results are in the device's memory.
    pub device_scalars: bool,
}

/// Where a job runs.
pub struct Site(usize);

type Work = Box<dyn Fn(&Site) -> Result<()> + Send + Sync>;

thread_local! {
    static IS_SUBMITTING: Cell<bool> = const { Cell::new(false) };
    /// The status with which NVIDIA's library turned down the job being submitted.
    static REFUSAL: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

impl Queue {
    /// The queue of the object that is the call's first argument.
    pub fn of(call: &Call) -> Result<Self> {
        let (stream, mode) = objects::with(call, call.function.parameters[0].name, |object| {
            (object.fields.get("stream"), object.fields.get("pointerMode"))
        })?;
        Ok(Self::on(call, call.find("stream").unwrap_or(stream))?.with_device_scalars(mode == 1))
    }

    pub fn on(call: &Call, stream: u64) -> Result<Self> {
        let (stream, mut facts) = (stream as usize, StreamFacts::default());
        if (runtime().describe)(stream, &mut facts) != 0 {
            return Err(Failure::Invalid("the stream is not valid, or there is no device".into()));
        }
        Ok(Self { name: call.function.name, stream, facts, device_scalars: false })
    }

    pub fn with_device_scalars(self, device_scalars: bool) -> Self {
        Self { device_scalars, ..self }
    }

    /// A graph may run the job many times.
    pub fn submit(self, work: impl Fn(&Site) -> Result<()> + Send + Sync + 'static) -> Result<()> {
        self.submit_boxed(Box::new(work))
    }

    fn submit_boxed(self, work: Work) -> Result<()> {
        let data = Box::into_raw(Box::new((self.name, work))).cast();
        IS_SUBMITTING.set(true);
        // SAFETY: the job may run on any thread, and owns `data` until it is released.
        let status = unsafe {
            (runtime().submit)(self.stream, Job { name: StaticName::new(self.name), data, run, release })
        };
        IS_SUBMITTING.set(false);
        REFUSAL.take().map_or(checked(status), Err)
    }

    pub fn wait(self) -> Result<()> {
        checked(hipStreamSynchronize(self.stream))
    }

    /// Each end is an address and a pitch that the program gave.
    pub fn copy(self, to: (usize, usize), from: (usize, usize), row_bytes: usize, rows: usize) -> Result<()> {
        // SAFETY: the program vouches for its host memory, and the runtime checks the device's.
        checked(unsafe {
            hipMemcpy2DAsync(to.0, to.1, from.0, from.1, row_bytes, rows, COPY_BY_ADDRESS, self.stream)
        })
    }
}

unsafe extern "C" fn run(data: *mut c_void, site: *const c_void) -> bool {
    // SAFETY: `submit` made this, and it has not been released.
    let (name, work) = unsafe { &*data.cast::<(&'static CStr, Work)>() };
    match catch_unwind(AssertUnwindSafe(|| work(&Site(site as usize)))).unwrap_or(Err(Failure::Fault)) {
        Ok(()) => true,
        Err(refusal @ Failure::Status(..)) if IS_SUBMITTING.get() => {
            REFUSAL.set(Some(refusal));
            true
        }
        Err(failure) => {
            failure.report(name);
            false
        }
    }
}

unsafe extern "C" fn release(data: *mut c_void) {
    // SAFETY: `submit` made this, and the runtime has done with it.
    drop(unsafe { Box::from_raw(data.cast::<(&'static CStr, Work)>()) });
}

impl Site {
    /// Where the host finds the operand until the job ends.
    pub fn reach(&self, operand: &Operand) -> Result<usize> {
        // SAFETY: a site exists only while its job runs.
        let address = unsafe { (runtime().reach)(self.0 as *const c_void, operand) };
        if address == 0 { Err(Failure::Fault) } else { Ok(address) }
    }

    pub fn driver_stream(&self) -> u64 {
        // SAFETY: a site exists only while its job runs.
        unsafe { (runtime().driver_stream)(self.0 as *const c_void) as u64 }
    }
}
