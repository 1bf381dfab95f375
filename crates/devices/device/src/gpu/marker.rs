//! Markers, as the driver's events.

use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::{Handle, Vendor, lock};
use crate::{Marker, Result};

const BLOCKING_SYNC: u32 = 1;
const DISABLE_TIMING: u32 = 2;
/// The driver gives intervals as `f32` milliseconds, which are exact enough only up to about this.
const EXACT_MILLISECONDS: f32 = 1000.0;

/// What times are counted from.
static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);

/// A context's events. They are reused, and go when it does.
#[derive(Default)]
pub struct Events {
    /// By their flags.
    spare: [Mutex<Vec<Handle>>; 4],
    anchor: Mutex<Option<Anchor>>,
}

/// An event whose time is known, and from which others are measured.
struct Anchor {
    event: Handle,
    flags: u32,
    seconds: f64,
    /// Whether its marker was dropped, so that it becomes spare when the anchor moves.
    orphaned: bool,
}

pub struct GpuMarker<V: Vendor> {
    context: Arc<V>,
    pub event: Handle,
    flags: u32,
    time: OnceLock<Duration>,
}

impl Events {
    fn spare(&self, flags: u32) -> &Mutex<Vec<Handle>> {
        &self.spare[flags as usize]
    }
}

impl<V: Vendor> GpuMarker<V> {
    pub fn record(context: &Arc<V>, stream: Handle, timed: bool, is_for_sleeper: bool) -> Result<Self> {
        LazyLock::force(&ORIGIN);
        let flags = if timed { 0 } else { DISABLE_TIMING } | if is_for_sleeper { BLOCKING_SYNC } else { 0 };
        let spare = lock(context.events().spare(flags)).pop();
        let event = spare.map_or_else(|| context.create_event(flags), Ok)?;
        let marker = Self { context: Arc::clone(context), event, flags, time: OnceLock::new() };
        context.record_event(event, stream)?;
        Ok(marker)
    }

    pub fn outlived_context(&self) -> bool {
        self.context.is_released()
    }

    fn measure(&self) -> Result<Duration> {
        let events = self.context.events();
        let mut anchor = lock(&events.anchor);
        let here = |seconds| Anchor { event: self.event, flags: self.flags, seconds, orphaned: false };
        // Every marker was recorded after the origin, so none gets a negative time.
        let anchor = anchor.get_or_insert_with(|| here(ORIGIN.elapsed().as_secs_f64()));
        let milliseconds = self.context.milliseconds_between(anchor.event, self.event)?;
        let seconds = anchor.seconds + f64::from(milliseconds) / 1e3;
        if milliseconds.abs() > EXACT_MILLISECONDS {
            let old = std::mem::replace(anchor, here(seconds));
            lock(events.spare(old.flags)).extend(old.orphaned.then_some(old.event));
        }
        Ok(Duration::from_secs_f64(seconds.max(0.0)))
    }
}

impl<V: Vendor> Marker for GpuMarker<V> {
    fn is_reached(&self) -> Result<bool> {
        self.context.is_event_reached(self.event)
    }

    fn synchronize(&self) -> Result<()> {
        self.context.synchronize_event(self.event)
    }

    fn time(&self) -> Result<Duration> {
        match self.time.get() {
            Some(time) => Ok(*time),
            None => self.measure().map(|time| *self.time.get_or_init(|| time)),
        }
    }
}

impl<V: Vendor> Drop for GpuMarker<V> {
    fn drop(&mut self) {
        let events = self.context.events();
        // Only a marker that was measured can be the anchor.
        if self.time.get().is_some()
            && let Some(anchor) = lock(&events.anchor).as_mut().filter(|anchor| anchor.event == self.event)
        {
            anchor.orphaned = true;
        } else {
            lock(events.spare(self.flags)).push(self.event);
        }
    }
}
