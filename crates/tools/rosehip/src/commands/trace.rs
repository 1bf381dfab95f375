use std::ffi::OsString;
use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use rosehip_trace::{LOG_VARIABLE, kernel_table, read_log, write_chrome_trace};
use tempfile::NamedTempFile;

/// Run a program and record its timeline
#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the timeline, as a Chrome trace that Perfetto opens
    #[arg(short, long, value_name = "FILE", default_value = "trace.json")]
    output: PathBuf,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(Arguments { output, command }: Arguments) -> Result<ExitCode> {
    let cannot_write = || format!("cannot write {}", output.display());
    // A bad path should show before a long run, yet a program that does not start keep the old trace.
    File::options().append(true).create(true).open(&output).with_context(cannot_write)?;
    let log = NamedTempFile::with_prefix("rosehip-trace-").context("cannot make a temporary file")?;
    let program = Command::new(&command[0]).args(&command[1..]).env(LOG_VARIABLE, log.path()).spawn();
    let mut program = program.with_context(|| format!("cannot run {}", command[0].display()))?;
    // SAFETY: ignoring a signal has no requirements. Ctrl-C then ends the program but keeps its trace.
    unsafe { libc::signal(libc::SIGINT, libc::SIG_IGN) };
    let status = program.wait()?;

    let spans = read_log(BufReader::new(log))?;
    File::create(&output)
        .and_then(|file| write_chrome_trace(&spans, BufWriter::new(file)))
        .with_context(cannot_write)?;
    eprint!("{}", kernel_table(&spans));
    eprintln!("Wrote {} spans to {}.", spans.len(), output.display());
    let code = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1);
    Ok(ExitCode::from(code as u8))
}
