//! Events: places in streams that the host and other streams can wait for.

use std::sync::Arc;

use parking_lot::Mutex;
use rosehip_device::{IpcHandle, Marker};

use crate::shared_event::SharedEvent;
use crate::stream::Position;
use crate::{Device, Error, Operation, Result, Stream, ensure, graph, thread};

#[derive(Clone, Copy, Default)]
pub struct EventOptions {
    pub is_timed: bool,
    /// A thread that waits for it sleeps.
    pub is_for_sleeper: bool,
    pub is_shared: bool,
}

pub struct Event {
    device: &'static Device,
    options: EventOptions,
    shared: Option<Arc<SharedEvent>>,
    latest: Mutex<Option<Recording>>,
    pub capture: graph::EventCapture,
}

#[derive(Clone)]
struct Recording {
    marker: Arc<dyn Marker>,
    /// Unless another process made it.
    position: Option<Position>,
    /// Among those of a shared event.
    number: u64,
}

impl Event {
    pub fn new(device: &'static Device, options: EventOptions) -> Result<Arc<Self>> {
        Ok(Self::with(device, options, options.is_shared.then(SharedEvent::new).transpose()?))
    }

    pub fn open(device: &'static Device, handle: &IpcHandle) -> Result<Arc<Self>> {
        Ok(Self::with(device, EventOptions::default(), Some(SharedEvent::open(handle)?)))
    }

    fn with(device: &'static Device, options: EventOptions, shared: Option<Arc<SharedEvent>>) -> Arc<Self> {
        Arc::new(Self {
            device,
            options,
            shared,
            latest: Mutex::default(),
            capture: graph::EventCapture::default(),
        })
    }

    pub fn export(&self) -> Result<IpcHandle> {
        self.shared.as_ref().map(|shared| shared.handle()).ok_or(Error::InvalidConfiguration)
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
        let mut number = 0;
        if let Some(shared) = self.shared.clone() {
            number = shared.record();
            let reach = Arc::new(move |_| shared.reach(number));
            stream.submit(Operation::Callback(reach.clone())).inspect_err(|&error| reach(Err(error)))?;
        }
        let (position, is_timed) = (Some(stream.position()), self.options.is_timed);
        let marker = if self.options.is_for_sleeper {
            stream.mark_for_sleeper(is_timed)
        } else {
            stream.mark(is_timed)
        }?;
        *self.latest.lock() = Some(Recording { marker, position, number });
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
            recording.position.into_iter().for_each(|position| stream.note_following(position));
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
        self.device.trim_pools();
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
        self.latest()
            .filter(|_| self.options.is_timed)
            .map(|recording| recording.marker)
            .ok_or(Error::InvalidHandle)
    }

    fn latest(&self) -> Option<Recording> {
        let own = self.latest.lock().clone();
        let foreign = self
            .shared
            .as_ref()
            .and_then(|shared| shared.latest_but(own.as_ref().map_or(0, |own| own.number)));
        foreign.map(|marker| Recording { marker, position: None, number: 0 }).or(own)
    }
}
