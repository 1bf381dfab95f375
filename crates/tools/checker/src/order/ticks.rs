//! Logical time. A block's clock ticks whenever its threads synchronise. No two blocks ever have the same
//! tick, so a tick also says whose it is, and the record of an access needs no more room for that.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rosehip_cpu_device::Mapping;
use rosehip_device::Result;

use super::OperationId;

pub type Tick = u64;

pub const TICK_BITS: u32 = 34;
/// Ticks belong to blocks in runs of this many bits.
const RUN_BITS: u32 = 4;
const RUNS: u64 = 1 << (TICK_BITS - RUN_BITS);
const RUNS_PER_CLAIM: u64 = 32;
/// With this many runs in use, the count starts again at the next chance.
const CROWDED: u64 = 8 << 20;

/// A block of an operation. A copy or fill is one block of one thread.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Owner(u64);

impl Owner {
    pub fn new(operation: OperationId, block: u64) -> Self {
        Self(u64::from(operation) << 32 | u64::from(block as u32))
    }

    pub fn operation(self) -> OperationId {
        (self.0 >> 32) as OperationId
    }

    pub fn block(self) -> u64 {
        u64::from(self.0 as u32)
    }
}

pub struct Ticks {
    /// The owner of each run.
    owners: Mapping,
    /// Run 0 is never used, so no tick is 0.
    next_run: AtomicU64,
}

impl Ticks {
    pub fn new() -> Result<Self> {
        Ok(Self { owners: Mapping::new(RUNS as usize * size_of::<Owner>())?, next_run: AtomicU64::new(1) })
    }

    #[inline]
    fn entry(&self, run: u64) -> &AtomicU64 {
        // SAFETY: the mapping has an entry for each run, and is only ever accessed atomically.
        unsafe { &*(self.owners.range().start as *const AtomicU64).add((run % RUNS) as usize) }
    }

    #[inline]
    pub fn owner(&self, tick: Tick) -> Owner {
        Owner(self.entry(tick >> RUN_BITS).load(Ordering::Relaxed))
    }

    /// No tick so far is as high as this.
    pub fn horizon(&self) -> Tick {
        self.next_run.load(Ordering::Relaxed) << RUN_BITS
    }

    pub fn is_crowded(&self) -> bool {
        self.next_run.load(Ordering::Relaxed) > CROWDED
    }

    /// Nothing may hold a tick any more.
    pub fn restart(&self) {
        self.next_run.store(1, Ordering::Relaxed);
    }
}

/// Gives ascending ticks to blocks that run one after another.
#[derive(Default)]
pub struct TickSource {
    runs: Range<u64>,
}

impl TickSource {
    pub fn start(&mut self, ticks: &Ticks, owner: Owner) -> Tick {
        if self.runs.is_empty() {
            let first = ticks.next_run.fetch_add(RUNS_PER_CLAIM, Ordering::Relaxed);
            if first + RUNS_PER_CLAIM > RUNS {
                rosehip_device::log::error(
                    "the checker can follow a billion blocks between two device synchronisations",
                );
                std::process::abort();
            }
            self.runs = first..first + RUNS_PER_CLAIM;
        }
        let run = self.runs.start;
        self.runs.start += 1;
        ticks.entry(run).store(owner.0, Ordering::Relaxed);
        run << RUN_BITS
    }

    pub fn after(&mut self, ticks: &Ticks, owner: Owner, now: Tick) -> Tick {
        if (now + 1).is_multiple_of(1 << RUN_BITS) { self.start(ticks, owner) } else { now + 1 }
    }
}
