//! AMD code may assume that a warp runs in lock step. An NVIDIA warp does so only where it is told to.

mod calls;
mod flow;
mod rejoin;
mod releases;
mod waits;

pub use calls::{inline_what_parts_lanes, mark_parting_calls};
pub use rejoin::rejoin_parted_lanes;
pub use releases::pin_releases;
