//! Runs `rosehip-compiler unit` from inside a user's process.
//!
//! That process may have many threads, fork, or handle signals in its own way. So the child's input
//! and output are files in memory rather than pipes: nothing can raise SIGPIPE or hold a pipe open.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::os::fd::FromRawFd;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rosehip_code_object::Request;

use crate::Error;

/// Its `Debug` form is part of the cache key.
#[derive(Debug)]
pub(crate) struct Compiler {
    path: PathBuf,
    /// The executable's size and time, which tell one build from another without reading it.
    _build: (u64, i64, i64),
}

impl Compiler {
    pub fn find() -> Result<Self, String> {
        Self::at(rosehip_layout::compiler().map_err(|error| error.to_string())?)
    }

    pub fn at(path: PathBuf) -> Result<Self, String> {
        let file = fs::metadata(&path).map_err(|error| format!("cannot find {}: {error}", path.display()))?;
        Ok(Self { path, _build: (file.len(), file.mtime(), file.mtime_nsec()) })
    }

    /// Compiles into `output`, which has a temporary folder to itself, and returns its content.
    pub fn run(&self, code: &[u8], request: &Request, output: &Path) -> Result<Vec<u8>, Error> {
        let cannot_run = || Error::io(format!("run {}", self.path.display()));
        let mut log = memory_file(&[]).map_err(cannot_run())?;
        let mut command = self.command(code, request, output, &log).map_err(cannot_run())?;
        let _lock = output.parent().and_then(|folder| lend(folder, &mut command));
        let ending = match command.spawn().map_err(cannot_run())?.wait() {
            Ok(status) if status.success() => None,
            Ok(status) => Some(status.to_string()),
            // The program ignores SIGCHLD or reaps children itself. The output appears only when whole.
            Err(_) if output.exists() => None,
            Err(_) => Some("it wrote nothing".into()),
        };

        let mut said = Vec::new();
        log.rewind().and_then(|()| log.read_to_end(&mut said)).map_err(cannot_run())?;
        let said = String::from_utf8_lossy(&said);
        if let Some(ending) = ending {
            let summary = format!("the kernel compiler failed ({ending})");
            let said = said.trim();
            return Err(Error::CompilerFailed(if said.is_empty() {
                summary
            } else {
                format!("{summary}: {said}")
            }));
        }
        // Warnings are worth passing on, but a closed stderr is no reason to fail.
        let _ = io::stderr().write_all(said.as_bytes());
        fs::read(output).map_err(Error::io("read the kernel compiler's output"))
    }

    fn command(&self, code: &[u8], request: &Request, output: &Path, log: &File) -> io::Result<Command> {
        let mut command = Command::new(&self.path);
        command.arg("unit").arg(serde_json::to_string(request)?).arg(output);
        // Sanitisers and profilers that were preloaded are meant for the program alone.
        command.env_remove("LD_PRELOAD").env_remove("LD_AUDIT");
        command.stdin(memory_file(code)?).stdout(log.try_clone()?).stderr(log.try_clone()?);
        Ok(command)
    }
}

/// Keeps the compiler's files in `folder`. Whichever of the two processes outlives the other removes it.
fn lend(folder: &Path, compiler: &mut Command) -> Option<File> {
    compiler.env("TMPDIR", folder);
    let lock = File::open(folder).ok().filter(|file| file.try_lock().is_ok())?;
    // A group of its own spares it the Ctrl-C, which a program may also handle and survive.
    compiler.process_group(0).arg("--locked").arg(folder);
    Some(lock)
}

fn memory_file(content: &[u8]) -> io::Result<File> {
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
