//! Runs a program under the checker, and reads its findings as they come.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result};
use rosehip_checker::LOG_VARIABLE;
use rosehip_checker::report::{Diagnostic, Report, Selection};
use tempfile::NamedTempFile;

/// Findings show while the program runs, since a faulty one may never end.
const LOG_INTERVAL: Duration = Duration::from_millis(100);

pub struct Outcome {
    pub report: Report,
    /// The program's exit status, as a shell gives it.
    pub status: u8,
    pub signal: Option<i32>,
}

pub fn run(
    command: &[OsString],
    selection: Selection,
    mut show: impl FnMut(&Diagnostic) -> std::io::Result<()>,
) -> Result<Outcome> {
    let log = NamedTempFile::with_prefix("rosehip-check-").context("cannot make a temporary file")?;
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).env(LOG_VARIABLE, std::path::absolute(log.path())?);
    let mut program = program.spawn().with_context(|| format!("cannot run {}", command[0].display()))?;
    // SAFETY: ignoring a signal has no requirements. Ctrl-C then ends the program but keeps its findings.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_IGN) };
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send(program.wait()));

    let mut report = Report::new(selection);
    let (mut log, mut line) = (BufReader::new(log), Vec::new());
    let status = loop {
        let outcome = ended.recv_timeout(LOG_INTERVAL);
        // A line without its end is still being written.
        while log.read_until(b'\n', &mut line)? != 0 && line.ends_with(b"\n") {
            if let Some(finding) =
                report.read(&std::mem::take(&mut line)).context("the checker's log is damaged")?
            {
                show(finding).context("cannot write a finding")?;
            }
        }
        if !matches!(outcome, Err(RecvTimeoutError::Timeout)) {
            break outcome??;
        }
    };
    let signal = status.signal();
    if signal == Some(libc::SIGKILL) {
        report.incomplete.get_or_insert("the program was killed, as happens when memory runs out".into());
    }
    let status = status.code().or(signal.map(|signal| 128 + signal)).unwrap_or(1) as u8;
    Ok(Outcome { report, status, signal })
}
