//! What happens around every call: start-up, tracing, panics and the last error.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parking_lot::Mutex;
use rosehip_device::log;

use crate::error;
use crate::prelude::*;

thread_local! {
    static IN_PER_THREAD_TWIN: Cell<bool> = const { Cell::new(false) };
}

/// Defines and exports functions that return `hipError_t`, from bodies that give a `Result<()>`.
/// `fn NAME / TWIN` also makes the twin whose default stream is the thread's own.
macro_rules! entry_points {
    ($($(#[doc = $doc:literal])* fn $name:ident $(/ $twin:ident)? ($($parameters:tt)*) $body:block)*) => {$(
        $crate::entry::entry_points!(@define $name ($($parameters)*)
            $crate::entry::call(stringify!($name), || $body));
        $crate::entry::entry_points!(@twin [$($twin)?] $name ($($parameters)*));
    )*};
    (@twin [] $name:ident $parameters:tt) => {};
    (@twin [$twin:ident] $name:ident ($($parameter:ident: $type:ty),* $(,)?)) => {
        $crate::entry::entry_points!(@define $twin ($($parameter: $type),*)
            $crate::entry::as_per_thread_twin(|| $name($($parameter),*)));
    };
    (@define $name:ident ($($parameter:ident: $type:ty),* $(,)?) $status:expr) => {
        extern "C" fn $name($($parameter: $type),*) -> rosehip_api_table::types::hipError_t {
            $status
        }
        $crate::exports::export!($name: $($type),*);
    };
}

/// Defines and exports functions that need no device or return something other than `hipError_t`.
/// After `else` comes what a function returns if it panics.
macro_rules! plain_entry_points {
    ($($(#[doc = $doc:literal])* fn $name:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $result:ty)?
        $body:block $(else $fallback:block)?)*) => {$(
        extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            let body = std::panic::AssertUnwindSafe(|| $body);
            std::panic::catch_unwind(body).unwrap_or_else(|_| { $($fallback)? })
        }
        $crate::exports::export!($name: $($type),*);
    )*};
}

pub(crate) use {entry_points, plain_entry_points};

pub fn call(name: &'static str, body: impl FnOnce() -> Result<()>) -> hipError_t {
    let _call = rosehip_trace::api_call(name);
    crate::device::context::note_call();
    // The panic has printed itself.
    let result =
        catch_unwind(AssertUnwindSafe(|| start().and_then(|()| body()))).unwrap_or(Err(Error::Unknown));
    error::report(name, result)
}

pub fn start() -> Result<()> {
    extern "C" fn at_exit() {
        platform::prepare_for_exit();
    }
    platform::start(|| {
        let devices = rosehip_device_choice::choose();
        // Registered after the devices have started, this runs before their drivers shut down.
        // SAFETY: this library is never unloaded.
        unsafe { libc::atexit(at_exit) };
        devices
    })
}

pub fn as_per_thread_twin(call: impl FnOnce() -> hipError_t) -> hipError_t {
    let outer = IN_PER_THREAD_TWIN.replace(true);
    let status = call();
    IN_PER_THREAD_TWIN.set(outer);
    status
}

/// Whether stream 0 means the thread's own stream in the running call.
pub fn is_per_thread_twin() -> bool {
    IN_PER_THREAD_TWIN.get()
}

/// Says once that `feature` is missing.
pub fn unsupported(feature: &'static str) -> Error {
    static MENTIONED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    if MENTIONED.lock().insert(feature) {
        log::error(format_args!("{feature} is not implemented"));
    }
    Error::NotSupported
}

pub fn not_implemented(name: &'static str) -> hipError_t {
    error::report(name, Err(unsupported(name)))
}
