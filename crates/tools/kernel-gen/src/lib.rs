//! Generates race-free kernels from seeds, and compares what the vector and the scalar path make of them.
//!
//! A kernel is free of undefined behaviour by construction, so any difference is a miscompile.

mod batch;
mod code;
mod compare;
mod generate;
mod program;
mod shrink;

pub use batch::batches;
pub use compare::{Build, Comparison, Ending, Runner};
pub use generate::{Kernel, Kinds, Portability, Recipe, Size};
pub use program::program_text;
pub use shrink::shrink;
