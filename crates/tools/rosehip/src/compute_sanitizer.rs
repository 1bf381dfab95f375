//! The checker under the command line and the summary lines of NVIDIA's `compute-sanitizer`.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, ValueEnum};
use rosehip_checker::finding::{Kind, Severity};
use rosehip_checker::report::{Pattern, Selection, counted, render};

use crate::checked_run::{self, Outcome};

/// Options that tune how NVIDIA's tool attaches, finds or prints, and have nothing to tune here.
const IDLE_OPTIONS: [&str; 21] = [
    "check-api-memory-access",
    "check-device-heap",
    "demangle",
    "destroy-on-device-error",
    "force-synchronization-limit",
    "kill",
    "language",
    "launch-timeout",
    "max-connections",
    "missing-barrier-init-is-fatal",
    "num-callers-device",
    "num-callers-host",
    "num-cuda-barriers",
    "padding",
    "print-level",
    "racecheck-report",
    "report-api-errors",
    "require-cuda-init",
    "show-backtrace",
    "target-processes",
    "track-stream-ordered-races",
];
const IDLE_FLAGS: [&str; 2] = ["force-blocking-launches", "print-session-details"];

/// Runs a program under `rosehip check`, with compute-sanitizer's options and output.
#[derive(Parser)]
#[command(name = "compute-sanitizer", version, args_override_self = true)]
struct Arguments {
    #[arg(long, value_enum, default_value = "memcheck")]
    tool: Tool,
    /// Whether memcheck reports leaks
    #[arg(long, value_parser = ["no", "full"], default_value = "no")]
    leak_check: String,
    /// The exit status if the program succeeds but has errors
    #[arg(long, value_name = "STATUS", default_value_t = 0)]
    error_exitcode: u8,
    /// Whether the program's own failure is this command's
    #[arg(long, value_parser = ["no", "yes"], default_value = "yes")]
    check_exit_code: String,
    /// Where the output goes; %p stands for the process's number
    #[arg(long, value_name = "FILE")]
    log_file: Option<String>,
    /// Print no more findings than this; 0 prints all
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    print_limit: usize,
    /// Report only on a kernel: kne=NAME, or kns=PART of its name
    #[arg(long, value_name = "FILTER", value_delimiter = ',', value_parser = kernel_filter)]
    kernel_name: Vec<Pattern>,
    /// What each line starts with
    #[arg(long, default_value = "=========")]
    prefix: String,
    /// Print findings only
    #[arg(long, short)]
    quiet: bool,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tool {
    Memcheck,
    Racecheck,
    Initcheck,
    Synccheck,
}

impl Tool {
    fn kinds(self) -> Vec<Kind> {
        use Kind::*;
        match self {
            Self::Memcheck => vec![
                GlobalOutOfBounds,
                SharedOutOfBounds,
                LocalOutOfBounds,
                UseAfterFree,
                NullPointer,
                MisalignedAccess,
                HostPointer,
                HostAccess,
                UnreadError,
                Leak,
            ],
            Self::Racecheck => vec![SharedRace, GlobalRace, StreamRace, UnawaitedCopy, HostRace],
            Self::Initcheck => vec![UninitialisedGlobalRead, UninitialisedSharedRead, UninitialisedLocal],
            Self::Synccheck => vec![DivergentBarrier, WarpMask],
        }
    }
}

/// CTest counts each line that starts like a sentence as a defect of that name.
fn headline(kind: Kind) -> &'static str {
    match kind {
        Kind::GlobalOutOfBounds
        | Kind::UseAfterFree
        | Kind::NullPointer
        | Kind::MisalignedAccess
        | Kind::HostAccess
        | Kind::HostPointer => "Invalid __global__ access",
        Kind::SharedOutOfBounds => "Invalid __shared__ access",
        Kind::LocalOutOfBounds => "Invalid __local__ access",
        Kind::UninitialisedGlobalRead => "Uninitialized __global__ memory read",
        Kind::UninitialisedSharedRead => "Uninitialized __shared__ memory read",
        Kind::SharedRace | Kind::GlobalRace | Kind::StreamRace | Kind::UnawaitedCopy | Kind::HostRace => {
            "Race reported"
        }
        Kind::UninitialisedLocal => "Uninitialized __local__ memory read",
        Kind::UnreadError => "Program hit error",
        Kind::DivergentBarrier | Kind::WarpMask => "Barrier error detected",
        Kind::Leak => "Leaked memory",
    }
}

fn kernel_filter(filter: &str) -> Result<Pattern, &'static str> {
    match filter.split_once('=') {
        Some(("kne" | "kernel_name", name)) => Ok(Pattern::new(name)),
        Some(("kns" | "kernel_substring", part)) => Ok(Pattern::new(&format!("*{part}*"))),
        _ => Err("expected kne=NAME or kns=PART"),
    }
}

pub fn run() -> Result<ExitCode> {
    let idle = |name: &'static str| Arg::new(name).long(name).help("Has no effect");
    let parser = Arguments::command()
        .args(IDLE_OPTIONS.map(idle))
        .args(IDLE_FLAGS.map(|name| idle(name).action(ArgAction::SetTrue)));
    let arguments = Arguments::from_arg_matches(&parser.get_matches())?;
    let mut output: Box<dyn Write> = match &arguments.log_file {
        Some(name) => {
            let path = name.replace("%p", &std::process::id().to_string());
            Box::new(File::create(&path).with_context(|| format!("cannot write {path}"))?)
        }
        None => Box::new(io::stdout()),
    };
    let mut print = |line: &str| writeln!(output, "{} {line}", arguments.prefix);
    if !arguments.quiet {
        print("COMPUTE-SANITIZER")?;
    }

    let selection = Selection {
        kinds: arguments.tool.kinds(),
        omits_leaks: arguments.leak_check == "no",
        kernels: arguments.kernel_name,
        suppressions: Vec::new(),
    };
    let mut shown = 0;
    let Outcome { report, status, .. } = checked_run::run(&arguments.command, selection, |finding| {
        if arguments.print_limit != 0 && shown == arguments.print_limit {
            return Ok(());
        }
        shown += 1;
        print(headline(finding.kind))?;
        render(finding).lines().try_for_each(|line| print(&format!("    {line}")))?;
        print("")
    })?;

    let status = if arguments.check_exit_code == "yes" { status } else { 0 };
    if status != 0 {
        print("Target application returned an error")?;
    }
    if let Some(reason) = &report.incomplete {
        print(&format!("Error: the run was not watched whole: {reason}"))?;
        return Ok(ExitCode::from(status.max(1)));
    }
    let (errors, warnings) = (report.count(Severity::Error), report.count(Severity::Warning));
    match arguments.tool {
        _ if arguments.quiet => {}
        Tool::Racecheck => {
            let counts = format!("{}, {}", counted(errors, "error"), counted(warnings, "warning"));
            print(&format!("RACECHECK SUMMARY: {} displayed ({counts})", counted(shown, "hazard")))?;
        }
        _ => print(&format!("ERROR SUMMARY: {}", counted(errors, "error")))?,
    }
    Ok(ExitCode::from(if status == 0 && errors != 0 { arguments.error_exitcode } else { status }))
}
