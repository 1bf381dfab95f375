use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use rosehip_checker::finding::{Kind, Severity};
use rosehip_checker::report::{Pattern, Selection, Suppression, counted, render, sarif};

use crate::checked_run::{self, Outcome};

/// Run a program and report its kernels' races and memory faults
///
/// The program runs on the CPU device. Any error makes the exit status 1; otherwise it is the program's own.
#[derive(clap::Args)]
pub struct Arguments {
    /// Do not report memory that is still allocated at exit
    #[arg(long)]
    no_leaks: bool,
    /// Report only these kinds, such as shared-race,global-race
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    kinds: Vec<Kind>,
    /// Report only on this kernel; `*` stands for any text. May be repeated
    #[arg(long = "kernel", value_name = "NAME")]
    kernels: Vec<String>,
    /// Leave out the findings that a file describes. May be repeated
    #[arg(long, value_name = "FILE")]
    suppressions: Vec<PathBuf>,
    /// Print no more findings than this; the rest still count
    #[arg(long, value_name = "COUNT")]
    max_findings: Option<usize>,
    /// Let warnings fail the run too
    #[arg(long)]
    warnings_as_errors: bool,
    /// The exit status if there are errors; 0 keeps the program's own
    #[arg(long, value_name = "STATUS", default_value_t = 1)]
    error_exitcode: u8,
    /// Also write the findings to a file, as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Also write the findings to a file, as SARIF
    #[arg(long, value_name = "FILE")]
    sarif: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let mut selection = Selection {
        kinds: arguments.kinds,
        omits_leaks: arguments.no_leaks,
        kernels: arguments.kernels.iter().map(|name| Pattern::new(name)).collect(),
        suppressions: Vec::new(),
    };
    for path in &arguments.suppressions {
        selection.suppressions.extend(read_suppressions(path)?);
    }
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    for path in arguments.json.iter().chain(&arguments.sarif) {
        // A bad path should show before a long run, yet a program that does not start keep the old report.
        File::options().append(true).create(true).open(path).with_context(|| cannot_write(path))?;
    }

    let (limit, mut found) = (arguments.max_findings.unwrap_or(usize::MAX), 0);
    let Outcome { report, status, signal } = checked_run::run(&arguments.command, selection, |finding| {
        found += 1;
        if found <= limit {
            eprintln!("{}", render(finding));
        }
        Ok(())
    })?;
    if let Some(signal) = signal {
        eprintln!("rosehip check: the program was ended by signal {signal}");
    }
    if found > limit {
        eprintln!("note: {} not shown", counted(found - limit, "finding"));
    }
    eprintln!("{}", report.summary());
    if let Some(path) = &arguments.json {
        fs::write(path, serde_json::to_string_pretty(&report)? + "\n").with_context(|| cannot_write(path))?;
    }
    if let Some(path) = &arguments.sarif {
        fs::write(path, format!("{:#}\n", sarif(&report))).with_context(|| cannot_write(path))?;
    }

    let errors = if arguments.warnings_as_errors { found } else { report.count(Severity::Error) };
    Ok(ExitCode::from(match arguments.error_exitcode {
        code @ 1.. if errors != 0 => code,
        code if report.incomplete.is_some() && status == 0 => code.max(1),
        _ => status,
    }))
}

fn read_suppressions(path: &Path) -> Result<Vec<Suppression>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| line.parse().map_err(|error| anyhow!("{}:{number}: {error}", path.display())))
        .collect()
}
