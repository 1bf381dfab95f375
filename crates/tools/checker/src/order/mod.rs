//! Happens-before, at three scales: between commands, between the threads of a block, and through fences
//! and atomics. None of it depends on the schedule that happened to run.

mod releases;
mod threads;
mod ticks;
mod timeline;

pub use releases::Releases;
pub use threads::{Distance, FenceScope, Viewpoint};
pub use ticks::{Owner, TICK_BITS, Tick, Ticks};
pub use timeline::{Clock, LaunchWork, Operation, OperationId, QueueId, Running, Timeline, Work};
