//! Keeps a stream in order with what its driver does not see: pageable memory, and other vendors' devices.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::gate::Gate;
use super::{GpuMarker, Handle, Vendor, lock};
use crate::{Copy, Marker, Result};

#[derive(Default)]
pub struct Order {
    /// Counts the commands that may change pageable memory later: callbacks, and waits for other queues.
    host_writes: AtomicU64,
    /// How many of those are known to have finished.
    finished_host_writes: AtomicU64,
    gate: Mutex<Option<Gate>>,
}

impl Order {
    pub fn note_host_write(&self) {
        self.host_writes.fetch_add(1, Ordering::AcqRel);
    }

    /// A driver may read pageable memory as soon as it is given a copy, not in the stream's order.
    ///
    /// # Safety
    /// Both boxes stay valid until the copy has run.
    pub unsafe fn copy(&self, vendor: &impl Vendor, stream: Handle, copy: Copy) -> Result<()> {
        let may_change =
            self.host_writes.load(Ordering::Acquire) > self.finished_host_writes.load(Ordering::Acquire);
        if may_change && vendor.is_pageable(copy.from.address) {
            self.synchronize(vendor, stream)?;
        }
        // SAFETY: the caller vouches for the boxes.
        unsafe { vendor.copy(stream, copy) }
    }

    pub fn wait<V: Vendor>(&self, vendor: &Arc<V>, stream: Handle, marker: &Arc<dyn Marker>) -> Result<()> {
        self.note_host_write();
        match (&**marker as &dyn Any).downcast_ref::<GpuMarker<V>>() {
            Some(marker) if marker.outlived_context() => Ok(()),
            Some(marker) => vendor.wait_for_event(stream, marker.event),
            None if marker.is_reached()? => Ok(()),
            None => match &mut *lock(&self.gate) {
                Some(gate) => gate.hold(&**vendor, stream, marker),
                slot => slot.insert(Gate::new(vendor)?).hold(&**vendor, stream, marker),
            },
        }
    }

    pub fn synchronize(&self, vendor: &impl Vendor, stream: Handle) -> Result<()> {
        let host_writes = self.host_writes.load(Ordering::Acquire);
        vendor.synchronize_stream(stream)?;
        self.finished_host_writes.fetch_max(host_writes, Ordering::AcqRel);
        Ok(())
    }
}
