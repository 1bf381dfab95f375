//! Runs a launch on the vector path, and tells only whether it is clean. If it may not be, its writes are undone,
//! and it runs again under `watch`, which alone makes findings.
//!
//! The screen knows no order but a block's barriers. Memory that is only read needs no record:
//! a site gets a window on it, within which its code does not even call. All other words get [`tags`].

mod gangs;
mod ledger;
mod runs;
mod shared;
mod tags;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use rosehip_code_object::cpu_abi::check::site_flags::{ATOMIC, WRITES};
use rosehip_cpu_device::{BlockMonitor, LaunchMonitor, Surroundings, lock, readable};
use rosehip_device::{Address, Error, ErrorKind, Result, log};

use crate::Checker;
use crate::memory::Shadow;
use crate::order::{Operation, OperationId, Viewpoint};
use crate::watch::{Footprint, WatchedLaunch};
pub use ledger::Ledger;

/// The least threads in a launch that is screened. A smaller one is not worth compiling twice.
const THREADS_VARIABLE: &str = "ROSEHIP_CHECK_SCREEN_FROM";
const LEAST_THREADS: u64 = 2048;
/// Where streams overlap, races between them need exact records. So many operations later, they are taken to have stopped.
const OVERLAP_MEMORY: OperationId = 64;
const MAX_ATTEMPTS: usize = 32;
/// Later barriers than this counts order nothing in global memory.
const BARRIER_BITS: u32 = 10;

pub struct Screen {
    least_threads: u64,
    /// By kernel name.
    lessons: Mutex<HashMap<String, Lessons>>,
    attempts: AtomicU32,
    owners: AtomicU64,
}

#[derive(Clone, Default)]
struct Lessons {
    /// Sites that get no window, because the kernel also writes near what they read.
    tagged_sites: HashSet<u32>,
    /// Its tags in global memory count barriers, which uses their numbers up sooner.
    counts_barriers: bool,
    has_given_up: bool,
}

/// Why an attempt stops.
enum Doubt {
    /// A write has met a window, at this address of global memory or of these sites.
    WindowAt(Address),
    WindowsOf(Vec<u32>),
    Unclean,
    UncleanAfterBarrier,
}

/// The range in one allocation within which a site has accessed.
struct Reach {
    shadow: Arc<Shadow>,
    range: Range<Address>,
    flags: u32,
}

struct Attempt {
    checker: &'static Checker,
    operation: Arc<Operation>,
    number: u32,
    /// Every tag of an earlier attempt has a lower owner.
    first_owner: u64,
    barrier_bits: u32,
    tagged_sites: HashSet<u32>,
    has_stopped: AtomicBool,
    doubts: Mutex<Vec<Doubt>>,
    /// By site and allocation.
    reaches: Mutex<HashMap<(u32, Address), Reach>>,
}

impl LaunchMonitor for Attempt {
    fn watch(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Box<dyn BlockMonitor>> {
        Ok(Box::new(gangs::Watcher::new(self, surroundings)?))
    }
}

impl Screen {
    pub fn new() -> Result<Self> {
        let invalid =
            |_| Error::new(ErrorKind::InvalidValue, format!("{THREADS_VARIABLE} is not a number of threads"));
        let least_threads = std::env::var(THREADS_VARIABLE)
            .map_or(Ok(LEAST_THREADS), |text| text.parse().map_err(invalid))?;
        Ok(Self { least_threads, lessons: Mutex::default(), attempts: 1.into(), owners: 1.into() })
    }

    pub fn suits(&self, launch: &WatchedLaunch) -> bool {
        let work = launch.work();
        let threads =
            work.grid.iter().chain(&work.block).fold(1u64, |all, &size| all.saturating_mul(size.into()));
        threads >= self.least_threads
            && !launch
                .checker
                .timeline
                .overlaps_since(launch.running.operation.id.saturating_sub(OVERLAP_MEMORY))
            && !lock(&self.lessons).get(work.kernel.name()).is_some_and(|lessons| lessons.has_given_up)
    }

