//! Streams: queues that keep HIP's rules of order, and that a graph can capture.

mod set;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use rosehip_device::{Activity, Address, Command, Copy, Extent, Marker, Queue, Strided};
pub(crate) use set::StreamSet;

use crate::{Device, Error, Operation, Result, ensure, graph, platform, thread, unique_id};

/// How many uploads a stream stages before one has to wait.
const MAX_STAGED_UPLOADS: usize = 256;
/// How many waits for events a stream remembers, for pools to reuse memory across them.
const REMEMBERED_WAITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreamKind {
    /// Waits for the device's blocking streams, and they for it.
    Null,
    Blocking,
    NonBlocking,
}

/// The place in a stream that follows its first `submitted` pieces of work.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    stream: u64,
    submitted: u64,
}

pub struct Stream {
    id: u64,
    device: &'static Device,
    kind: StreamKind,
    priority: i32,
    queue: Arc<dyn Queue>,
    /// Counts work once it is in the queue.
    submitted: AtomicU64,
    /// How much of that the host has waited for.
    finished: AtomicU64,
    /// How much of the null stream's work this one has been made to wait for.
    null_work_followed: AtomicU64,
    destroyed: AtomicBool,
    /// Copies of pageable memory, each with the count of work after which it is no longer read.
    staged: Mutex<VecDeque<(u64, Vec<u8>)>>,
    followed: Mutex<VecDeque<Position>>,
    pub capture: graph::StreamCapture,
    pub hints: Mutex<StreamHints>,
}

/// Scheduling wishes, which change no result. Programs can read them back.
#[derive(Clone, Default)]
pub struct StreamHints {
    /// A bit for each multiprocessor.
    pub multiprocessor_mask: Option<Vec<u32>>,
    pub synchronization_policy: Option<u32>,
    /// CUDA's wish for the second-level cache, as the words of its structure.
    pub access_window: [u64; 4],
}

impl Stream {
    /// `priority` is clamped to the device's range. The device keeps the stream until `destroy`.
    pub fn new(device: &'static Device, kind: StreamKind, priority: i32) -> Result<Arc<Self>> {
        device.check_fault()?;
        let stream = Self::unlisted(device, kind, priority)?;
        device.streams.lock().add(&stream);
        Ok(stream)
    }

    fn unlisted(device: &'static Device, kind: StreamKind, priority: i32) -> Result<Arc<Self>> {
        let (least_urgent, most_urgent) = device.properties().priorities;
        let priority = priority.min(least_urgent).max(most_urgent);
        Ok(Arc::new(Self {
            id: unique_id(),
            device,
            kind,
            priority,
            queue: rosehip_trace::wrap_queue(device.backend().create_queue(priority)?, device.ordinal()),
            submitted: AtomicU64::new(0),
            finished: AtomicU64::new(0),
            null_work_followed: AtomicU64::new(0),
            destroyed: AtomicBool::new(false),
            staged: Mutex::default(),
            followed: Mutex::default(),
            capture: graph::StreamCapture::default(),
            hints: Mutex::default(),
        }))
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn device(&self) -> &'static Device {
        self.device
    }

    pub fn kind(&self) -> StreamKind {
        self.kind
    }

    pub fn priority(&self) -> i32 {
        self.priority
    }

    /// By `destroy`, or by a reset of the device.
    pub fn is_destroyed(&self) -> bool {
        self.destroyed.load(Ordering::Relaxed)
    }

    /// Returns at once. Pending work still runs, and still holds the null stream back.
    pub fn destroy(self: &Arc<Self>) {
        if !self.destroyed.swap(true, Ordering::Relaxed) {
            graph::stream_destroyed(self);
            self.device.streams.lock().retire(self);
        }
    }

    /// What every asynchronous call comes to: runs `operation` in order, or adds it to the graph
    /// that the stream is capturing.
    pub fn enqueue(self: &Arc<Self>, operation: Operation) -> Result<()> {
        if graph::capture_operation(self, &operation)? {
            return Ok(());
        }
        // AMD moves a copy or fill to the device that has the memory, and programs rely on that order.
        let devices = operation.devices();
        if devices != [None; 2] && !devices.contains(&Some(self.device.ordinal())) {
            return self.among_owners(operation, Self::start);
        }
        self.start(operation)
    }

