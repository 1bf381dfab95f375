use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use rosehip::commands::Rosehip;

fn main() -> ExitCode {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if path.ends_with("compute-sanitizer") {
        return rosehip::run_command("compute-sanitizer", rosehip::compute_sanitizer::run);
    }
    rosehip::run_command("rosehip", || Rosehip::parse().run())
}
