//! How the runtime and a module's code for an AMD GPU find each other. Programs embed that code, so these rules are
//! stored. Kernels and symbols have the names that [`crate::ptx_abi`] gives them.

use std::sync::atomic::{AtomicU32, AtomicU64};

/// The cards that kernels are compiled for.
pub const CARDS: [&str; 5] = ["gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"];
/// Static and dynamic together.
pub const SHARED_BYTES: u32 = 64 << 10;

/// A variable that the runtime points at the device's [`Messages`], if the module has it.
pub const MESSAGES: &str = "__rosehip_messages";
/// Likewise for the device's heap, which starts with its size as a `u64` and is otherwise zero up to
/// [`HEAP_HEADER_BYTES`].
pub const HEAP: &str = "__rosehip_heap";
pub const HEAP_HEADER_BYTES: usize = 1024;
/// Blocks are named by 32-bit counts of 16 bytes.
pub const MOST_HEAP_BYTES: usize = 16 << 32;

pub const RING_BYTES: usize = 16 << 20;
pub const LONGEST_MESSAGE: usize = 64 << 10;

/// The rate of `wall_clock64`.
pub fn wall_clock_khz(card: &str) -> u32 {
    if card == "gfx90a" { 25_000 } else { 100_000 }
}

/// In device memory, where atomic updates work whatever the bus.
#[derive(Default)]
#[repr(C)]
pub struct Messages {
    /// The address of the [`Ring`].
    pub ring: u64,
    /// The bytes of all messages so far.
    pub reserved: u64,
    pub has_failed: u64,
}

/// In pinned memory, and zero where no message is. A message starts at the count of bytes before it, modulo
/// [`RING_BYTES`], and is never split.
#[repr(C)]
pub struct Ring {
    /// The bytes that the host has read and cleared.
    pub consumed: AtomicU64,
    /// Not zero once a kernel has failed. Its message follows soon, if it is not there yet.
    pub has_failed: AtomicU64,
    _padding: [u64; 6],
    pub bytes: [u8; RING_BYTES + LONGEST_MESSAGE],
}

/// The packed arguments of a `printf` follow it, then the format, then the strings that the arguments point to.
#[repr(C)]
pub struct MessageHeader {
    /// Of the whole message, a multiple of 16. It is written last.
    pub bytes: AtomicU32,
    pub kind: u32,
    pub format_offset: u64,
}

impl MessageHeader {
    pub const PRINT: u32 = 0;
    pub const ASSERT: u32 = 1;
    /// Its format is plain text.
    pub const FAILURE: u32 = 2;
}
