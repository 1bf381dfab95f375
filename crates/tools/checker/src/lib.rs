//! Finds races and memory faults in kernels that run on the CPU.
//!
//! Inside the program, [`devices`] wraps the CPU device. Its kernels report every access to `watch`, which
//! looks the address up in `memory` and asks `order` whether earlier accesses happened before this one.
//! A large launch is first given to the `screen`, which runs it on the vector path and only tells whether it is clean.
//! Findings go to a log, which `rosehip check` reads and prints through [`report`].

mod backtrace;
mod device;
pub mod finding;
mod gate;
mod log;
mod memory;
mod order;
mod queue;
pub mod report;
mod screen;
mod sharing;
mod watch;

use std::sync::{Arc, Mutex, OnceLock};

use rosehip_code_object::CpuMode;
use rosehip_device::{Device, Result};

use device::CheckedDevice;
use finding::Finding;
use log::Log;
use memory::Allocations;
use order::{Releases, Ticks, Timeline};

/// Names the file to which findings are appended, and so switches the checker on.
pub const LOG_VARIABLE: &str = "ROSEHIP_CHECK";

/// What all devices share, since their kernels can reach each other's memory.
struct Checker {
    log: Log,
    allocations: Allocations,
    timeline: Timeline,
    ticks: Ticks,
    releases: Releases,
    screen: screen::Screen,
    gate: gate::Gate,
    /// A launch that has failed since the program last read its error.
    unread_error: Mutex<Option<Finding>>,
    deferred: watch::Deferred,
    backends: Vec<Arc<dyn Device>>,
}

static CHECKER: OnceLock<Checker> = OnceLock::new();

/// Runs after the program's destructors and exit handlers, which may still free memory.
#[used]
#[unsafe(link_section = ".fini_array")]
static AT_EXIT: extern "C" fn() = finish;

/// The devices to use in place of all others when the program runs under `rosehip check`.
pub fn devices() -> Option<Result<Vec<Arc<dyn Device>>>> {
    let path = std::env::var_os(LOG_VARIABLE).filter(|path| !path.is_empty())?;
    // The reference keeps the linker from leaving the handler out of a library.
    std::hint::black_box(&AT_EXIT);
    let checker = match Checker::new(path.as_ref()) {
        Ok(checker) => CHECKER.get_or_init(|| checker),
        Err(error) => {
            rosehip_device::log::error(format_args!("cannot start the checker: {error}"));
            return Some(Err(error));
        }
    };
    let wrap =
        |backend: &Arc<dyn Device>| Arc::new(CheckedDevice::new(checker, backend.clone())) as Arc<dyn Device>;
    Some(Ok(checker.backends.iter().map(wrap).collect()))
}

impl Checker {
    fn new(log: &std::path::Path) -> Result<Self> {
        let log = Log::open(log)?;
        let ticks =
            Ticks::new().inspect_err(|error| log.incomplete(format!("no shadow memory left: {error}")))?;
        Ok(Self {
            log,
            allocations: Allocations::default(),
            timeline: Timeline::default(),
            ticks,
            releases: Releases::default(),
            screen: screen::Screen::new()?,
            gate: gate::Gate::new(),
            unread_error: Mutex::default(),
            deferred: watch::Deferred::default(),
            backends: rosehip_cpu_device::devices_in(CpuMode::Checked),
        })
    }

    /// The host has seen the work of `clock` finish. If that was all work, old accesses can no longer race,
    /// and forgetting them keeps a long run's memory flat.
    fn host_learns(&self, clock: &order::Clock) {
        self.deferred.forget(clock);
        let crowded = self.ticks.is_crowded() || self.releases.is_crowded();
        self.timeline.host_learns(clock, crowded, || {
            self.allocations.forget_accesses();
            self.ticks.restart();
            self.releases.clear();
        });
        self.gate.guard_device_memory(self);
    }
}

/// The program may shrug an error off, but its run must not then pass for clean.
fn lacks_shadow(bytes: usize) {
    if let Some(checker) = CHECKER.get() {
        checker.log.incomplete(format!("no shadow memory left for an object of {bytes} bytes"));
    }
}

extern "C" fn finish() {
    let Some(checker) = CHECKER.get().filter(|checker| checker.log.is_own_process()) else { return };
    // After a fault the program cannot free anything.
    if checker.backends.iter().all(|device| device.fault().is_none()) {
        watch::report_leaks(checker);
    }
    rosehip_cpu_device::lock(&checker.unread_error).take().map(|finding| checker.log.report(finding));
    checker.log.finish();
}
