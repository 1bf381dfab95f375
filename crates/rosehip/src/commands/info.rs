use std::process::ExitCode;

use anyhow::{Result, bail};

/// List the devices and the toolchain
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<ExitCode> {
    bail!("`rosehip info` is not implemented")
}
