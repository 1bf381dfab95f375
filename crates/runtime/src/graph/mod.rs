//! Graphs, and the points at which streams and events give way to a capture.

use std::sync::Arc;

use crate::memory::Pool;
use crate::{Address, Device, Event, Operation, Result, Stream};

#[derive(Default)]
pub struct StreamCapture {}

#[derive(Default)]
pub struct EventCapture {}

/// Whether a capture took the operation.
pub(crate) fn capture_operation(_stream: &Arc<Stream>, _operation: &Operation) -> Result<bool> {
    Ok(false)
}

pub(crate) fn capture_record(_stream: &Arc<Stream>, _event: &Arc<Event>, _external: bool) -> Result<bool> {
    Ok(false)
}

pub(crate) fn capture_wait(_stream: &Arc<Stream>, _event: &Arc<Event>, _external: bool) -> Result<bool> {
    Ok(false)
}

pub(crate) fn capture_allocation(
    _stream: &Arc<Stream>,
    _pool: &Arc<Pool>,
    _bytes: usize,
) -> Result<Option<Address>> {
    Ok(None)
}

pub(crate) fn capture_free(_stream: &Arc<Stream>, _address: Address) -> Result<bool> {
    Ok(false)
}

/// Before the host waits for or queries a stream, or makes a synchronous copy or fill on it.
pub(crate) fn check_stream_wait(_stream: &Arc<Stream>) -> Result<()> {
    Ok(())
}

/// Before the host waits for, queries or times an event.
pub(crate) fn check_event_wait(_event: &Event) -> Result<()> {
    Ok(())
}

/// Before `hipDeviceSynchronize`.
pub(crate) fn check_device_wait(_device: &Device) -> Result<()> {
    Ok(())
}

/// Before a call that a capture's mode may forbid, such as `hipMalloc` or `hipFree`.
pub(crate) fn check_unsafe_call() -> Result<()> {
    Ok(())
}

pub(crate) fn stream_destroyed(_stream: &Arc<Stream>) {}
