//! HIP's rules for memory, streams, events, modules and graphs, written once above the devices.
//!
//! Addresses are plain numbers here. Each is checked against the table of allocations before a device
//! sees it; only for pageable host memory, which no table knows, does the caller have to vouch.

pub mod code;
mod device;
mod error;
mod event;
mod exit;
pub mod graph;
pub mod memory;
mod operation;
pub mod platform;
mod shared_event;
mod stream;
pub mod texture;
pub mod thread;

use std::sync::atomic::{AtomicU64, Ordering};

pub use device::{Device, Settings};
pub use error::{Error, Result, ensure};
pub use event::{Event, EventOptions};
pub use operation::{HostFunction, Operation, Word};
pub use rosehip_device::Address;
pub use stream::{Stream, StreamHints, StreamKind};

/// A number that this process gives to nothing else. It is never zero.
pub fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
