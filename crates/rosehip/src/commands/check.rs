use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result};
use rosehip_checker::LOG_VARIABLE;
use rosehip_checker::report::{Report, render};
use tempfile::NamedTempFile;

/// Findings show while the program runs, since a faulty one may never end.
const LOG_INTERVAL: Duration = Duration::from_millis(100);

/// Run a program and report its kernels' races and memory faults
///
/// The program runs on the CPU device. Any finding makes the exit status 1; otherwise it is the program's own.
#[derive(clap::Args)]
pub struct Arguments {
    /// Do not report memory that is still allocated at exit
    #[arg(long)]
    no_leaks: bool,
    /// Also write the findings to a file, as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(Arguments { no_leaks, json, command }: Arguments) -> Result<ExitCode> {
    let cannot_write = |path: &PathBuf| format!("cannot write {}", path.display());
    if let Some(path) = &json {
        // A bad path should show before a long run, yet a program that does not start keep the old report.
        File::options().append(true).create(true).open(path).with_context(|| cannot_write(path))?;
    }
    let log = NamedTempFile::with_prefix("rosehip-check-").context("cannot make a temporary file")?;
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).env(LOG_VARIABLE, std::path::absolute(log.path())?);
    let mut program = program.spawn().with_context(|| format!("cannot run {}", command[0].display()))?;
    // SAFETY: ignoring a signal has no requirements. Ctrl-C then ends the program but keeps its findings.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_IGN) };
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send(program.wait()));

    let mut report = Report::new(!no_leaks);
    let (mut log, mut line) = (BufReader::new(log), Vec::new());
    let status = loop {
        let outcome = ended.recv_timeout(LOG_INTERVAL);
        // A line without its end is still being written.
        while log.read_until(b'\n', &mut line)? != 0 && line.ends_with(b"\n") {
            if let Some(finding) =
                report.read(&std::mem::take(&mut line)).context("the checker's log is damaged")?
            {
                eprintln!("{}", render(finding));
            }
        }
        if !matches!(outcome, Err(RecvTimeoutError::Timeout)) {
            break outcome??;
        }
    };

    if let Some(signal) = status.signal() {
        eprintln!("rosehip check: the program was ended by signal {signal}");
    }
    eprintln!("{}", report.summary());
    if let Some(path) = &json {
        std::fs::write(path, serde_json::to_string_pretty(&report)? + "\n")
            .with_context(|| cannot_write(path))?;
    }
    let own_code = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1);
    Ok(if report.findings.is_empty() { ExitCode::from(own_code as u8) } else { ExitCode::FAILURE })
}
