//! Runs a launch.
//!
//! Each thread that takes part runs blocks as a [`resident`]: a coroutine with a stack and shared
//! memory of its own. One is enough unless blocks wait for each other; then the thread keeps several
//! and takes them in turn. On the scalar path a block's [`threads`] are coroutines inside that one;
//! on the vector path, gangs that have to wait become [`strands`].

mod admission;
mod arena;
mod deadlock;
mod exchange;
mod gang_stack;
mod pace;
mod patience;
mod resident;
mod services;
mod signals;
mod strands;
mod threads;
mod warp;

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::Instant;

use rosehip_code_object::cpu_abi::flags;
use rosehip_device::{Error, ErrorKind, Kernel, Launch, Result};

use crate::fault::Fault;
use crate::module::{CpuKernel, Variant};
use crate::monitor::{self, LaunchMonitor};
use crate::ranges::{Gauge, Ranges};
use crate::{pool, specialisation};
pub use pace::Pace;
pub use patience::Experience;
use patience::Patience;
pub use resident::{coordinates, reserve_stack};
pub use services::SERVICES;
pub use signals::{
    KernelEnvironment, audit_signals, catch_faults, exchange_fault_action, leave_signals_to_program,
};
pub use warp::lanes_in;

/// Kernel code loads arguments at their natural alignment, which a `Vec<u8>` does not promise.
#[repr(align(64))]
#[derive(Clone, Copy)]
struct ArgumentLine {
    _bytes: [u8; 64],
}

/// A launch whose code is loaded.
#[derive(Clone)]
pub struct Prepared {
    variant: Arc<Variant>,
    /// If `variant` is the screened code, the kernel whose checked code runs in case that gives up.
    unscreened: Option<Arc<dyn Kernel>>,
    grid: [u32; 3],
    block: [u32; 3],
    dynamic_shared_bytes: u32,
    arguments: Vec<u8>,
    cooperative: bool,
    monitor: Option<Arc<dyn LaunchMonitor>>,
}

impl Prepared {
    pub fn new(launch: Launch) -> Result<Self> {
        let Launch { kernel, grid, block, dynamic_shared_bytes, arguments, cooperative } = launch;
        let (kernel, monitor) = monitor::unwrap(kernel);
        let may_screen = !cooperative && monitor.as_ref().is_some_and(|monitor| monitor.may_screen());
        let launch = specialisation::Launch { grid, block, arguments: &arguments };
        let screened = if may_screen { own(&*kernel)?.screened_variant(&launch)? } else { None };
        let mut prepared = Self {
            unscreened: screened.is_some().then(|| kernel.clone()),
            variant: screened.map_or_else(|| own(&*kernel)?.variant(&launch), Ok)?,
            grid,
            block,
            dynamic_shared_bytes,
            arguments,
            cooperative,
            monitor,
        };
        if cooperative {
            let per_core = kernel.resident_blocks(prepared.block_threads() as u32, dynamic_shared_bytes)?;
            let (blocks, room) = (prepared.blocks(), u64::from(per_core) * pool::cores() as u64);
            if blocks > room {
                let message =
                    format!("a cooperative launch has {blocks} blocks, and only {room} fit at once");
                return Err(Error::new(ErrorKind::CooperativeLaunchTooLarge, message));
            }
        }
        if let Some(parts) = prepared.variant.parts {
            (prepared.grid, prepared.block) = (parts.grid(grid), parts.block(block));
        }
        Ok(prepared)
    }

    fn blocks(&self) -> u64 {
        self.grid.iter().map(|&size| u64::from(size)).product()
    }

    fn block_threads(&self) -> usize {
        self.block.iter().map(|&size| size as usize).product()
    }

    fn shared_bytes(&self) -> usize {
        self.variant.descriptor().static_shared_bytes as usize + self.dynamic_shared_bytes as usize
    }

    /// Whether its threads may be waiting for the host or for another launch.
    pub fn may_wait(&self) -> bool {
        self.variant.descriptor().flags & flags::SPINS != 0
    }

    pub fn run(&self, fault: &Fault, gauge: &Gauge) {
        let (Some(kernel), Some(monitor)) = (&self.unscreened, &self.monitor) else {
            return self.run_grid(fault, gauge);
        };
        let screen = |monitor| {
            Self { monitor: Some(monitor), ..self.clone() }.run_grid(fault, gauge);
            !fault.is_raised()
        };
        if !monitor.screen(&screen) {
            let launch =
                specialisation::Launch { grid: self.grid, block: self.block, arguments: &self.arguments };
            match own(&**kernel).and_then(|kernel| kernel.variant(&launch)) {
                Ok(variant) => Self { variant, ..self.clone() }.run_grid(fault, gauge),
                Err(error) => fault.raise(error),
            }
        }
    }

