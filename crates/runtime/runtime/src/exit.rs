//! Waiting for pending work as the process ends, or as a library leaves it, which looks the same.
//!
//! A program may leave kernels behind whose output it still wants, or one that serves requests for ever.
//! Nothing tells the two apart for certain, so the wait lasts for as long as the work gets on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rosehip_device::{Activity, log};

use crate::{Stream, platform, thread};

/// How long work may stand still: if it can be waiting for the host, if nobody knows, and if it cannot.
const PATIENCE_WITH_WAITING: Duration = Duration::from_secs(3);
const PATIENCE_WITH_UNKNOWN: Duration = Duration::from_secs(10);
const PATIENCE_WITH_COMPUTING: Duration = Duration::from_secs(30);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

static EXITING: AtomicBool = AtomicBool::new(false);
static ABANDONED: AtomicBool = AtomicBool::new(false);

/// The pending streams, by id.
type Sight = Vec<(u64, Option<Activity>)>;

/// What was last seen, and since when. Each file of a library waits, and they share one patience.
static LAST_CHANGE: Mutex<Option<(Sight, Instant)>> = Mutex::new(None);

/// Finishes pending work. Nothing is torn down: later destructors and other threads may still make calls.
pub fn prepare_for_exit() {
    EXITING.store(true, Ordering::Relaxed);
    if !finish_pending_work() {
        log::error("the process is exiting, and no longer waits for device work that does not seem to end");
        ABANDONED.store(true, Ordering::Relaxed);
    }
}

pub(crate) fn is_exiting() -> bool {
    EXITING.load(Ordering::Relaxed)
}

/// From then on, a wait for the device might never return.
pub(crate) fn has_abandoned_work() -> bool {
    ABANDONED.load(Ordering::Relaxed)
}

/// Returns false if some still runs. Faults have printed themselves.
pub(crate) fn finish_pending_work() -> bool {
    if platform::is_forked() || thread::is_in_callback() {
        return true;
    }
    if has_abandoned_work() {
        return false;
    }
    let streams: Vec<Arc<Stream>> =
        platform::devices().iter().flat_map(|device| device.streams.lock().unfinished()).collect();
    let mut pending: Vec<_> =
        streams.iter().filter_map(|stream| Some((stream, stream.end().ok()?))).collect();
    let mut pause = Duration::from_micros(20);
    loop {
        pending.retain(|(_, end)| end.is_reached() == Ok(false));
        if pending.is_empty() {
            LAST_CHANGE.lock().take();
            // Waiting is what makes a GPU print, and a trace record.
            platform::drain();
            return true;
        }
        if has_stalled(pending.iter().map(|(stream, _)| (stream.id(), stream.activity())).collect()) {
            return false;
        }
        std::thread::sleep(pause);
        pause = LONGEST_PAUSE.min(pause + pause / 4);
    }
}

fn has_stalled(sight: Sight) -> bool {
    let patience = sight.iter().map(|(_, activity)| match activity {
        Some(Activity { may_wait: true, .. }) => PATIENCE_WITH_WAITING,
        Some(Activity { may_wait: false, .. }) => PATIENCE_WITH_COMPUTING,
        None => PATIENCE_WITH_UNKNOWN,
    });
    let patience = patience.max().unwrap_or_default();
    let mut last = LAST_CHANGE.lock();
    last.take_if(|(seen, _)| *seen != sight);
    last.get_or_insert_with(|| (sight, Instant::now())).1.elapsed() > patience
}
