//! Starts more blocks while all that are running wait: it may be for those.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use rosehip_device::Result;

use super::Grid;
use super::resident::{Progress, Resident};

/// How long all of a thread's blocks must have waited before it starts more.
const DELAY: Duration = Duration::from_micros(100);
/// It then adds this fraction of what it holds, so that a full grid is resident after few rounds.
const GROWTH_DIVISOR: usize = 8;

/// Loops that end by themselves can look like waits, and each resident costs memory. Past this many GPU
/// threads, or blocks, a thread takes on more only after this many rounds in which no block ended.
const CHEAP_THREADS: usize = 32 << 10;
const CHEAP_BLOCKS: usize = 512;
const DOUBTFUL_ROUNDS: u32 = 32;

/// Programs assume that as many blocks run at once as on an H100.
const MULTIPROCESSORS: usize = 132;
const THREADS_PER_MULTIPROCESSOR: usize = 2048;
const BLOCKS_PER_MULTIPROCESSOR: usize = 32;

pub fn run_residents(grid: &Grid<'_>) -> Result<()> {
    let mut first = Resident::new(grid)?;
    if first.resume()? == Progress::Finished {
        return Ok(());
    }
    let threads = grid.launch.block_threads();
    let cheap = CHEAP_BLOCKS.min(CHEAP_THREADS / threads);
    let most = MULTIPROCESSORS.max(crate::pool::cores())
        * BLOCKS_PER_MULTIPROCESSOR.min(THREADS_PER_MULTIPROCESSOR / threads);
    let reserve = || {
        let add = |held: usize| (held < most || grid.launch.cooperative).then_some(held + 1);
        grid.extra_residents.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).is_ok()
    };
    let mut residents = vec![first];
    let (mut stalled_since, mut stalled_rounds) = (Instant::now(), 0);
    while !residents.is_empty() && !grid.fault.is_raised() {
        let (held, overdue) = (residents.len(), stalled_since.elapsed() > DELAY);
        let wanted = match overdue && (held < cheap || stalled_rounds >= DOUBTFUL_ROUNDS) {
            true => 1 + held / GROWTH_DIVISOR,
            false => grid.eager_residents.saturating_sub(held),
        };
        while residents.len() < held + wanted && !grid.ranges.is_exhausted() && reserve() {
            residents.push(Resident::new(grid)?);
        }
        if overdue && residents.len() == held {
            std::thread::yield_now();
        }
        let arrivals = grid.barrier_arrivals.load(Ordering::Relaxed);
        let mut advanced = false;
        for resident in &mut residents {
            advanced |= resident.resume()? != Progress::Stalled;
        }
        // A resident ends only when no block is left to start, so its room is of no use to others.
        residents.retain(|resident| !resident.is_finished());
        stalled_rounds = stalled_rounds.saturating_add(1);
        if advanced || arrivals != grid.barrier_arrivals.load(Ordering::Relaxed) {
            (stalled_since, stalled_rounds) = (Instant::now(), 0);
        }
    }
    Ok(())
}
