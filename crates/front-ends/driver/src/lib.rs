//! `hipcc` and its kin: compiler arguments in, clang and `rosehip-compiler` jobs out.
//!
//! A HIP source is compiled twice. The device pass gives bitcode, which `rosehip-compiler` turns into
//! a code object; the host pass embeds that, so each object file is complete by itself.

mod arguments;
mod build;
mod clang;
mod device;
mod diagnostics;
mod host;
mod link;
mod nvcc;
mod process;
mod relocatable;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

pub use arguments::DEFAULT_ARCHITECTURE;
use arguments::{Defaults, Invocation, Query};
pub use clang::PLATFORM_MACROS;
pub use nvcc::nvcc;
pub use process::shell_line;

/// The HIP release that we implement, in the form that build systems parse.
pub const HIP_VERSION: &str = "7.2.0-rosehip";

pub const HIPCC_HELP: &str = include_str!("hipcc-help.txt");

pub fn hipcc(arguments: Vec<OsString>) -> Result<ExitCode> {
    let invocation = Invocation::parse(arguments, Defaults::hipcc())?;
    match invocation.query {
        Some(Query::Help) => print!("{HIPCC_HELP}"),
        Some(Query::ShortVersion) => println!("{HIP_VERSION}"),
        Some(Query::CompileFlags) => println!("{}", process::shell_line(clang::header_flags(&invocation)?)),
        Some(Query::LinkFlags) => println!("{}", process::shell_line(link::runtime_flags()?)),
        Some(Query::Version) => {
            println!("HIP version: {HIP_VERSION}\nrosehip version: {}", env!("CARGO_PKG_VERSION"));
            return process::exit_code(clang::ask(&invocation));
        }
        None => return process::exit_code(build::run(&invocation)),
    }
    Ok(ExitCode::SUCCESS)
}

/// The driver with clang's defaults in place of hipcc's, for CMake, which refuses `hipcc`.
pub fn clang(arguments: Vec<OsString>) -> Result<ExitCode> {
    process::exit_code(build::run(&Invocation::parse(arguments, Defaults::clang())?))
}
