//! Runs `rosehip-compiler unit` from inside a user's process.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Command;

use rosehip_code_object::{Guesses, Request};

use crate::Error;

/// Its `Debug` form is part of the cache key.
#[derive(Debug)]
pub(crate) struct Compiler {
    path: PathBuf,
    /// The executable's size and time, which tell one build from another without reading it.
    _build: (u64, i64, i64),
}

impl Compiler {
    pub fn find() -> Result<Self, String> {
        Self::at(rosehip_layout::compiler().map_err(|error| error.to_string())?)
    }

    pub fn at(path: PathBuf) -> Result<Self, String> {
        let file = fs::metadata(&path).map_err(|error| format!("cannot find {}: {error}", path.display()))?;
        Ok(Self { path, _build: (file.len(), file.mtime(), file.mtime_nsec()) })
    }

    pub fn run(&self, code: &[u8], request: &Request, guesses: Option<&Guesses>) -> Result<Vec<u8>, Error> {
        let run = || {
            let request = serde_json::to_string(request)?;
            let guesses = guesses.map(serde_json::to_string).transpose()?;
            rosehip_subprocess::run(
                Command::new(&self.path).args(["unit", &request, "/proc/self/fd/1"]).args(guesses),
                code,
            )
        };
        let output = run().map_err(Error::io(format!("run {}", self.path.display())))?;
        if !output.status.success() {
            let summary = format!("the kernel compiler failed ({})", output.status);
            return Err(Error::CompilerFailed(match String::from_utf8_lossy(&output.stderr).trim() {
                "" => summary,
                // The fault is the user's, and this is the log.
                said if matches!(request, Request::Assemble { .. }) && output.status.code() == Some(1) => {
                    said.trim_start_matches("rosehip-compiler: ").into()
                }
                said => format!("{summary}: {said}"),
            }));
        }
        // Warnings are worth passing on, but a closed stderr is no reason to fail.
        let _ = io::stderr().write_all(&output.stderr);
        Ok(output.stdout)
    }
}
