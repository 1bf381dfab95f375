//! Hands out `0..total` to several threads, in ascending ranges that shrink towards the end.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::lock;

/// A range is about this fraction of a thread's share of what is left: small enough to even out
/// blocks of unlike cost, and large enough that the counter is written rarely.
const RANGES_PER_SHARE: u64 = 4;

/// On a cache line of its own, because threads write it while they read what lies beside it.
#[repr(align(128))]
pub struct Ranges {
    next: AtomicU64,
    total: u64,
    granule: u64,
    divisor: u64,
}

impl Ranges {
    /// Each range but the last is a multiple of `granule`.
    pub fn shrinking(total: u64, granule: u64, threads: usize) -> Self {
        let divisor = if threads > 1 { RANGES_PER_SHARE * threads as u64 } else { 1 };
        Self { next: AtomicU64::new(0), total, granule: granule.max(1), divisor }
    }

    pub fn one_by_one(total: u64) -> Self {
        Self { next: AtomicU64::new(0), total, granule: 1, divisor: u64::MAX }
    }

    pub fn claim(&self) -> Option<Range<u64>> {
        self.claim_at_least(1)
    }

    pub fn claim_at_least(&self, least: u64) -> Option<Range<u64>> {
        let end = |first: u64| {
            let size = (self.total - first).div_ceil(self.divisor).max(least).next_multiple_of(self.granule);
            self.total.min(first + size)
        };
        let advance = |first: u64| (first < self.total).then(|| end(first));
        let first = self.next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, advance).ok()?;
        Some(first..end(first))
    }

    pub fn claimed(&self) -> u64 {
        self.next.load(Ordering::Relaxed)
    }

    pub fn is_exhausted(&self) -> bool {
        self.claimed() == self.total
    }
}

/// Lets another thread see how far the work of the moment has come.
#[derive(Default)]
pub struct Gauge(Mutex<Option<&'static Ranges>>);

impl Gauge {
    pub fn show(&self, ranges: &Ranges, work: impl FnOnce()) {
        struct Shown<'a>(&'a Gauge);
        impl Drop for Shown<'_> {
            fn drop(&mut self) {
                *lock(&self.0.0) = None;
            }
        }
        // A single item has no progress to show, and is where the locks' cost would be felt.
        let _shown = (ranges.total > 1).then(|| {
            // SAFETY: the reference is used only under the lock, and `Shown` withdraws it even if `work` panics.
            *lock(&self.0) = Some(unsafe { &*std::ptr::from_ref(ranges) });
            Shown(self)
        });
        work();
    }

    pub fn read(&self) -> u64 {
        lock(&self.0).map_or(0, Ranges::claimed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_ascend_shrink_and_cover_everything_in_few_claims() {
        let total = (1 << 40) + 3;
        let ranges = Ranges::shrinking(total, 8, 64);
        let claimed: Vec<_> = std::iter::from_fn(|| ranges.claim()).collect();
        assert_eq!((claimed[0].start, claimed.last().unwrap().end), (0, total));
        for pair in claimed.windows(2) {
            assert_eq!(pair[0].end, pair[1].start);
            assert_eq!(pair[0].end % 8, 0);
            assert!(pair[0].end - pair[0].start >= pair[1].end - pair[1].start);
        }
        assert!(claimed.len() < 10_000 && ranges.is_exhausted());
    }

    #[test]
    fn one_by_one_gives_single_blocks() {
        let ranges = Ranges::one_by_one(3);
        assert_eq!(std::iter::from_fn(|| ranges.claim()).collect::<Vec<_>>(), [0..1, 1..2, 2..3]);
    }
}
