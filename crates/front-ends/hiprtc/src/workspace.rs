//! A temporary folder, and the tools that run on the files in it.

use std::ffi::OsStr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

/// For a process whose `TMPDIR` does not exist, or whose container has a read-only root.
const SPARE_PLACES: [&str; 2] = ["/tmp", "/dev/shm"];

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The log says why.
    #[error("the compiler refused the code")]
    Refused,
    #[error(transparent)]
    Toolchain(#[from] rosehip_layout::Error),
    #[error("cannot run the compiler: {0}")]
    System(#[from] io::Error),
}

pub struct Workspace<'a> {
    folder: TempDir,
    pub log: &'a mut Vec<u8>,
    pub is_precompiling: bool,
}

impl<'a> Workspace<'a> {
    pub fn new(log: &'a mut Vec<u8>) -> io::Result<Self> {
        let make_in = |place: &Path| tempfile::Builder::new().prefix("hiprtc-").tempdir_in(place);
        let elsewhere =
            |error| SPARE_PLACES.iter().find_map(|place| make_in(place.as_ref()).ok()).ok_or(error);
        Ok(Self { folder: make_in(&std::env::temp_dir()).or_else(elsewhere)?, log, is_precompiling: false })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.folder().join(name);
        fs::write(&path, bytes).map(|()| path)
    }

    /// What the driver writes, when it is started under the name `dialect`.
    pub fn drive(&mut self, dialect: &str, arguments: &[&OsStr]) -> Result<Vec<u8>, Failure> {
        let mut command = Command::new(rosehip_layout::command("hipcc")?);
        // Our plugin then tells of what a precompiled header would lose.
        command.envs(self.is_precompiling.then_some(("ROSEHIP_PRECOMPILING", "1")));
        self.output_of(command.arg0(dialect).args(arguments))
    }

    pub fn disassemble(&mut self, bitcode: &Path) -> Result<String, Failure> {
        let text = self.output_of(Command::new(rosehip_layout::llvm_tool("llvm-dis")?).arg(bitcode))?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    fn output_of(&mut self, command: &mut Command) -> Result<Vec<u8>, Failure> {
        let output = rosehip_subprocess::run(command.args(["-o", "-"]).env("TMPDIR", self.folder()), &[])?;
        self.log.extend(output.stderr);
        if output.status.success() { Ok(output.stdout) } else { Err(Failure::Refused) }
    }
}
