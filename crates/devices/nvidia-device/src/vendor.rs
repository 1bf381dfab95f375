//! The driver's calls that the code for any vendor's GPUs needs.

use rosehip_device::gpu::{Events, PAGE_BYTES, SpareWords, Vendor};
use rosehip_device::{Address, Copy, Result};

use crate::context::Context;
use crate::driver::{Handle, Status};
use crate::gpu::PORTABLE_AND_MAPPED;
use crate::transfer;

/// The driver's comparison, which allows for wrapping.
const AT_LEAST: u32 = 0;
const MEMORY_TYPE: u32 = 2;

impl Vendor for Context {
    fn events(&self) -> &Events {
        &self.events
    }

    fn spare_words(&self) -> &SpareWords {
        &self.spare_words
    }

    fn is_released(&self) -> bool {
        Context::is_released(self)
    }

    fn create_event(&self, flags: u32) -> Result<Handle> {
        // SAFETY: the driver fills in the handle.
        self.query(|driver, event| unsafe { (driver.cuEventCreate)(event, flags) })
    }

    fn record_event(&self, event: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the event and the stream belong to this context.
        self.call(|driver| unsafe { (driver.cuEventRecord)(event, stream) })
    }

    fn is_event_reached(&self, event: Handle) -> Result<bool> {
        // SAFETY: the event belongs to this context.
        self.settle(|driver| unsafe { (driver.cuEventQuery)(event) })
    }

    fn synchronize_event(&self, event: Handle) -> Result<()> {
        // SAFETY: the event belongs to this context.
        self.settle(|driver| unsafe { (driver.cuEventSynchronize)(event) }).map(drop)
    }

    fn milliseconds_between(&self, start: Handle, end: Handle) -> Result<f32> {
        // SAFETY: both events belong to this context.
        self.query(|driver, interval| unsafe { (driver.cuEventElapsedTime)(interval, start, end) })
    }

    fn synchronize_stream(&self, stream: Handle) -> Result<()> {
        // SAFETY: the stream belongs to this context.
        self.settle(|driver| unsafe { (driver.cuStreamSynchronize)(stream) }).map(drop)
    }

    fn wait_for_event(&self, stream: Handle, event: Handle) -> Result<()> {
        // SAFETY: the event is alive, and a stream may wait for any context's.
        self.call(|driver| unsafe { (driver.cuStreamWaitEvent)(stream, event, 0) })
    }

    fn wait_for_count(&self, stream: Handle, word: Address, value: u32) -> Result<()> {
        // SAFETY: the word is pinned, and the stream belongs to the context.
        self.call(|driver| unsafe { (driver.cuStreamWaitValue32_v2)(stream, word, value, AT_LEAST) })
    }

    fn pinned_page(&self) -> Result<Address> {
        // SAFETY: the driver fills in the address.
        self.query(|driver, page| unsafe { (driver.cuMemHostAlloc)(page, PAGE_BYTES, PORTABLE_AND_MAPPED) })
    }

    fn is_pageable(&self, address: Address) -> bool {
        // SAFETY: the driver fills in the type of memory that it knows, and fails for any other.
        self.status(|driver| unsafe { (driver.cuPointerGetAttribute)(&mut 0, MEMORY_TYPE, address) })
            != Status::SUCCESS
    }

    unsafe fn copy(&self, stream: Handle, copy: Copy) -> Result<()> {
        // SAFETY: the caller vouches for both boxes.
        unsafe { transfer::copy(self, stream, copy) }
    }
}
