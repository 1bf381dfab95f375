//! Runs the tools that do the work.

use std::ffi::OsStr;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitCode, ExitStatus};
use std::{env, fmt, fs, thread};

use anyhow::{Context, Result, bail};
use signal_hook::iterator::Signals;

/// The bits of `HIPCC_VERBOSE`.
const SHOW_COMMANDS: u32 = 1;
pub const SHOW_PATHS: u32 = 2;
pub const SHOW_ARGUMENTS: u32 = 4;

/// With the usual 8 MiB, clang crashes on parentheses before they reach its own limit on nesting.
const TOOL_STACK_BYTES: u64 = 64 << 20;

/// A tool failed, and has already said why.
#[derive(Debug)]
struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the build failed")
    }
}

impl std::error::Error for Reported {}

pub fn exit_code(result: Result<()>) -> Result<ExitCode> {
    match result {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(error) if error.is::<Reported>() => Ok(ExitCode::FAILURE),
        Err(error) => Err(error),
    }
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = spawn(command)?.wait()?;
    check(command, status)
}

/// The child is ended if the calling thread ends, so that it cannot be left waiting for our input.
pub fn spawn(command: &mut Command) -> Result<Child> {
    report(SHOW_COMMANDS, "cmd", [command.get_program()].into_iter().chain(command.get_args()));
    // SAFETY: these are plain system calls, which are safe between `fork` and `exec`.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
            let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            if libc::getrlimit(libc::RLIMIT_STACK, &mut stack) == 0 {
                stack.rlim_cur = stack.rlim_cur.max(TOOL_STACK_BYTES).min(stack.rlim_max);
                libc::setrlimit(libc::RLIMIT_STACK, &stack);
            }
            Ok(())
        })
    };
    command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// An interrupted process runs no destructors, so this removes `folder` in their place.
pub fn remove_if_interrupted(folder: PathBuf) -> Result<()> {
    let mut signals = Signals::new([libc::SIGINT, libc::SIGTERM])?;
    thread::spawn(move || {
        for signal in &mut signals {
            _ = fs::remove_dir_all(&folder);
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

pub fn check(command: &Command, status: ExitStatus) -> Result<()> {
    match status.code() {
        Some(0) => Ok(()),
        Some(1) => bail!(Reported),
        _ => bail!("{} ended with {status}", command.get_program().display()),
    }
}

/// Prints `words` if `HIPCC_VERBOSE` has `bit`.
pub fn report(bit: u32, label: &str, words: impl IntoIterator<Item: AsRef<OsStr>>) {
    let bits = env::var("HIPCC_VERBOSE").ok().and_then(|text| text.parse().ok()).unwrap_or(0);
    let mut words = words.into_iter().peekable();
    if bits & bit != 0 && words.peek().is_some() {
        eprintln!("hipcc-{label}: {}", shell_line(words));
    }
}

/// Plain words stay bare, for `$(hipcc --cxxflags)`, where the shell removes no quotes.
pub fn shell_line(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    let quote = |word: &OsStr| {
        let word = word.to_string_lossy();
        let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "+,-./:=@_".contains(letter));
        if is_plain && !word.is_empty() {
            word.into_owned()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}
