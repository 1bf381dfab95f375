//! How the checker watches a launch.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use rosehip_code_object::cpu_abi::Context;
use rosehip_code_object::cpu_abi::check::{Event, Probe, SharedVariable, Site};
use rosehip_device::{Address, Kernel, KernelLimits, Result};

/// Dropped when its launch is over.
pub trait LaunchMonitor: Send + Sync {
    /// Called for each place in which blocks will run, one after another.
    fn watch(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Box<dyn BlockMonitor>>;
    /// Whether to compile the kernel for `screen` too.
    fn may_screen(&self) -> bool {
        false
    }
    /// May `run` the screened code, under monitors of its own; that fails if the device faults. Returns whether
    /// the launch is over.
    fn screen(&self, _run: &dyn Fn(Arc<dyn LaunchMonitor>) -> bool) -> bool {
        false
    }
}

pub struct Surroundings<'a> {
    pub shared: Address,
    pub shared_variables: &'a [SharedVariable],
    /// Counted from `shared`.
    pub dynamic_shared: Range<usize>,
    /// The threads' stacks and the kernel's arguments.
    pub private: Vec<Range<Address>>,
    pub warp_size: u32,
}

/// Checked code calls all but `probe`, and screened code only that. Threads are named by their linear index in the block.
pub trait BlockMonitor {
    fn start_block(&mut self, _linear_index: u64) {}
    /// `object` is the pointer that the address was computed from, and its extent if that is known.
    /// Returns the address to use.
    fn access(
        &mut self,
        _thread: u32,
        _site: &Site,
        address: Address,
        _bytes: usize,
        _object: (Address, u64),
    ) -> Address {
        address
    }
    fn event(&mut self, _thread: u32, _site: &Site, _event: Event, _operand: usize) -> usize {
        0
    }
    fn barrier_released(&mut self) {}
    /// Some lanes of a warp have run a warp function together.
    fn lanes_met(&mut self, _warp: usize, _lanes: u64) {}
    /// Whether the gang may go on.
    ///
    /// # Safety
    /// The probe's pointers are valid.
    unsafe fn probe(&mut self, _probe: &Probe) -> bool {
        false
    }
}

struct Monitored {
    kernel: Arc<dyn Kernel>,
    monitor: Arc<dyn LaunchMonitor>,
}

/// Stands for `kernel` in one launch, which `monitor` then watches.
pub fn monitored(kernel: Arc<dyn Kernel>, monitor: Arc<dyn LaunchMonitor>) -> Arc<dyn Kernel> {
    Arc::new(Monitored { kernel, monitor })
}

pub fn unwrap(kernel: Arc<dyn Kernel>) -> (Arc<dyn Kernel>, Option<Arc<dyn LaunchMonitor>>) {
    match (&*kernel as &dyn Any).downcast_ref::<Monitored>() {
        Some(monitored) => (monitored.kernel.clone(), Some(monitored.monitor.clone())),
        None => (kernel, None),
    }
}

/// # Safety
/// `context` is that of a running block, and no other reference to its monitor is in use.
pub unsafe fn of<'a>(context: &Context) -> Option<&'a mut dyn BlockMonitor> {
    // SAFETY: the resident stored null or a box that it owns.
    Some(&mut **unsafe { context.monitor.cast::<Box<dyn BlockMonitor>>().as_mut() }?)
}

impl Kernel for Monitored {
    fn name(&self) -> &str {
        self.kernel.name()
    }

    fn limits(&self) -> Result<KernelLimits> {
        self.kernel.limits()
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        self.kernel.resident_blocks(threads, dynamic_shared_bytes)
    }
}
