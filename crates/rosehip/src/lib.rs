//! What rosehip's commands share: their command lines, and how they start and fail.

pub mod commands;

use std::process::ExitCode;

/// Runs the body of the command `name`, and reports its error on one line.
pub fn run_command(name: &str, body: impl FnOnce() -> anyhow::Result<ExitCode>) -> ExitCode {
    body().unwrap_or_else(|error| {
        eprintln!("{name}: error: {error:#}");
        ExitCode::FAILURE
    })
}