    /// Returns whether the launch is over.
    pub fn run(&self, launch: &WatchedLaunch, run: &dyn Fn(Arc<dyn LaunchMonitor>) -> bool) -> bool {
        let (checker, operation, name) =
            (launch.checker, &launch.running.operation, launch.work().kernel.name());
        // This starts the operation.
        drop(Viewpoint::new(checker, operation.clone(), 1, 1));
        let Some(mut turn) = checker.deferred.turn(checker, operation).filter(|_| self.suits(launch)) else {
            return false;
        };
        let mut lessons = lock(&self.lessons).get(name).cloned().unwrap_or_default();
        for _ in 0..MAX_ATTEMPTS {
            let Some(attempt) = self.attempt(launch, &lessons) else { break };
            if !run(attempt.clone()) {
                return true;
            }
            let (doubts, reaches) = (lock(&attempt.doubts), lock(&attempt.reaches));
            if doubts.is_empty() {
                launch.work().was_screened.store(true, Ordering::Relaxed);
                for (&(site, _), Reach { range, flags, .. }) in reaches.iter() {
                    turn.add(Footprint {
                        range: range.clone(),
                        site,
                        writes: flags & WRITES != 0,
                        atomic: flags & ATOMIC != 0,
                    });
                }
                return true;
            }
            for reach in reaches.values().filter(|reach| reach.flags & WRITES != 0) {
                Ledger::of(&reach.shadow)
                    .into_iter()
                    .for_each(|ledger| ledger.undo(&reach.shadow, &reach.range, &attempt));
            }
            lessons.learn(&doubts, &reaches);
            lock(&self.lessons).insert(name.into(), lessons.clone());
            if lessons.has_given_up {
                log::info(format_args!("kernel {} is checked thread by thread from now on", readable(name)));
                break;
            }
        }
        false
    }

    /// `None` once the numbers have run out.
    fn attempt(&self, launch: &WatchedLaunch, lessons: &Lessons) -> Option<Arc<Attempt>> {
        let blocks: u64 = launch.work().grid.iter().map(|&size| u64::from(size)).product();
        let barrier_bits = if lessons.counts_barriers { BARRIER_BITS } else { 0 };
        let per_block = 1 << (tags::THREAD_BITS + barrier_bits);
        let owners = (blocks + 1).checked_mul(per_block)?;
        let claim = |first: u64| first.checked_add(owners).filter(|&end| end < tags::owners::<u64>());
        let count = |number: u32| (number < ledger::MAX_ATTEMPT).then(|| number + 1);
        Some(Arc::new(Attempt {
            checker: launch.checker,
            operation: launch.running.operation.clone(),
            number: self.attempts.fetch_update(Ordering::Relaxed, Ordering::Relaxed, count).ok()?,
            first_owner: self
                .owners
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, claim)
                .ok()?
                .next_multiple_of(per_block),
            barrier_bits,
            tagged_sites: lessons.tagged_sites.clone(),
            has_stopped: false.into(),
            doubts: Mutex::default(),
            reaches: Mutex::default(),
        }))
    }
}

impl Lessons {
    fn learn(&mut self, doubts: &[Doubt], reaches: &HashMap<(u32, Address), Reach>) {
        let known = (self.tagged_sites.len(), self.counts_barriers);
        for doubt in doubts {
            match doubt {
                Doubt::WindowAt(address) => {
                    let is_near = |reach: &Reach| {
                        reach.range.start < address + ledger::PAGE && reach.range.end > *address
                    };
                    let near = reaches.iter().filter(|(_, reach)| is_near(reach));
                    self.tagged_sites.extend(near.map(|(&(site, _), _)| site));
                }
                Doubt::WindowsOf(sites) => self.tagged_sites.extend(sites),
                Doubt::UncleanAfterBarrier => self.counts_barriers = true,
                Doubt::Unclean => self.has_given_up = true,
            }
        }
        self.has_given_up |= (self.tagged_sites.len(), self.counts_barriers) == known;
    }
}

fn hull(a: &Range<Address>, b: &Range<Address>) -> Range<Address> {
    if a.is_empty() { b.clone() } else { a.start.min(b.start)..a.end.max(b.end) }
}
