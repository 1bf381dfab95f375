//! Times a queue's commands on any device, by putting a marker on either side of each.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use rosehip_device::{Activity, Address, Command, Extent, Marker, Place, Queue, Result};

use crate::log::{self, Caller, Span, Work, WorkKind};

/// The tracks that may have unfinished work.
static TRACKS: Mutex<Vec<Arc<Track>>> = Mutex::new(Vec::new());

struct TracedQueue {
    queue: Arc<dyn Queue>,
    track: Arc<Track>,
}

/// A span, and the markers that will give its start and end.
type Unfinished = (Span, [Arc<dyn Marker>; 2]);

/// What is still to be logged of one queue. It may outlive the queue.
struct Track {
    process: u32,
    device: usize,
    stream: usize,
    /// The host's time when the device's clock read zero.
    clock_offset: i64,
    unfinished: Mutex<VecDeque<Unfinished>>,
}

/// Returns `queue` itself unless the program is being traced.
pub fn wrap_queue(queue: Arc<dyn Queue>, device: usize) -> Arc<dyn Queue> {
    static STREAMS: AtomicUsize = AtomicUsize::new(0);
    static AT_EXIT: Once = Once::new();
    // A device that has faulted runs nothing more to trace.
    let Some(Ok(clock_offset)) = log::is_on().then(|| clock_offset(&*queue, device)) else { return queue };
    // SAFETY: the runtime's library is never unloaded.
    AT_EXIT.call_once(|| _ = unsafe { libc::atexit(log_the_rest) });

    let (process, stream) = (std::process::id(), STREAMS.fetch_add(1, Ordering::Relaxed));
    let track = Arc::new(Track { process, device, stream, clock_offset, unfinished: Mutex::default() });
    let mut tracks = lock(&TRACKS);
    tracks.retain(|track| Arc::strong_count(track) > 1 || !track.log_finished());
    tracks.push(Arc::clone(&track));
    Arc::new(TracedQueue { queue, track })
}

/// Measured once for each device, on its first queue while that is still empty.
fn clock_offset(queue: &dyn Queue, device: usize) -> Result<i64> {
    static OFFSETS: Mutex<BTreeMap<usize, i64>> = Mutex::new(BTreeMap::new());
    let mut offsets = lock(&OFFSETS);
    if let Some(&offset) = offsets.get(&device) {
        return Ok(offset);
    }
    // Each reading is late by the time that it took to wake, so the least is the best.
    let mut offset = i64::MAX;
    for _ in 0..8 {
        let marker = queue.mark(true)?;
        marker.synchronize()?;
        offset = offset.min(log::now() as i64 - marker.time()?.as_nanos() as i64);
    }
    offsets.insert(device, offset);
    Ok(offset)
}

extern "C" fn log_the_rest() {
    // A forked child inherits its parent's tracks, and perhaps the lock.
    let Ok(tracks) = TRACKS.try_lock() else { return };
    for track in tracks.iter().filter(|track| track.process == std::process::id()) {
        let last = lock(&track.unfinished).back().map(|(_, [_, end])| Arc::clone(end));
        let _ = last.map(|end| end.synchronize());
        track.log_finished();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Track {
    /// Says whether that was all. Work that ended in a fault has no times, and is left out.
    fn log_finished(&self) -> bool {
        let mut unfinished = lock(&self.unfinished);
        while let Some((span, markers)) =
            unfinished.pop_front_if(|(_, [_, end])| end.is_reached() != Ok(false))
        {
            let host_time = |marker: Arc<dyn Marker>| {
                marker.time().map(|time| time.as_nanos() as i64 + self.clock_offset)
            };
            if let [Ok(start), Ok(end)] = markers.map(host_time) {
                Span { start: start as u64, end: end as u64, ..span }.record();
            }
        }
        unfinished.is_empty()
    }

    fn span(&self, command: &Command) -> Span {
        let transfer =
            |extent: Extent| WorkKind::Transfer { bytes: extent.row_bytes * extent.rows * extent.slices };
        let (name, kind) = match command {
            Command::Launch(launch) => {
                let (grid, block, dynamic_shared_bytes) =
                    (launch.grid, launch.block, launch.dynamic_shared_bytes);
                (
                    launch.kernel.name().to_owned().into(),
                    WorkKind::Kernel { grid, block, dynamic_shared_bytes },
                )
            }
            Command::Copy(copy) => ("copy".into(), transfer(copy.extent)),
            Command::Fill(fill) => ("fill".into(), transfer(fill.extent)),
            Command::Native(job) => (job.name().into(), WorkKind::Library { library_call: true }),
            Command::Host(_) => ("host function".into(), WorkKind::Other {}),
            Command::WriteValue { .. } => ("write value".into(), WorkKind::Other {}),
            Command::WaitValue { .. } => ("wait for value".into(), WorkKind::Other {}),
        };
        let work = Some(Work { device: self.device, stream: self.stream, kind });
        Span { name, caller: Caller::now(), start: 0, end: 0, work }
    }
}

impl Queue for TracedQueue {
    unsafe fn submit(&self, command: Command) -> Result<()> {
        let span = self.track.span(&command);
        // The lock keeps other threads' commands from between the markers.
        let mut unfinished = lock(&self.track.unfinished);
        let start = self.queue.mark(true);
        // SAFETY: the caller's promise passes on.
        unsafe { self.queue.submit(command) }?;
        if let (Ok(start), Ok(end)) = (start, self.queue.mark(true)) {
            unfinished.push_back((span, [start, end]));
        }
        drop(unfinished);
        self.track.log_finished();
        Ok(())
    }

    fn prefetch(&self, address: Address, bytes: usize, to: Place) -> Result<()> {
        self.queue.prefetch(address, bytes, to)
    }

    fn mark(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        self.queue.mark(timed)
    }

    fn mark_for_sleeper(&self, timed: bool) -> Result<Arc<dyn Marker>> {
        self.queue.mark_for_sleeper(timed)
    }

    fn wait(&self, marker: &Arc<dyn Marker>) -> Result<()> {
        self.queue.wait(marker)
    }

    fn activity(&self) -> Option<Activity> {
        self.queue.activity()
    }

    fn is_idle(&self) -> Result<bool> {
        self.queue.is_idle()
    }

    fn synchronize(&self) -> Result<()> {
        let outcome = self.queue.synchronize();
        self.track.log_finished();
        outcome
    }
}

impl Drop for TracedQueue {
    fn drop(&mut self) {
        self.track.log_finished();
    }
}
