//! A temporary folder, and the tools that run on the files in it.

use std::ffi::OsStr;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use tempfile::TempDir;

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
    log: &'a mut Vec<u8>,
}

impl<'a> Workspace<'a> {
    pub fn new(log: &'a mut Vec<u8>) -> io::Result<Self> {
        Ok(Self { folder: tempfile::Builder::new().prefix("hiprtc-").tempdir()?, log })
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
        self.output_of(command.arg0(dialect).args(arguments))
    }

    pub fn disassemble(&mut self, bitcode: &Path) -> Result<String, Failure> {
        let text = self.output_of(Command::new(rosehip_layout::llvm_tool("llvm-dis")?).arg(bitcode))?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    fn output_of(&mut self, command: &mut Command) -> Result<Vec<u8>, Failure> {
        let output = command.args(["-o", "-"]).stdin(Stdio::null()).output()?;
        self.log.extend(output.stderr);
        if output.status.success() { Ok(output.stdout) } else { Err(Failure::Refused) }
    }
}
