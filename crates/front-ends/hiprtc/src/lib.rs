//! Run-time compilation: `libhiprtc`.
//!
//! The work is done by `hipcc` in a child process, so that no LLVM enters the user's.

mod api;
mod cache;
mod front_end;
mod inputs;
mod linker;
mod options;
mod preamble;
mod program;
mod workspace;
