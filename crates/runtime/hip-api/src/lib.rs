//! HIP's C API: `libamdhip64`.
//!
//! This layer alone knows handles, out-pointers, flags and `hipError_t`. An entry point converts its
//! arguments and calls the runtime; `entry` wraps it.

// C's names.
#![allow(non_snake_case, non_upper_case_globals)]

mod arguments;
mod code;
mod cuda;
mod device;
mod entry;
mod error;
mod event;
mod exports;
mod graph;
mod handles;
mod library;
mod memory;
mod native;
mod stream;
mod texture;

/// What every file of entry points uses.
mod prelude {
    pub(crate) use std::ffi::{c_char, c_void};
    pub(crate) use std::sync::Arc;

    pub(crate) use rosehip_api_table::types::*;
    pub(crate) use rosehip_runtime::{Address, Error, Result, ensure, platform, thread};

    pub(crate) use crate::arguments::{In, Out, Text};
    pub(crate) use crate::entry::entry_points;
    pub(crate) use crate::handles::Table;
}
