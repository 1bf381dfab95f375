//! What the checker knows of memory: which objects exist, and what has been done to each word.

mod allocations;
mod history;
mod shadow;

pub use allocations::{Allocation, Allocations, Caller, Origin};
pub use history::{History, Record};
pub use shadow::{ALL_BYTES, Shadow, WORD};
