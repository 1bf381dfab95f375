//! The process's devices, from the first call to exit.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, OnceLock};

use rosehip_device::log;

pub use crate::exit::prepare_for_exit;
use crate::{Device, Error, Result, thread};

static DEVICES: OnceLock<Result<Vec<Device>>> = OnceLock::new();
static FORKED: AtomicBool = AtomicBool::new(false);

/// Adopts the devices that `find` returns, unless that has been done. A failure is final.
pub fn start(find: fn() -> rosehip_device::Result<Vec<Arc<dyn rosehip_device::Device>>>) -> Result<()> {
    if FORKED.load(Ordering::Relaxed) {
        static EXPLAINED: Once = Once::new();
        EXPLAINED.call_once(|| {
            log::error(
                "HIP cannot be used in a process that forked after its first HIP call; fork sooner, or exec",
            );
        });
        return Err(Error::NotInitialized);
    }
    let devices = DEVICES.get_or_init(|| {
        // SAFETY: the handler only stores to an atomic, and this library is never unloaded.
        unsafe { libc::pthread_atfork(None, None, Some(note_fork)) };
        Ok(find()?.into_iter().enumerate().map(|(ordinal, backend)| Device::new(ordinal, backend)).collect())
    });
    devices.as_ref().map(drop).map_err(|&error| error)
}

/// The child has none of the devices' threads, and may have inherited locks that they held.
extern "C" fn note_fork() {
    FORKED.store(true, Ordering::Relaxed);
}

pub fn is_forked() -> bool {
    FORKED.load(Ordering::Relaxed)
}

/// Empty until the runtime has started.
pub fn devices() -> &'static [Device] {
    match DEVICES.get() {
        Some(Ok(devices)) => devices,
        _ => &[],
    }
}

pub fn device(ordinal: i32) -> Result<&'static Device> {
    usize::try_from(ordinal).ok().and_then(|ordinal| devices().get(ordinal)).ok_or(Error::InvalidDevice)
}

/// Waits for all work on all devices, and reports only a fault of `device`.
pub fn wait_for_all(device: &Device) -> Result<()> {
    for other in devices().iter().filter(|other| other.ordinal() != device.ordinal()) {
        let _ = other.wait();
    }
    device.wait()
}

/// Lets pending work finish, where the caller has nobody to report to. Faults have printed themselves.
pub(crate) fn drain() {
    if !is_forked() && !thread::is_in_callback() {
        for device in devices() {
            let _ = device.wait();
        }
    }
}
