//! One program under several names, as clang is. The name chooses the command-line dialect.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = env::args_os();
    let path = PathBuf::from(arguments.next().unwrap_or_default());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let driver = match &*name {
        "clang" | "clang++" | "amdclang" | "amdclang++" => rosehip_driver::clang,
        "nvcc" => rosehip_driver::nvcc,
        _ => rosehip_driver::hipcc,
    };
    rosehip::run_command(&name, || driver(arguments.collect()))
}
