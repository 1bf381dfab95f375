//! `hipconfig`, which build systems ask where HIP is.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use rosehip_driver::{HIP_VERSION, PLATFORM_MACROS, shell_line};

use crate::toolchain;

/// Prints HIP's configuration. A single value has no newline after it.
#[derive(Parser)]
#[command(name = "hipconfig")]
pub struct Hipconfig {
    /// The folder that holds bin, include and lib
    #[arg(short, long)]
    path: bool,
    /// The same folder, as ROCm's root
    #[arg(short = 'R', long)]
    rocmpath: bool,
    /// The folder of the clang++ that CMake uses for HIP
    #[arg(short = 'l', long)]
    hipclangpath: bool,
    /// The platform whose dialect programs see: amd
    #[arg(short = 'P', long)]
    platform: bool,
    /// The kind of compiler: clang
    #[arg(short, long)]
    compiler: bool,
    /// The kind of runtime that programs see: rocclr
    #[arg(short, long)]
    runtime: bool,
    /// The flags with which any C or C++ compiler can use the headers
    #[arg(short = 'C', long = "cpp_config")]
    cpp_config: bool,
    /// The HIP version
    #[arg(short, long)]
    version: bool,
    /// All of the values [default]
    #[arg(short, long)]
    full: bool,
    /// Check that each part of the toolchain is there
    #[arg(long)]
    check: bool,
    /// End with a newline
    #[arg(short, long)]
    newline: bool,
}

impl Hipconfig {
    pub fn run(self) -> Result<ExitCode> {
        if self.check {
            return Ok(toolchain::report());
        }
        let root = rosehip_layout::root()?;
        let include = format!("-I{}", rosehip_layout::headers()?.display());
        let values = [
            (self.version, "HIP version", HIP_VERSION.into()),
            (self.path, "HIP_PATH", root.display().to_string()),
            (self.rocmpath, "ROCM_PATH", root.display().to_string()),
            (self.hipclangpath, "HIP_CLANG_PATH", root.join("lib/llvm/bin").display().to_string()),
            (self.platform, "HIP_PLATFORM", "amd".into()),
            (self.compiler, "HIP_COMPILER", "clang".into()),
            (self.runtime, "HIP_RUNTIME", "rocclr".into()),
            (self.cpp_config, "CPP_CONFIG", shell_line(PLATFORM_MACROS.iter().chain([&&*include]))),
        ];
        let asked: Vec<&str> = values.iter().filter(|value| value.0).map(|value| &*value.2).collect();
        if self.full || asked.is_empty() {
            values.iter().for_each(|(_, name, value)| println!("{name:<15}: {value}"));
        } else {
            print!("{}{}", asked.join(" "), if self.newline { "\n" } else { "" });
        }
        Ok(ExitCode::SUCCESS)
    }
}
