use std::process::ExitCode;

use anyhow::{Result, bail};

/// Run a program and report its kernels' races and memory faults
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<ExitCode> {
    bail!("`rosehip check` is not implemented")
}
