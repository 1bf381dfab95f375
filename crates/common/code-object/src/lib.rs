//! What the compiler and the runtime share: the code-object format and the CPU launch ABI.

pub mod amd_abi;
pub mod cpu_abi;
mod format;
mod manifest;
pub mod ptx_abi;
mod request;

pub use format::{CodeObject, FORMAT_VERSION, FormatError, HEADER_BYTES, Image, ImageKind};
pub use manifest::{
    Kernel, LAUNCH_QUEUE, MANAGED_SUFFIX, MOST_ARGUMENT_BYTES, Manifest, Parameter, Symbol, SymbolKind,
};
pub use request::{CpuMode, Guesses, KnownArgument, Parts, Request};
