use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgAction, Command, CommandFactory, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::Rosehip;
use crate::hipconfig::Hipconfig;

/// Print a shell's completions for one of the commands
#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
    #[arg(value_enum, default_value_t = Program::Rosehip)]
    command: Program,
}

#[derive(Clone, Copy, ValueEnum)]
enum Program {
    Rosehip,
    Hipcc,
    Hipconfig,
    Hipify,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let mut command = match arguments.command {
        Program::Rosehip => Rosehip::command(),
        Program::Hipcc => hipcc(),
        Program::Hipconfig => Hipconfig::command(),
        Program::Hipify => rosehip_hipify::command::Arguments::command(),
    };
    let name = command.get_name().to_owned();
    clap_complete::generate(arguments.shell, &mut command, name, &mut io::stdout());
    Ok(ExitCode::SUCCESS)
}

/// hipcc's command line is a compiler's, which clap cannot parse, so its options come from its help.
fn hipcc() -> Command {
    let words = rosehip_driver::HIPCC_HELP.split([' ', '\n', ',', '=']);
    let mut names: Vec<&str> = words.filter_map(|word| word.strip_prefix("--")).collect();
    names.sort_unstable();
    names.dedup();
    let options = names.into_iter().map(|name| Arg::new(name).long(name).action(ArgAction::SetTrue));
    let files = Arg::new("files").num_args(0..).value_hint(ValueHint::FilePath);
    Command::new("hipcc").disable_help_flag(true).args(options).arg(files)
}
