use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

/// Run a program that was built for ROCm or CUDA, such as Python with CuPy, on rosehip's libraries
#[derive(clap::Args)]
pub struct Arguments {
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(Arguments { command }: Arguments) -> Result<ExitCode> {
    let (root, mut program) = (rosehip_layout::root()?, Command::new(&command[0]));
    for (variable, folders) in [("PATH", ["bin", "cuda/bin"]), ("LD_LIBRARY_PATH", ["lib", "cuda/lib64"])] {
        let others = env::var_os(variable).filter(|list| !list.is_empty());
        let all = folders
            .map(|folder| root.join(folder))
            .into_iter()
            .chain(others.iter().flat_map(env::split_paths));
        program.env(
            variable,
            env::join_paths(all).with_context(|| format!("cannot add {} to {variable}", root.display()))?,
        );
    }
    program.envs(["ROCM_HOME", "ROCM_PATH", "HIP_PATH"].map(|variable| (variable, &root)));
    Err(program.args(&command[1..]).exec()).with_context(|| format!("cannot run {}", command[0].display()))
}
