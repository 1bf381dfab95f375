//! Runs a tool from inside a user's process, unseen by it.
//!
//! That process may have many threads, fork, reap children or handle signals in its own way. It gets no
//! SIGCHLD, and `wait` finds no child. The tool's input and output are files in memory rather than pipes:
//! nothing can raise SIGPIPE or hold a pipe open, and no folder is needed.

mod supervisor;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::FromRawFd;
use std::process::{Command, Output};

/// Like [`Command::output`], with `input` on standard input.
pub fn run(command: &mut Command, input: &[u8]) -> io::Result<Output> {
    let (stdout, stderr) = (memory_file(&[])?, memory_file(&[])?);
    command.stdin(memory_file(input)?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    // Sanitisers and profilers that were preloaded are meant for the program alone.
    command.env_remove("LD_PRELOAD").env_remove("LD_AUDIT");
    let status = supervisor::status(command)?;
    Ok(Output { status, stdout: content(stdout)?, stderr: content(stderr)? })
}

pub fn memory_file(content: &[u8]) -> io::Result<File> {
    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"rosehip".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the descriptor is open, and nothing else owns it.
    let mut file = unsafe { File::from_raw_fd(descriptor) };
    file.write_all(content)?;
    file.rewind()?;
    Ok(file)
}

fn content(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