    fn start(self: &Arc<Self>, operation: Operation) -> Result<()> {
        match operation {
            Operation::Copy(transfer) => transfer.start(self),
            Operation::Launch(_) | Operation::Native(_) if launches_block() => {
                self.submit(operation).and_then(|()| self.wait())
            }
            _ => self.submit(operation),
        }
    }

    /// What every synchronous copy and fill comes to. The host does not wait for one that keeps within a
    /// device's own memory.
    pub fn perform(self: &Arc<Self>, operation: Operation) -> Result<()> {
        graph::check_stream_wait(self)?;
        match operation.devices() {
            _ if matches!(operation, Operation::Nothing) => Ok(()),
            [Some(to), Some(from)] if to == from => self.among_owners(operation, Self::submit),
            _ => self.among_owners(operation, Self::submit_and_wait),
        }
    }

    /// A synchronous copy between peers, for which the host does not wait either.
    pub fn perform_between_peers(self: &Arc<Self>, copy: Operation) -> Result<()> {
        graph::check_stream_wait(self)?;
        self.among_owners(copy, Self::start)
    }

    /// Orders `operation` with the null streams of any other devices whose memory it uses.
    fn among_owners(
        self: &Arc<Self>,
        operation: Operation,
        run: fn(&Arc<Self>, Operation) -> Result<()>,
    ) -> Result<()> {
        let owners =
            operation.devices().into_iter().flatten().filter(|&owner| owner != self.device.ordinal());
        let others: Vec<Arc<Stream>> =
            owners.map(|owner| platform::devices()[owner].null_stream()).collect::<Result<_>>()?;
        others.iter().try_for_each(|other| self.wait_for(&other.mark(false)?))?;
        run(self, operation)?;
        others.iter().try_for_each(|other| other.wait_for(&self.mark(false)?))
    }

    pub(crate) fn submit_and_wait(self: &Arc<Self>, operation: Operation) -> Result<()> {
        thread::check_may_wait()?;
        self.submit(operation)?;
        self.wait()
    }

