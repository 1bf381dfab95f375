//! Vector code whose lanes may have to wait: for each other, or for other threads.
//!
//! Such code runs on its own until it first calls the `wait` service. The runtime then manages the rest
//! of that block, and calls the entry for one region of one gang at a time. To let some of a gang's lanes
//! go on without the others, it *forks*: it copies the gang's stack and record, and gives each copy its own
//! [`Gangs::present`]. So the code keeps nothing on its stack that gangs share.

use std::ffi::c_char;

use super::Stop;

/// A gang's record, and the private arrays, start at a multiple of this.
pub const ALIGNMENT: usize = 64;

/// The state of the block that is running.
#[repr(C)]
pub struct Gangs {
    /// One for each gang.
    pub places: *mut Place,
    /// For each gang, the values that it keeps from one region to the next.
    pub records: *mut u8,
    pub private: *mut u8,
    /// All ones, or the running gang's lanes in this copy of it.
    pub present: u64,
    /// How many blocks of its range the code has yet to finish.
    pub blocks_left: u64,
    /// If not zero, the entry runs only the region that `places` gives for `first_gang`.
    pub managed: u32,
    pub first_gang: u32,
    /// The counts of the next barrier and of the last.
    pub votes_cast: u32,
    pub votes: u32,
    /// A loop that may be waiting calls the runtime when its count of iterations has all these bits set.
    pub poll_bits: u32,
    /// The same for a loop that would also end by itself, and so is seldom waiting.
    pub counted_poll_bits: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Place {
    /// The region that the gang runs next, with [`Place::AT_BARRIER`] if it must wait first.
    pub region: u32,
    /// The barrier's `file:line`.
    pub source_line: *const c_char,
}

impl Place {
    pub const AT_BARRIER: u32 = 1 << 31;
    pub const FINISHED: u32 = Self::AT_BARRIER - 1;
}

/// A point in the code at which a gang may call the runtime.
#[repr(C)]
pub struct Site {
    pub source_line: *const c_char,
    pub kind: Stop,
    /// Not zero if the code can carry on from here with any subset of the gang's lanes.
    pub forks: u32,
    pub position_words: u32,
}

/// The lanes of a gang that have reached a site. Its other lanes are *riders*: the gang will come to their code later.
#[repr(C)]
pub struct Arrival {
    pub site: *const Site,
    pub active: u64,
    /// The riders that have more to do than return.
    pub busy: u64,
    /// The riders that the active lanes might be waiting for.
    pub wanted: u64,
    /// The place and iteration of each enclosing loop, and then the site's place.
    pub position: *const u32,
    /// If the site's kind has a mask, each lane's mask and value.
    pub masks: *const u64,
    pub values: *const u32,
    pub gang: u32,
}
