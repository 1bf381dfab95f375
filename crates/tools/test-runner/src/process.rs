//! Runs one command under a time limit, and leaves none of its children behind.

use std::io::{self, Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::Verdict;

/// A test stuck in a printing loop must not fill the disk.
const OUTPUT_LIMIT: u64 = 256 << 20;
/// How much of each end of a failure's output is shown.
const EXCERPT_BYTES: usize = 8 << 10;
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

pub(crate) struct Finished {
    /// The exit status, or why there is none.
    pub ending: Result<ExitStatus, String>,
    /// Standard output and standard error, in the order written.
    pub output: String,
}

impl Finished {
    pub fn exit_code(&self) -> Option<i32> {
        self.ending.as_ref().ok()?.code()
    }

    /// The failure to report if `what` did not exit with 0.
    pub fn expect_success(&self, what: &str) -> Result<(), Verdict> {
        match &self.ending {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(self.failure(format!("{what} ended with {status}"))),
            Err(reason) => Err(self.failure(format!("{what} {reason}"))),
        }
    }

    pub fn failure(&self, reason: String) -> Verdict {
        let text = &self.output;
        let output = if text.len() > 2 * EXCERPT_BYTES {
            let (head, tail) = (EXCERPT_BYTES, text.len() - EXCERPT_BYTES);
            let (head, tail) = (text.floor_char_boundary(head), text.floor_char_boundary(tail));
            format!("{}\n[{} bytes left out]\n{}", &text[..head], tail - head, &text[tail..])
        } else {
            text.clone()
        };
        Verdict::Failed { reason, output }
    }
}

/// A flag that Ctrl-C and its kin set. Tests have their own process groups, so such signals miss them.
pub fn interrupt_on_signals() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

pub(crate) fn run(command: &mut Command, time_limit: Duration, interrupted: &AtomicBool) -> Finished {
    try_run(command, time_limit, interrupted).unwrap_or_else(|error| Finished {
        ending: Err(format!("could not be started: {}: {error}", command.get_program().display())),
        output: String::new(),
    })
}

fn try_run(command: &mut Command, time_limit: Duration, interrupted: &AtomicBool) -> io::Result<Finished> {
    // A file rather than a pipe, which a stray grandchild could hold open for ever.
    let mut log = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?).process_group(0);
    let mut group = ProcessGroup(command.spawn()?);
    let start = Instant::now();
    let ending = loop {
        if let Some(status) = group.0.try_wait()? {
            break Ok(status);
        } else if start.elapsed() > time_limit {
            break Err(format!("timed out after {} s", time_limit.as_secs_f64()));
        } else if log.metadata()?.len() > OUTPUT_LIMIT {
            break Err(format!("printed more than {} MiB", OUTPUT_LIMIT >> 20));
        } else if interrupted.load(Ordering::Relaxed) {
            break Err("was interrupted".to_owned());
        }
        thread::sleep((start.elapsed() / 4).clamp(Duration::from_millis(1), LONGEST_PAUSE));
    };
    drop(group);
    let mut output = Vec::new();
    log.rewind()?;
    log.read_to_end(&mut output)?;
    Ok(Finished { ending, output: String::from_utf8_lossy(&output).into_owned() })
}

/// A child that leads its own process group. Dropping it kills what is left of the group.
struct ProcessGroup(Child);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // SAFETY: `killpg` touches no memory, and the group is the one that this child was started in.
        unsafe { libc::killpg(self.0.id() as libc::pid_t, libc::SIGKILL) };
        let _ = self.0.wait();
    }
}
