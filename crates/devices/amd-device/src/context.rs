//! Every call for one GPU goes through here, so that it is the thread's current one, what its kernels have printed
//! appears when they are seen to have ended, and a kernel's fault is remembered.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rosehip_device::gpu::{self, Events, Handle, PAGE_BYTES, SpareWords, Vendor};
use rosehip_device::{Address, Copy, Error, ErrorKind, Place, Result, log};

use crate::messages::Inbox;
use crate::runtime::{Runtime, Status};
use crate::transfer;

/// For pinned and registered memory: every GPU's kernels can reach it.
pub const PORTABLE_AND_MAPPED: u32 = 1 | 2;
/// Kernels and the host see each other's writes at once, whatever `HIP_HOST_COHERENT` says.
const COHERENT: u32 = 0x4000_0000;
const AT_LEAST: u32 = 0;

pub struct Context {
    pub runtime: &'static Runtime,
    pub ordinal: i32,
    pub inbox: Arc<Inbox>,
    events: Events,
    spare_words: SpareWords,
    is_used: AtomicBool,
    process: u32,
}

impl Context {
    pub fn new(runtime: &'static Runtime, ordinal: i32) -> Self {
        let (inbox, events, spare_words, is_used) = Default::default();
        Self { runtime, ordinal, inbox, events, spare_words, is_used, process: std::process::id() }
    }

    /// The runtime's number for a place that managed memory can be in.
    pub fn location(&self, place: Place) -> i32 {
        if place == Place::Host { -1 } else { self.ordinal }
    }

    /// Makes a call, and returns its status as it is.
    pub fn status(&self, call: impl FnOnce(&Runtime) -> Status) -> Status {
        self.is_used.store(true, Ordering::Relaxed);
        // SAFETY: the runtime checks the number.
        match unsafe { (self.runtime.hipSetDevice)(self.ordinal) } {
            Status::SUCCESS => call(self.runtime),
            status => status,
        }
    }

    pub fn call(&self, call: impl FnOnce(&Runtime) -> Status) -> Result<()> {
        self.check(self.status(call))
    }

    /// Makes a call, and returns what it fills in.
    pub fn query<T: Default>(&self, call: impl FnOnce(&Runtime, *mut T) -> Status) -> Result<T> {
        let mut value = T::default();
        self.call(|runtime| call(runtime, &raw mut value)).map(|()| value)
    }

    /// Makes a call that waits for work or asks after it, and says whether that is done.
    pub fn settle(&self, call: impl FnOnce(&Runtime) -> Status) -> Result<bool> {
        match self.status(call) {
            Status::NOT_READY => Ok(false),
            status => self.outcome(status).map(|()| true),
        }
    }

    /// How work has ended, given what the runtime says of it.
    pub fn outcome(&self, status: Status) -> Result<()> {
        self.inbox.catch_up();
        self.check(status)?;
        self.inbox.fault().map_or(Ok(()), Err)
    }

    pub fn check(&self, status: Status) -> Result<()> {
        status.result().inspect_err(|error| match error.kind {
            ErrorKind::IllegalAddress | ErrorKind::LaunchFailure | ErrorKind::Uncorrectable => {
                let message = format!("a kernel failed: {error}; `rosehip check` can show where");
                self.inbox.set_fault(Error::new(error.kind, message));
            }
            ErrorKind::Unknown => log::error(format_args!("AMD's runtime failed: {error}")),
            _ => {}
        })
    }

    pub fn dispose(self: &Arc<Self>, destroy: impl FnOnce(&Runtime) -> Status + Send + 'static) {
        let context = Arc::clone(self);
        gpu::outside_callbacks(move || _ = context.status(destroy));
    }

    pub fn pinned(&self, bytes: usize) -> Result<Address> {
        // SAFETY: the runtime fills in the address.
        self.query(|runtime, at| unsafe {
            (runtime.hipHostMalloc)(at, bytes, PORTABLE_AND_MAPPED | COHERENT)
        })
    }

    pub fn finish(&self) -> Result<()> {
        // SAFETY: the call takes no arguments.
        self.settle(|runtime| unsafe { (runtime.hipDeviceSynchronize)() }).map(drop)
    }

    pub fn finish_at_exit(&self) {
        // A forked child has no GPU work of its own, and none of the runtime's threads.
        if self.is_used.load(Ordering::Relaxed)
            && self.process == std::process::id()
            && !gpu::is_in_callback()
        {
            let _ = self.finish();
        }
    }
}

impl Vendor for Context {
    fn events(&self) -> &Events {
        &self.events
    }

    fn spare_words(&self) -> &SpareWords {
        &self.spare_words
    }

    /// A reset of ours leaves AMD's runtime as it is.
    fn is_released(&self) -> bool {
        false
    }

    fn create_event(&self, flags: u32) -> Result<Handle> {
        // SAFETY: the runtime fills in the handle.
        self.query(|runtime, event| unsafe { (runtime.hipEventCreateWithFlags)(event, flags) })
    }

    fn record_event(&self, event: Handle, stream: Handle) -> Result<()> {
        // SAFETY: both belong to this GPU.
        self.call(|runtime| unsafe { (runtime.hipEventRecord)(event, stream) })
    }

    fn is_event_reached(&self, event: Handle) -> Result<bool> {
        // SAFETY: events are never destroyed.
        self.settle(|runtime| unsafe { (runtime.hipEventQuery)(event) })
    }

    fn synchronize_event(&self, event: Handle) -> Result<()> {
        // SAFETY: events are never destroyed.
        self.settle(|runtime| unsafe { (runtime.hipEventSynchronize)(event) }).map(drop)
    }

    fn milliseconds_between(&self, start: Handle, end: Handle) -> Result<f32> {
        // SAFETY: the runtime fills in the interval.
        self.query(|runtime, interval| unsafe { (runtime.hipEventElapsedTime)(interval, start, end) })
    }

    fn synchronize_stream(&self, stream: Handle) -> Result<()> {
        // SAFETY: the stream is alive.
        self.settle(|runtime| unsafe { (runtime.hipStreamSynchronize)(stream) }).map(drop)
    }

    fn wait_for_event(&self, stream: Handle, event: Handle) -> Result<()> {
        // SAFETY: both are alive, and the flags must be zero.
        self.call(|runtime| unsafe { (runtime.hipStreamWaitEvent)(stream, event, 0) })
    }

    fn wait_for_count(&self, stream: Handle, word: Address, value: u32) -> Result<()> {
        // SAFETY: the word is pinned for good.
        self.call(|runtime| unsafe {
            (runtime.hipStreamWaitValue32)(stream, word, value, AT_LEAST, u32::MAX)
        })
    }

    fn pinned_page(&self) -> Result<Address> {
        // SAFETY: the page has just been allocated. A count that started high would soon wrap.
        self.pinned(PAGE_BYTES).inspect(|&page| unsafe { (page as *mut u8).write_bytes(0, PAGE_BYTES) })
    }

    fn is_pageable(&self, address: Address) -> bool {
        // SAFETY: the runtime fills in the range of memory that it knows, and fails for any other.
        self.status(|runtime| unsafe { (runtime.hipMemGetAddressRange)(&mut 0, &mut 0, address) })
            != Status::SUCCESS
    }

    unsafe fn copy(&self, stream: Handle, copy: Copy) -> Result<()> {
        // SAFETY: the caller vouches for both boxes.
        unsafe { transfer::copy(self, stream, copy) }
    }
}
