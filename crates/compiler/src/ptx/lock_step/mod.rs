//! AMD code may assume that a warp runs in lock step. An NVIDIA warp does so only where it is told to.

mod flow;
mod rejoin;
mod volatile;

pub use rejoin::{inline_what_parts_lanes, rejoin_parted_lanes};
pub use volatile::order_volatile_accesses;
