use std::process::ExitCode;

use anyhow::{Result, bail};

/// Build and run tests
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<ExitCode> {
    bail!("`rosehip test` is not implemented")
}
