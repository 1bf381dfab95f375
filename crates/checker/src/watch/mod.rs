//! Checks what kernels, copies, fills, native work and stream-ordered frees do.

mod block;
mod explain;
mod native;
mod objects;
mod race;
mod transfer;

pub use block::WatchedLaunch;
pub use explain::report_leaks;
pub use native::WatchedNative;
pub use transfer::{copy, fill, free_in_order};