    fn run_grid(&self, fault: &Fault, gauge: &Gauge) {
        let descriptor = self.variant.descriptor();
        let blocks = self.blocks();
        let threads = blocks.min(pool::cores() as u64) as usize;
        // Taken one by one, the oldest unfinished block is always running, which look-back scans rely on.
        let blocks_may_meet = self.cooperative || descriptor.flags & flags::SPINS != 0;
        let ranges = if blocks_may_meet {
            Ranges::one_by_one(blocks)
        } else {
            let granule = u64::from(descriptor.blocks_per_call).min(blocks / threads.max(1) as u64);
            Ranges::shrinking(blocks, granule, threads)
        };
        let mut realigned = Vec::new();
        let mut grid = Grid {
            launch: self,
            arguments: aligned(&self.arguments, &mut realigned),
            fault,
            ranges,
            eager_residents: if self.cooperative { blocks.div_ceil(threads as u64) as usize } else { 1 },
            extra_residents: AtomicUsize::new(0),
            barrier_arrivals: AtomicU64::new(0),
            block_has_ended: AtomicBool::new(false),
            printed: AtomicBool::new(false),
            deadline: None,
            growth: 0,
        };
        let first_threads =
            if blocks_may_meet { threads } else { self.variant.pace.threads_for(blocks, threads) };
        if first_threads < threads {
            let start = Instant::now();
            grid.deadline = Some(start + pace::PATIENCE);
            grid.growth = if first_threads == 1 { pace::LONE_GROWTH } else { 0 };
            grid.run_on(first_threads, gauge);
            (grid.deadline, grid.growth) = (None, 0);
            self.variant.pace.note(grid.ranges.claimed(), start.elapsed());
        }
        if !grid.ranges.is_exhausted() {
            grid.run_on(threads, gauge);
        }
        if grid.printed.into_inner() {
            rosehip_device::printf::flush();
        }
    }
}

fn own(kernel: &dyn Kernel) -> Result<&CpuKernel> {
    let ours = (kernel as &dyn Any).downcast_ref();
    ours.ok_or_else(|| Error::new(ErrorKind::InvalidValue, "the kernel is another device's"))
}

fn aligned<'a>(bytes: &'a [u8], storage: &'a mut Vec<ArgumentLine>) -> &'a [u8] {
    if bytes.is_empty() || bytes.as_ptr().cast::<ArgumentLine>().is_aligned() {
        return bytes;
    }
    storage.resize(bytes.len().div_ceil(size_of::<ArgumentLine>()), ArgumentLine { _bytes: [0; 64] });
    // SAFETY: the storage is initialised and at least this long.
    let copy = unsafe { std::slice::from_raw_parts_mut(storage.as_mut_ptr().cast::<u8>(), bytes.len()) };
    copy.copy_from_slice(bytes);
    copy
}

/// A launch under way.
struct Grid<'a> {
    launch: &'a Prepared,
    arguments: &'a [u8],
    fault: &'a Fault,
    ranges: Ranges,
    /// How many waiting blocks a thread takes on before it leaves time for other threads to come.
    eager_residents: usize,
    /// How many the threads hold beyond their first.
    extra_residents: AtomicUsize,
    /// Counts on through all of the launch's grid barriers.
    barrier_arrivals: AtomicU64,
    /// Kept only in a cooperative launch.
    block_has_ended: AtomicBool,
    printed: AtomicBool,
    /// No blocks are started after this, until more threads have been called.
    deadline: Option<Instant>,
    /// A range is at least this many times what has been claimed.
    growth: u64,
}

impl Grid<'_> {
    fn run_on(&self, threads: usize, gauge: &Gauge) {
        gauge.show(&self.ranges, || pool::share(threads, &|| self.take_part()));
    }

    fn take_part(&self) {
        let _environment = signals::KernelEnvironment::enter();
        let outcome = catch_unwind(AssertUnwindSafe(|| admission::run_residents(self)));
        let panicked = |_| Err(Error::new(ErrorKind::Unknown, "the CPU device failed inside a launch"));
        if let Err(error) = outcome.unwrap_or_else(panicked) {
            self.fault.raise(error);
        }
    }

    fn patience(&self) -> Patience<'_> {
        Patience { variant: &self.launch.variant, ranges: &self.ranges }
    }
}
