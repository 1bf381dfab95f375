//! The streams of one device, and the order between its null stream and its blocking streams.
//!
//! That order is made lazily: a stream waits for the other side only if the other side has taken work
//! since it last did so. A program that keeps to one side pays nothing.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::{Stream, StreamKind};
use crate::{Device, Result, graph};

#[derive(Default)]
pub(crate) struct StreamSet {
    null: Option<Arc<Stream>>,
    /// By id. A destroyed stream stays until its work has finished.
    all: BTreeMap<u64, Arc<Stream>>,
    /// The streams with work that the host may not have waited for.
    busy: BTreeMap<u64, Arc<Stream>>,
    /// The blocking streams with work that the null stream has not been made to wait for.
    unfollowed: BTreeMap<u64, Arc<Stream>>,
    retired: Vec<Arc<Stream>>,
    /// How many streams were still busy when the retired ones were last polled.
    retired_at_last_poll: usize,
}

impl StreamSet {
    pub fn null(&mut self, device: &'static Device) -> Result<Arc<Stream>> {
        if let Some(null) = &self.null {
            return Ok(null.clone());
        }
        let null = Stream::unlisted(device, StreamKind::Null, 0)?;
        self.add(&null);
        Ok(self.null.insert(null).clone())
    }

    pub fn add(&mut self, stream: &Arc<Stream>) {
        self.all.insert(stream.id, stream.clone());
    }

    pub fn retire(&mut self, stream: &Arc<Stream>) {
        self.retired.push(stream.clone());
        // Polling only when the list has doubled keeps the cost per stream constant.
        if self.retired.len() > 2 * self.retired_at_last_poll {
            let may_poll = !stream.device.backend().is_checking();
            self.forget(|stream| stream.is_finished() || may_poll && stream.queue.is_idle() == Ok(true));
        }
    }

    pub fn forget_finished(&mut self) {
        self.forget(Stream::is_finished);
    }

    fn forget(&mut self, is_done: impl Fn(&Stream) -> bool) {
        for stream in self.retired.extract_if(.., |stream| is_done(stream)) {
            self.all.remove(&stream.id);
            self.busy.remove(&stream.id);
            self.unfollowed.remove(&stream.id);
        }
        self.retired_at_last_poll = self.retired.len();
    }

    /// Ends all the streams, whose work has finished.
    pub fn abandon(self) {
        for stream in self.all.values().filter(|stream| !stream.destroyed.swap(true, Ordering::Relaxed)) {
            graph::stream_destroyed(stream);
        }
    }

    pub fn unfinished(&mut self) -> Vec<Arc<Stream>> {
        still_unfinished(&mut self.busy)
    }

    pub fn unfollowed(&mut self) -> Vec<Arc<Stream>> {
        still_unfinished(&mut self.unfollowed)
    }

    /// Called before the null stream or a blocking stream takes work.
    pub fn follow_earlier_work(&mut self, stream: &Stream) -> Result<()> {
        if stream.kind == StreamKind::Null {
            while let Some((_, earlier)) = self.unfollowed.pop_first() {
                follow(stream, &earlier)?;
            }
        } else if let Some(null) = &self.null {
            let null_work = null.submitted.load(Ordering::Acquire);
            if stream.null_work_followed.swap(null_work, Ordering::Relaxed) < null_work {
                follow(stream, null)?;
            }
        }
        Ok(())
    }

    /// Called after a stream has taken work, so that no other thread's turn can miss it.
    pub fn note_work(&mut self, stream: &Arc<Stream>) {
        self.busy.entry(stream.id).or_insert_with(|| stream.clone());
        if stream.kind == StreamKind::Blocking {
            self.unfollowed.entry(stream.id).or_insert_with(|| stream.clone());
        }
    }
}

fn still_unfinished(streams: &mut BTreeMap<u64, Arc<Stream>>) -> Vec<Arc<Stream>> {
    streams.retain(|_, stream| !stream.is_finished());
    streams.values().cloned().collect()
}

fn follow(stream: &Stream, earlier: &Stream) -> Result<()> {
    if !earlier.is_finished() {
        stream.queue.wait(&earlier.queue.mark(false)?)?;
        // The wait counts as work: from now on it is all that ties `stream` to `earlier`.
        stream.submitted.fetch_add(1, Ordering::Release);
    }
    Ok(())
}
