//! Compiles, on other cores, units that the program may ask for next.
//!
//! Each has a process of its own, so that it can fail or be stopped without harm. None outlives the compiler.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use anyhow::Result;
use rosehip_subprocess::memory_file;

use crate::owner;

/// Guesses give way to the program's kernels.
const NICENESS: i32 = 10;
const POLL_INTERVAL: Duration = Duration::from_micros(500);

pub struct Guess {
    process: libc::pid_t,
    output: File,
}

impl Guess {
    /// # Safety
    /// The process has one thread.
    pub unsafe fn start(compile: impl FnOnce() -> Result<Vec<u8>>) -> Option<Self> {
        let (mut output, messages) = (memory_file(&[]).ok()?, memory_file(&[]).ok()?);
        // SAFETY: with one thread, the child may do anything. A stopped guess's linker comes to us to be reaped.
        let process = unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
            libc::fork()
        };
        if process != 0 {
            return (process > 0).then_some(Self { process, output });
        }
        owner::end_with_caller();
        // SAFETY: these change only the child.
        unsafe {
            libc::nice(NICENESS);
            libc::dup2(messages.as_raw_fd(), libc::STDERR_FILENO);
        }
        // One that has something to say is compiled again when it is wanted, and says it then.
        let unit = compile().ok().filter(|_| messages.metadata().is_ok_and(|said| said.len() == 0));
        let is_whole = unit.is_some_and(|unit| output.write_all(&unit).is_ok());
        // SAFETY: the child has nothing to flush.
        unsafe { libc::_exit(i32::from(!is_whole)) }
    }

    /// `None` if it fails, or is not done by the deadline.
    pub fn finish(mut self, deadline: Instant) -> Option<Vec<u8>> {
        let mut status = -1;
        // SAFETY: the process is our child, and has not been reaped.
        while unsafe { libc::waitpid(self.process, &mut status, libc::WNOHANG) } == 0 {
            if Instant::now() > deadline {
                // SAFETY: as above.
                unsafe { libc::kill(self.process, libc::SIGKILL) };
                return None;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        let mut unit = Vec::new();
        self.output.rewind().and_then(|()| self.output.read_to_end(&mut unit)).ok()?;
        (status == 0).then_some(unit)
    }
}

/// Leaves no orphan, which the program would inherit if it is a container's first process.
pub fn reap_stopped() {
    // SAFETY: waiting has no requirements.
    while unsafe { libc::wait(std::ptr::null_mut()) } > 0 {}
}
