use std::process::ExitCode;

use anyhow::{Result, bail};

/// Show or clear the kernel cache
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<ExitCode> {
    bail!("`rosehip cache` is not implemented")
}
