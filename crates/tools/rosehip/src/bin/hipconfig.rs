use std::process::ExitCode;

use clap::Parser;
use rosehip::hipconfig::Hipconfig;

fn main() -> ExitCode {
    rosehip::run_command("hipconfig", || Hipconfig::parse().run())
}
