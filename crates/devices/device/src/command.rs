//! The work that a queue takes.

use std::sync::Arc;

use crate::native::Native;
use crate::{Address, Kernel, Result};

pub enum Command {
    Launch(Launch),
    Copy(Copy),
    Fill(Fill),
    Native(Arc<dyn Native>),
    /// Runs once on some host thread, even after a fault, which is its argument.
    Host(Box<dyn FnOnce(Result<()>) + Send>),
    /// Stores the low `bytes` (4 or 8) of `value`.
    WriteValue {
        address: Address,
        bytes: u8,
        value: u64,
    },
    /// Waits until the word at `address`, under `mask`, compares so with `value`.
    WaitValue {
        address: Address,
        bytes: u8,
        value: u64,
        mask: u64,
        comparison: Comparison,
    },
}

#[derive(Clone)]
pub struct Launch {
    pub kernel: Arc<dyn Kernel>,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: u32,
    /// Packed as the manifest's parameters say.
    pub arguments: Vec<u8>,
    /// All blocks must run at once.
    pub cooperative: bool,
}

/// Either side may be any device's memory or pageable host memory.
#[derive(Clone, Copy, Debug)]
pub struct Copy {
    pub to: Strided,
    pub from: Strided,
    pub extent: Extent,
}

#[derive(Clone, Copy, Debug)]
pub struct Fill {
    pub to: Strided,
    pub extent: Extent,
    /// The low `element_bytes` (1, 2 or 4) are repeated.
    pub value: u32,
    pub element_bytes: u8,
}

/// The first byte of a box in memory, and the bytes between its rows and between its slices.
#[derive(Clone, Copy, Debug)]
pub struct Strided {
    pub address: Address,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

/// No dimension is zero.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub row_bytes: usize,
    pub rows: usize,
    pub slices: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    AtLeast,
    Equal,
    /// `word & value != 0`
    And,
    /// `!(word | value) != 0`
    Nor,
}
