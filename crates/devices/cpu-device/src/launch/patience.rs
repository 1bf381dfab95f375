//! How long a warp's lanes stay in step behind some that poll.
//!
//! Nothing tells whether those are waiting for another block, when the rest must keep their place, or for
//! the rest of their own warp, which must then pass. So the rest pass after a time, and a kernel in which
//! that has helped is not made to wait again.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::time::{Duration, Instant};

use rosehip_code_object::cpu_abi::Stop;
use rosehip_device::log;

use crate::module::Variant;
use crate::ranges::Ranges;

const WITHOUT_PROMISE: Duration = Duration::from_millis(1);
static WITH_PROMISE: LazyLock<Duration> = LazyLock::new(|| {
    let seconds = std::env::var("ROSEHIP_LOCK_STEP_SECONDS").ok().and_then(|text| text.parse().ok());
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or(Duration::from_secs(1))
});
/// A pass that changes a warp function's result waits this many times as long.
const VISIBLE_FACTOR: u32 = 10;

/// Enough for each lane of a warp to win a compare-and-swap in turn.
const POLLS_BEFORE_PASSING: u32 = 64;
const POLLS_ONCE_KNOWN: u32 = 2;
const COUNTED_POLLS: u32 = 4096;

/// What lanes give up by going ahead of earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// The order of their accesses to memory.
    Order = 1,
    /// A warp function without a mask will not count the earlier ones.
    Visible = 2,
}

impl Pass {
    pub fn at(kind: Stop) -> Self {
        if kind == Stop::ActiveMask { Self::Visible } else { Self::Order }
    }
}

/// What a kernel's launches have shown.
#[derive(Default)]
pub struct Experience {
    /// The greatest [`Pass`] that has ended a wait.
    needed: AtomicU8,
    warned: AtomicBool,
}

/// Runs from when it is first read.
#[derive(Clone, Copy, Default)]
pub struct Timer(Option<(Instant, u64)>);

#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub variant: &'a Variant,
    pub ranges: &'a Ranges,
}

impl Patience<'_> {
    fn is_known(self, pass: Pass) -> bool {
        self.variant.experience.needed.load(Ordering::Relaxed) >= pass as u8
    }

    /// A power of two.
    pub fn polls_before_passing(self) -> u32 {
        if self.is_known(Pass::Order) { POLLS_ONCE_KNOWN } else { POLLS_BEFORE_PASSING }
    }

    /// For vector code's ordinary loops, and for its counted ones.
    pub fn poll_bits(self, has_forked: bool) -> (u32, u32) {
        let usual = self.polls_before_passing() - 1;
        (usual, if has_forked || self.is_known(Pass::Order) { usual } else { COUNTED_POLLS - 1 })
    }

    pub fn allows(self, pass: Pass, timer: &mut Timer) -> bool {
        if self.is_known(pass) {
            return true;
        }
        let promised = self.variant.promises_lock_step();
        // While other blocks come to an end, it may well be those that the lanes are waiting for.
        let progress = if promised { self.ranges.claimed() } else { 0 };
        timer.0.take_if(|(_, seen)| *seen != progress);
        let (start, _) = timer.0.get_or_insert_with(|| (Instant::now(), progress));
        let limit = if promised { *WITH_PROMISE } else { WITHOUT_PROMISE };
        let limit = if pass == Pass::Visible { limit.saturating_mul(VISIBLE_FACTOR) } else { limit };
        let expired = start.elapsed() >= limit;
        if expired && pass == Pass::Visible {
            // Whatever the lanes then do to end the wait must not be held up in its turn.
            self.has_helped(Pass::Order);
            if promised {
                self.warn(limit);
            }
        }
        expired
    }

    /// The lanes that were polling went on soon after the pass.
    pub fn has_helped(self, pass: Pass) {
        self.variant.experience.needed.fetch_max(pass as u8, Ordering::Relaxed);
    }

    fn warn(self, limit: Duration) {
        if !self.variant.experience.warned.swap(true, Ordering::Relaxed) {
            log::error(format_args!(
                "warning: kernel {}: lanes have polled for {limit:?}, so the rest of their warp goes on to a \
                 warp function without them; ROSEHIP_LOCK_STEP_SECONDS sets a tenth of this time",
                self.variant.name()
            ));
        }
    }
}
