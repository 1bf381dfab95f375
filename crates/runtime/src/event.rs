//! Events: places in streams that the host and other streams can wait for.

use std::sync::Arc;

use parking_lot::Mutex;
use rosehip_device::Marker;

use crate::stream::Position;
use crate::{Device, Error, Result, Stream, ensure, graph, thread};

pub struct Event {
    device: &'static Device,
    timed: bool,
    latest: Mutex<Option<Recording>>,
    pub capture: graph::EventCapture,
}

#[derive(Clone)]
struct Recording {
    marker: Arc<dyn Marker>,
    position: Position,
}

impl Event {
    pub fn new(device: &'static Device, timed: bool) -> Arc<Self> {
        Arc::new(Self { device, timed, latest: Mutex::default(), capture: graph::EventCapture::default() })
    }

    pub fn device(&self) -> &'static Device {
        self.device
    }

    /// `hipEventRecord`. Under capture, an `external` record becomes a node of the graph.
    pub fn record(self: &Arc<Self>, stream: &Arc<Stream>, external: bool) -> Result<()> {
        ensure(stream.device().ordinal() == self.device.ordinal(), Error::InvalidHandle)?;
        if graph::capture_record(stream, self, external)? {
            return Ok(());
        }
        self.submit_record(stream)
    }

    /// Records with no regard to capture.
    pub fn submit_record(&self, stream: &Arc<Stream>) -> Result<()> {
        let position = stream.position();
        let marker = stream.mark(self.timed)?;
        *self.latest.lock() = Some(Recording { marker, position });
        Ok(())
    }

    /// `hipStreamWaitEvent`. Under capture, an `external` wait becomes a node of the graph.
    pub fn hold_back(self: &Arc<Self>, stream: &Arc<Stream>, external: bool) -> Result<()> {
        if graph::capture_wait(stream, self, external)? {
            return Ok(());
        }
        self.submit_wait(stream)
    }

    /// Makes `stream` wait for the latest recording, with no regard to capture.
    pub fn submit_wait(&self, stream: &Arc<Stream>) -> Result<()> {
        if let Some(recording) = self.latest() {
            stream.wait_for(&recording.marker)?;
            stream.note_following(recording.position);
        }
        Ok(())
    }

    pub fn is_recorded(&self) -> bool {
        self.latest.lock().is_some()
    }

    /// Makes the event one that was never recorded.
    pub fn forget_recording(&self) {
        *self.latest.lock() = None;
    }

    /// An event that was never recorded counts as reached.
    pub fn query(&self) -> Result<()> {
        graph::check_event_wait(self)?;
        if let Some(recording) = self.latest() {
            ensure(recording.marker.is_reached()?, Error::NotReady)?;
        }
        self.device.check_fault()
    }

    pub fn synchronize(&self) -> Result<()> {
        graph::check_event_wait(self)?;
        if let Some(recording) = self.latest() {
            thread::check_may_wait()?;
            recording.marker.synchronize()?;
        }
        self.device.pools.release_excess();
        self.device.check_fault()
    }

    /// Negative if `stop` came first.
    pub fn milliseconds_until(&self, stop: &Event) -> Result<f32> {
        ensure(self.device.ordinal() == stop.device.ordinal(), Error::InvalidHandle)?;
        let (start, stop) = (self.timed_marker()?, stop.timed_marker()?);
        ensure(start.is_reached()? && stop.is_reached()?, Error::NotReady)?;
        Ok(((stop.time()?.as_secs_f64() - start.time()?.as_secs_f64()) * 1e3) as f32)
    }

    fn timed_marker(&self) -> Result<Arc<dyn Marker>> {
        graph::check_event_wait(self)?;
        self.latest().filter(|_| self.timed).map(|recording| recording.marker).ok_or(Error::InvalidHandle)
    }

    fn latest(&self) -> Option<Recording> {
        self.latest.lock().clone()
    }
}
