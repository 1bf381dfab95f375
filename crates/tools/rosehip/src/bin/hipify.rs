use std::process::ExitCode;

use rosehip_hipify::command::{self, Dialect};

fn main() -> ExitCode {
    rosehip::run_command("hipify", || command::run(Dialect::Native))
}
