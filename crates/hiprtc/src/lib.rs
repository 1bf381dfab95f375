//! Run-time compilation: `libhiprtc`.
//!
//! The work is done by `hipcc` in a child process, so that no LLVM enters the user's.

mod api;
mod cache;
mod linker;
mod options;
mod program;
mod workspace;
