use std::process::ExitCode;

use clap::Parser;
use rosehip::commands::Rosehip;

fn main() -> ExitCode {
    rosehip::run_command("rosehip", || Rosehip::parse().run())
}
