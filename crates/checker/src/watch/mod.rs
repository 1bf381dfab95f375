//! Checks what kernels, copies and fills do.

mod block;
mod explain;
mod objects;
mod transfer;

pub use block::WatchedLaunch;
pub use explain::report_leaks;
pub use transfer::{copy, fill};