    /// For the runtime's own words, which the table of memory need not know.
    ///
    /// # Safety
    /// Both ends hold `bytes`.
    pub(crate) unsafe fn copy_and_wait(
        self: &Arc<Self>,
        to: Address,
        from: Address,
        bytes: usize,
    ) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        let end = |address: Address| Strided { address, row_pitch: bytes, slice_pitch: bytes };
        let copy =
            Copy { to: end(to), from: end(from), extent: Extent { row_bytes: bytes, rows: 1, slices: 1 } };
        // SAFETY: the caller's promise; the copy is over on return.
        self.in_order(|queue| unsafe { queue.submit(Command::Copy(copy)) })?;
        self.wait()
    }

    /// Hands `operation` to the device: nothing is captured, staged or waited for.
    pub fn submit(self: &Arc<Self>, operation: Operation) -> Result<()> {
        let mut owners = operation.devices().into_iter().flatten().map(|owner| &platform::devices()[owner]);
        match owners.find(|owner| owner.is_gpu()) {
            // The CPU cannot reach a GPU's memory, so the GPU does the work in this stream's place.
            Some(gpu) if !self.device.is_gpu() => {
                let deputy = gpu.null_stream()?;
                deputy.wait_for(&self.mark(false)?)?;
                operation.submit_to(&deputy)?;
                self.wait_for(&deputy.mark(false)?)
            }
            _ => operation.submit_to(self),
        }
    }

    /// Runs `work` on the queue, in its place among the work of the device's other streams.
    pub fn in_order<T>(
        self: &Arc<Self>,
        work: impl FnOnce(&dyn Queue) -> rosehip_device::Result<T>,
    ) -> Result<T> {
        self.device.check_fault()?;
        if self.kind != StreamKind::NonBlocking {
            self.device.streams.lock().follow_earlier_work(self)?;
        }
        let result = work(&*self.queue);
        self.submitted.fetch_add(1, Ordering::Release);
        self.device.streams.lock().note_work(self);
        Ok(result?)
    }

    /// A marker that is reached when the stream's work so far has finished.
    pub fn mark(self: &Arc<Self>, timed: bool) -> Result<Arc<dyn Marker>> {
        self.in_order(|queue| queue.mark(timed))
    }

    pub(crate) fn mark_for_sleeper(self: &Arc<Self>, timed: bool) -> Result<Arc<dyn Marker>> {
        self.in_order(|queue| queue.mark_for_sleeper(timed))
    }

    /// Holds later work back until `marker` is reached.
    pub fn wait_for(self: &Arc<Self>, marker: &Arc<dyn Marker>) -> Result<()> {
        self.in_order(|queue| queue.wait(marker))
    }

    /// `hipStreamSynchronize`.
    pub fn synchronize(self: &Arc<Self>) -> Result<()> {
        graph::check_stream_wait(self)?;
        for stream in self.unfollowed_streams() {
            stream.wait()?;
        }
        self.wait()?;
        self.device.trim_pools();
        Ok(())
    }

    /// `hipStreamQuery`.
    pub fn query(self: &Arc<Self>) -> Result<()> {
        graph::check_stream_wait(self)?;
        for stream in self.unfollowed_streams().iter().chain([self]) {
            ensure(stream.is_idle()?, Error::NotReady)?;
        }
        self.device.check_fault()
    }

    pub(crate) fn is_idle(&self) -> Result<bool> {
        Ok(self.is_finished() || self.queue.is_idle()?)
    }

    /// The streams whose pending work counts as this one's, though its queue does not know of it yet.
    fn unfollowed_streams(&self) -> Vec<Arc<Stream>> {
        match self.kind {
            StreamKind::Null => self.device.streams.lock().unfollowed(),
            _ => Vec::new(),
        }
    }

    /// Waits for the work in this stream's own queue.
    pub fn wait(&self) -> Result<()> {
        let submitted = self.submitted.load(Ordering::Acquire);
        if self.finished.load(Ordering::Acquire) < submitted {
            thread::check_may_wait()?;
            let result = self.queue.synchronize();
            self.finished.fetch_max(submitted, Ordering::Release);
            self.staged.lock().retain(|&(last_reader, _)| last_reader > submitted);
            result?;
        }
        self.device.check_fault()
    }

    /// Unlike `mark`, this is no work of the stream's, and follows no other stream.
    pub(crate) fn end(&self) -> Result<Arc<dyn Marker>> {
        Ok(self.queue.mark(false)?)
    }

    pub(crate) fn activity(&self) -> Option<Activity> {
        self.queue.activity()
    }

    /// Whether the host has waited for all the work. This never asks the device.
    fn is_finished(&self) -> bool {
        self.finished.load(Ordering::Acquire) >= self.submitted.load(Ordering::Acquire)
    }

    pub(crate) fn can_stage(&self) -> bool {
        self.staged.lock().len() < MAX_STAGED_UPLOADS
    }

    /// Keeps `buffer` until the work submitted so far has finished.
    pub(crate) fn keep_staged(&self, buffer: Vec<u8>) {
        self.staged.lock().push_back((self.position().submitted, buffer));
    }

    pub(crate) fn position(&self) -> Position {
        Position { stream: self.id, submitted: self.submitted.load(Ordering::Acquire) }
    }

    pub(crate) fn note_following(&self, position: Position) {
        let mut followed = self.followed.lock();
        followed.truncate(REMEMBERED_WAITS - 1);
        followed.push_front(position);
    }

    pub(crate) fn owns(&self, position: Position) -> bool {
        position.stream == self.id
    }

    /// Whether the stream is known to have waited for an event recorded at `position` or later.
    pub(crate) fn follows(&self, position: Position) -> bool {
        let covers = |seen: &Position| seen.stream == position.stream && seen.submitted >= position.submitted;
        self.followed.lock().iter().any(covers)
    }
}

fn launches_block() -> bool {
    static BLOCK: LazyLock<bool> = LazyLock::new(|| {
        ["HIP_LAUNCH_BLOCKING", "CUDA_LAUNCH_BLOCKING", "AMD_SERIALIZE_KERNEL"]
            .into_iter()
            .filter_map(std::env::var_os)
            .any(|value| !value.is_empty() && value != "0")
    });
    *BLOCK
}
