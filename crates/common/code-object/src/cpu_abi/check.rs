//! What code that is compiled for the checker reports. Such code is never stored in a program, so this
//! may change with any release.

use std::ffi::c_char;

/// The extent of an access whose object is known only at run time.
pub const UNKNOWN_EXTENT: u64 = u64::MAX;

/// A kernel's sites are numbered from 0, and those of functions that are called through pointers from here.
pub const FIRST_MODULE_SITE: u32 = 12 << 10;
/// The number of every site for which there is none left.
pub const UNNUMBERED_SITE: u32 = (1 << 14) - 1;

/// An instruction that reports. A unit's sites are one array, in the order of their numbers.
#[repr(C)]
pub struct Site {
    /// Lines of `LINE:COLUMN:FILE`: the instruction's place, then each call that it was inlined into.
    pub places: *const c_char,
    pub number: u32,
    /// What the address must be a multiple of.
    pub alignment: u32,
    /// A set of [`site_flags`].
    pub flags: u32,
}

pub mod site_flags {
    pub const READS: u32 = 1;
    pub const WRITES: u32 = 2;
    /// Atomic or `volatile`.
    pub const ATOMIC: u32 = 4;
    /// The value is only moved, so it may be a struct's padding.
    pub const COPIES: u32 = 8;
    /// Nothing depends on the bits that were there, as when a bit field is set.
    pub const IGNORES_VALUE: u32 = 16;
    /// The object with the known extent is a local variable, not a constant.
    pub const LOCAL: u32 = 32;
    /// Every thread stores the same value here.
    pub const STORES_CONSTANT: u32 = 64;
    /// The source is HIP, whose warps run in lock step on AMD's GPUs.
    pub const IN_LOCK_STEP: u32 = 128;
    /// The [`super::Probe`]s that are no accesses. The last is for whatever the screen cannot follow.
    pub const STARTS_BLOCK: u32 = 256;
    pub const PASSES_BARRIER: u32 = 512;
    pub const GIVES_UP: u32 = 1024;
}

/// What a gang of screened code is about to do.
#[repr(C)]
pub struct Probe {
    pub site: *const Site,
    /// One for each site, by its number. They start empty in each call of the entry.
    pub windows: *mut Window,
    /// Counted through the grid.
    pub block: u64,
    /// A bit for each active lane.
    pub lanes: u64,
    pub bytes: u64,
    /// The pointer that all addresses were computed from, unless each lane has its own in `bases`.
    pub base: usize,
    pub bases: *const usize,
    pub addresses: *const usize,
    pub gang: u32,
    pub gangs: u32,
    pub width: u32,
    /// So many lanes at a time are known to follow each other in memory.
    pub consecutive: u32,
}

/// Memory that a site may read through `base` with no [`Probe`].
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Window {
    pub start: usize,
    pub end: usize,
    pub base: usize,
}

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    BlockFence,
    DeviceFence,
    /// An atomic or `volatile` read has just been made at the operand.
    Observed,
    /// The thread is about to wait at the site's barrier.
    AtBarrier,
    BeforeGridBarrier,
    AfterGridBarrier,
    /// In place of `malloc`, whose result it returns.
    Allocate,
    /// In place of `free`.
    Free,
    /// The operand is one of [`misuse`].
    Misuse,
    /// Until `EndCopy`, the thread's writes are those of a `cp.async`.
    BeginCopy,
    EndCopy,
    CommitCopies,
    /// All but so many of the latest groups have arrived.
    AwaitCopies,
}

/// What is wrong with a value that is used, or with a call.
pub mod misuse {
    pub const NONE: u32 = 0;
    pub const UNSET_LOCAL: u32 = 1;
    pub const CALLER_NOT_IN_MASK: u32 = 2;
    /// Plus the line of the shuffle.
    pub const ABSENT_LANE: u32 = 3;
}

#[repr(C)]
pub struct SharedVariable {
    pub name: *const c_char,
    pub offset: u32,
    pub bytes: u32,
}
