//! Checks what kernels, copies, fills and stream-ordered frees do.

mod block;
mod explain;
mod objects;
mod transfer;

pub use block::WatchedLaunch;
pub use explain::report_leaks;
pub use transfer::{copy, fill, free_in_order};
