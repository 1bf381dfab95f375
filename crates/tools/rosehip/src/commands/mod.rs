//! The subcommands of `rosehip`. Each module has its `Arguments` and a `run`.

mod cache;
mod check;
mod completions;
mod info;
mod run;
mod test;
mod trace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Tests, checks and traces HIP programs on CPUs and NVIDIA GPUs.
#[derive(Parser)]
#[command(name = "rosehip", version)]
#[allow(clippy::large_enum_variant, reason = "there is only one")]
pub enum Rosehip {
    Info(info::Arguments),
    Run(run::Arguments),
    Test(test::Arguments),
    Check(check::Arguments),
    Trace(trace::Arguments),
    Cache(cache::Arguments),
    Completions(completions::Arguments),
}

impl Rosehip {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Info(arguments) => info::run(arguments),
            Self::Run(arguments) => run::run(arguments),
            Self::Test(arguments) => test::run(arguments),
            Self::Check(arguments) => check::run(arguments),
            Self::Trace(arguments) => trace::run(arguments),
            Self::Cache(arguments) => cache::run(arguments),
            Self::Completions(arguments) => completions::run(arguments),
        }
    }
}
