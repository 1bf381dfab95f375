//! Events.

use rosehip_runtime::{Event, EventOptions};

use crate::arguments::only_flags;
use crate::prelude::*;
use crate::stream;

pub static EVENTS: Table<Event> = Table::new();

pub fn resolve(handle: hipEvent_t) -> Result<Arc<Event>> {
    EVENTS.get(handle).ok_or(Error::InvalidHandle)
}

fn create(flags: u32) -> Result<hipEvent_t> {
    const FENCES: u32 = hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
    only_flags(flags, hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess | FENCES)?;
    let timed = flags & hipEventDisableTiming == 0;
    ensure((flags & FENCES).count_ones() <= 1, Error::InvalidValue)?;
    ensure(!timed || flags & hipEventInterprocess == 0, Error::InvalidValue)?;
    let [is_for_sleeper, is_shared] =
        [hipEventBlockingSync, hipEventInterprocess].map(|flag| flags & flag != 0);
    Ok(EVENTS
        .insert(Event::new(thread::device(), EventOptions { is_timed: timed, is_for_sleeper, is_shared })?))
}

entry_points! {
    fn hipEventCreate(event: Out<hipEvent_t>) {
        event.fill(|| create(hipEventDefault))
    }

    fn hipEventCreateWithFlags(event: Out<hipEvent_t>, flags: u32) {
        event.fill(|| create(flags))
    }

    fn hipEventDestroy(event: hipEvent_t) {
        ensure(!event.is_null(), Error::InvalidHandle)?;
        EVENTS.remove(event).map(drop).ok_or(Error::ContextIsDestroyed)
    }

    fn hipEventRecord / hipEventRecord_spt(event: hipEvent_t, stream: hipStream_t) {
        resolve(event)?.record(&stream::resolve(stream)?, false)
    }

    fn hipEventRecordWithFlags(event: hipEvent_t, stream: hipStream_t, flags: u32) {
        only_flags(flags, hipEventRecordExternal)?;
        resolve(event)?.record(&stream::resolve(stream)?, flags == hipEventRecordExternal)
    }

    fn hipEventQuery(event: hipEvent_t) {
        resolve(event)?.query()
    }

    fn hipEventSynchronize(event: hipEvent_t) {
        resolve(event)?.synchronize()
    }

    fn hipEventElapsedTime(milliseconds: Out<f32>, start: hipEvent_t, stop: hipEvent_t) {
        milliseconds.fill(|| resolve(start)?.milliseconds_until(&*resolve(stop)?))
    }
}
