//! Checks what kernels, copies, fills, native work and stream-ordered frees do.

mod block;
mod copies;
mod deferred;
mod explain;
mod native;
pub mod objects;
mod race;
mod transfer;

pub use block::WatchedLaunch;
pub use deferred::{Deferred, Footprint, Turn};
pub use explain::{report_host_access, report_leaks};
pub use native::WatchedNative;
pub use transfer::{copy, fill, free_in_order, host_access};
