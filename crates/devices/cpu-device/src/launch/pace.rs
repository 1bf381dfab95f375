//! How many threads a launch is worth. Waking one takes longer than a short launch does.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

const WORK_PER_THREAD: Duration = Duration::from_micros(8);
/// A launch that has too few threads gets all the others after this long.
pub const PATIENCE: Duration = Duration::from_micros(40);
/// A thread that is on time by itself takes ever longer ranges, as it has nobody to end together with.
pub const LONE_GROWTH: u64 = 7;
/// A kernel's time falls by this fraction at most with each launch, so that one that is long now and then stays so.
const DECAY: u64 = 8;

/// The nanoseconds that a kernel's blocks have lately taken, each. Zero until one has run.
#[derive(Default)]
pub struct Pace(AtomicU64);

impl Pace {
    pub fn threads_for(&self, blocks: u64, most: usize) -> usize {
        match self.0.load(Ordering::Relaxed) {
            0 => most,
            each => (each.saturating_mul(blocks) / WORK_PER_THREAD.as_nanos() as u64).clamp(1, most as u64)
                as usize,
        }
    }

    pub fn note(&self, blocks: u64, time: Duration) {
        let Some(each) = (time.as_nanos() as u64).checked_div(blocks) else { return };
        let before = self.0.load(Ordering::Relaxed);
        self.0.store(each.max(before - before.div_ceil(DECAY)).max(1), Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_follow_the_work_at_once_when_it_grows_and_slowly_when_it_shrinks() {
        let pace = Pace::default();
        assert_eq!(pace.threads_for(200, 128), 128);
        pace.note(10, Duration::from_micros(1));
        assert_eq!([20, 400, 1 << 40].map(|blocks| pace.threads_for(blocks, 128)), [1, 5, 128]);
        pace.note(1, Duration::from_millis(1));
        pace.note(10, Duration::from_micros(1));
        assert_eq!(pace.threads_for(200, 128), 128);
        (0..100).for_each(|_| pace.note(10, Duration::from_micros(1)));
        assert_eq!(pace.threads_for(400, 128), 5);
    }
}
