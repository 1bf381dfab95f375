//! What rosehip's commands share: their command lines, and how they start and fail.

pub mod bundle;
mod checked_run;
pub mod commands;
pub mod compute_sanitizer;
pub mod hipconfig;
mod toolchain;

use std::process::ExitCode;

/// Runs the body of the command `name`, and reports its error on one line.
pub fn run_command(name: &str, body: impl FnOnce() -> anyhow::Result<ExitCode>) -> ExitCode {
    let result = if bundle::ARCHIVE.is_empty() { body() } else { bundle::launch() };
    result.unwrap_or_else(|error| {
        eprintln!("{name}: error: {error:#}");
        ExitCode::FAILURE
    })
}
