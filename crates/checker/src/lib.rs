//! Finds races and memory faults in kernels that run on the CPU.

use std::sync::Arc;

use rosehip_device::Device;

/// The devices to use in place of all others when the program runs under `rosehip check`.
pub fn devices() -> Option<Vec<Arc<dyn Device>>> {
    None
}
