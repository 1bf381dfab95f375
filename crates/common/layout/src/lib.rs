//! Finds the parts of a rosehip installation and the tools that it needs.
//!
//! Our own parts are found from the file that holds this code: a command or, inside a user's
//! program, `libamdhip64.so`. `ROCM_PATH` and `HIP_PATH` are never read, because they may name
//! AMD's HIP.

mod build_folder;
mod own_parts;
mod system_tools;

use std::io;
use std::path::PathBuf;

pub use own_parts::{
    cccl, clang_plugin, command, compiler, cuda_headers, headers, libraries, root, runtime_library,
};
pub use system_tools::{
    LLVM_VERSION, clang, clang_headers, foreign_library, linker, linker_for, llvm_tool, ocml,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot find {part}; {remedy}")]
    Missing { part: String, remedy: String },
    #[error("cannot {action} {}: {cause}", path.display())]
    File { action: &'static str, path: PathBuf, cause: io::Error },
}

pub type Result<T> = std::result::Result<T, Error>;

/// The path in `variable` if it is set, or else the first of `candidates` that exists.
fn choose(
    part: &str,
    variable: &str,
    candidates: impl IntoIterator<Item = PathBuf>,
    remedy: &str,
) -> Result<PathBuf> {
    match std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from) {
        Some(path) if path.is_file() => Ok(path),
        Some(path) => Err(Error::Missing {
            part: format!("{part} at {}", path.display()),
            remedy: format!("correct or unset {variable}"),
        }),
        None => first_existing(part, candidates, &format!("{remedy}, or set {variable} to its path")),
    }
}

fn first_existing(
    part: &str,
    candidates: impl IntoIterator<Item = PathBuf>,
    remedy: &str,
) -> Result<PathBuf> {
    let found = candidates.into_iter().find(|path| path.exists());
    found.ok_or_else(|| Error::Missing { part: part.into(), remedy: remedy.into() })
}
