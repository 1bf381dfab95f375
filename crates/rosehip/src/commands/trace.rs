use std::process::ExitCode;

use anyhow::{Result, bail};

/// Run a program and record its timeline
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<ExitCode> {
    bail!("`rosehip trace` is not implemented")
}
