//! A GPU's context, from its first use until it is reset. Every driver call goes through here, so
//! that the context is current on the calling thread and a kernel's fault is remembered.
//!
//! It is the driver's primary context, which CUDA libraries in the same process share.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once, OnceLock, Weak};

use rosehip_device::gpu::{Events, SpareWords, is_in_callback, lock, outside_callbacks};
use rosehip_device::{Error, ErrorKind, Place, Result, log};

use crate::driver::{Driver, Handle, Status};

/// The contexts to drain at exit.
static CONTEXTS: Mutex<Vec<Weak<Context>>> = Mutex::new(Vec::new());

pub struct Context {
    driver: &'static Driver,
    device: i32,
    pub handle: Handle,
    pub events: Events,
    /// The kernel that waits for a value, loaded on first use.
    pub wait_kernel: OnceLock<Result<Handle>>,
    pub spare_words: SpareWords,
    /// Whether the size of the driver's ring for `printf` has been chosen.
    pub has_sized_printf: AtomicBool,
    fault: Arc<Fault>,
    released: AtomicBool,
}

/// The error of the first kernel that died. The driver lets only a new process use the GPU again.
pub type Fault = OnceLock<Error>;

impl Context {
    pub fn open(driver: &'static Driver, device: i32, fault: Arc<Fault>) -> Result<Arc<Self>> {
        // SAFETY: the driver fills in the handle.
        let handle = driver.query(|handle| unsafe { (driver.cuDevicePrimaryCtxRetain)(handle, device) });
        let handle = handle.inspect_err(|error| log::error(format_args!("cannot use the GPU: {error}")))?;
        let (events, wait_kernel, spare_words, has_sized_printf, released) = Default::default();
        let context = Arc::new(Self {
            driver,
            device,
            handle,
            events,
            wait_kernel,
            spare_words,
            has_sized_printf,
            fault,
            released,
        });

        let mut contexts = lock(&CONTEXTS);
        contexts.retain(|context| context.strong_count() > 0);
        contexts.push(Arc::downgrade(&context));
        // Registered after the driver's own handlers, so that it runs while the driver still works.
        static AT_EXIT: Once = Once::new();
        // SAFETY: the runtime's library is never unloaded.
        AT_EXIT.call_once(|| _ = unsafe { libc::atexit(drain_contexts) });
        Ok(context)
    }

    /// Lets the driver destroy the context. Markers that outlive it count as reached.
    pub fn release(&self) -> Result<()> {
        self.released.store(true, Ordering::Release);
        // SAFETY: this pairs with the retain in `open`.
        self.driver.query(|_: *mut ()| unsafe { (self.driver.cuDevicePrimaryCtxRelease_v2)(self.device) })
    }

    /// The driver's number for a place that managed memory can be in.
    pub fn location(&self, place: Place) -> i32 {
        match place {
            Place::Host => -1,
            Place::Device => self.device,
        }
    }

    pub fn is_released(&self) -> bool {
        self.released.load(Ordering::Acquire)
    }

    /// Makes a call, and returns its status as it is.
    #[inline]
    pub fn status(&self, call: impl FnOnce(&Driver) -> Status) -> Status {
        if self.is_released() {
            return Status::DEINITIALISED;
        }
        // SAFETY: the context is still retained.
        match unsafe { (self.driver.cuCtxSetCurrent)(self.handle) } {
            Status::SUCCESS => call(self.driver),
            status => status,
        }
    }

    #[inline]
    pub fn call(&self, call: impl FnOnce(&Driver) -> Status) -> Result<()> {
        self.check(self.status(call))
    }

    /// Makes a call, and returns what it fills in.
    pub fn query<T: Default>(&self, call: impl FnOnce(&Driver, *mut T) -> Status) -> Result<T> {
        let mut value = T::default();
        self.call(|driver| call(driver, &raw mut value)).map(|()| value)
    }

    /// Makes a call that waits for work, asks after it or frees something, and says whether it is
    /// done. Once the context has gone, everything is.
    #[inline]
    pub fn settle(&self, call: impl FnOnce(&Driver) -> Status) -> Result<bool> {
        match self.status(call) {
            Status::NOT_READY => Ok(false),
            Status::DEINITIALISED => Ok(true),
            status => self.check(status).map(|()| true),
        }
    }

    /// Destroys a driver object, from wherever its last owner happened to be dropped.
    pub fn dispose(self: &Arc<Self>, destroy: impl FnOnce(&Driver) -> Status + Send + 'static) {
        let context = Arc::clone(self);
        outside_callbacks(move || _ = context.status(destroy));
    }

    #[inline]
    pub fn check(&self, status: Status) -> Result<()> {
        if status == Status::SUCCESS { Ok(()) } else { Err(self.failure(status)) }
    }

    #[cold]
    fn failure(&self, status: Status) -> Error {
        let error = self.driver.error(status);
        if status.is_fault() {
            let explain = || {
                // The driver has printed an assertion.
                match error.kind {
                    ErrorKind::Assert => {}
                    ErrorKind::Uncorrectable => log::error(format_args!("the GPU failed: {error}")),
                    _ => log::error(format_args!("a kernel failed: {error}; `rosehip check` can show where")),
                }
                error
            };
            return self.fault.get_or_init(explain).clone();
        }
        if error.kind == ErrorKind::Unknown {
            log::error(format_args!("NVIDIA's driver failed: {error}"));
        }
        error
    }
}

/// Lets queued callbacks run and kernels' `printf` output appear, as they do on the CPU.
extern "C" fn drain_contexts() {
    // A forked child may inherit the lock held, and has no GPU work of its own.
    let Ok(contexts) = CONTEXTS.try_lock() else { return };
    for context in contexts.iter().filter_map(Weak::upgrade).filter(|_| !is_in_callback()) {
        // SAFETY: the call takes no arguments.
        let status = context.status(|driver| unsafe { (driver.cuCtxSynchronize)() });
        if status.is_fault() {
            context.failure(status);
        }
    }
}
