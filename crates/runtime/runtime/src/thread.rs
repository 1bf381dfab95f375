//! What each host thread has of its own.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Weak};

use rosehip_device::log;

use crate::{Device, Error, Result, Stream, StreamKind, ensure, exit, platform};

thread_local! {
    static DEVICE: Cell<usize> = const { Cell::new(0) };
    static CONTEXT: Cell<u64> = const { Cell::new(0) };
    static IN_CALLBACK: Cell<bool> = const { Cell::new(false) };
    static STREAMS: RefCell<OwnStreams> = const { RefCell::new(OwnStreams(Vec::new())) };
}

/// The devices hold these streams, so that a reset can take them away.
struct OwnStreams(Vec<Weak<Stream>>);

impl Drop for OwnStreams {
    fn drop(&mut self) {
        if !platform::is_forked() {
            self.0.iter().filter_map(Weak::upgrade).for_each(|stream| stream.destroy());
        }
    }
}

/// The thread's current device. The runtime must have started.
pub fn device() -> &'static Device {
    &platform::devices()[DEVICE.get()]
}

pub fn set_device(device: &Device) {
    DEVICE.set(device.ordinal());
}

/// The number of the thread's current context, which is zero for a device's primary one.
pub(crate) fn context() -> u64 {
    CONTEXT.get()
}

pub fn set_context(number: u64) {
    CONTEXT.set(number);
}

/// The thread's default stream on its current device.
pub fn stream() -> Result<Arc<Stream>> {
    let device = device();
    let own = STREAMS.try_with(|streams| {
        let streams = &mut streams.borrow_mut().0;
        streams.retain(|stream| stream.upgrade().is_some_and(|stream| !stream.is_destroyed()));
        let mut live = streams.iter().filter_map(Weak::upgrade);
        if let Some(stream) = live.find(|stream| stream.device().ordinal() == device.ordinal()) {
            return Ok(stream);
        }
        let stream = Stream::new(device, StreamKind::Blocking, 0)?;
        streams.push(Arc::downgrade(&stream));
        Ok(stream)
    });
    // Destructors can run after the thread's own stream has gone. The null stream follows its work.
    own.unwrap_or_else(|_| device.null_stream())
}

/// Runs the program's code on behalf of a stream.
pub fn run_callback(callback: impl FnOnce()) {
    let outer = IN_CALLBACK.replace(true);
    callback();
    IN_CALLBACK.set(outer);
}

pub(crate) fn is_in_callback() -> bool {
    IN_CALLBACK.get()
}

/// A callback holds its stream back, so one that waited for the device could wait for itself.
pub(crate) fn check_may_wait() -> Result<()> {
    if is_in_callback() {
        log::error("a stream callback made a HIP call that waits for the device, which could never return");
        return Err(Error::IllegalState);
    }
    ensure(!exit::has_abandoned_work(), Error::Deinitialized)
}
