//! `cargo install` copies only executables. Those that it builds therefore carry a whole installation,
//! unpack it on first use, and run the command of the same name in it.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// What `packaging/archive` makes. It is empty in an ordinary build.
pub(crate) static ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rosehip.tar.gz"));
/// Each build has its own folder, because programs keep the path of the runtime that they were linked to.
const FOLDER_NAME: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("ROSEHIP_ARCHIVE_HASH"));

pub(crate) fn launch() -> Result<ExitCode> {
    let root = data_folder()?.join("rosehip").join(FOLDER_NAME);
    if !root.is_dir() {
        unpack(ARCHIVE, &root).with_context(|| format!("cannot unpack rosehip into {}", root.display()))?;
    }
    let command = root.join("bin").join(env::current_exe()?.file_name().unwrap_or_default());
    let mut arguments = env::args_os();
    let error = Command::new(&command).arg0(arguments.next().unwrap_or_default()).args(arguments).exec();
    Err(error).with_context(|| format!("cannot run {}", command.display()))
}

/// `root` appears whole or not at all, however many commands start at once.
pub fn unpack(archive: &[u8], root: &Path) -> Result<()> {
    let parent = root.parent().unwrap_or(root);
    fs::create_dir_all(parent)?;
    let work = tempfile::tempdir_in(parent)?;
    let mut tar = Command::new("tar");
    tar.args(["--extract", "--gzip", "--no-same-owner", "--strip-components=1"]).current_dir(&work);
    let mut tar = tar.stdin(Stdio::piped()).spawn().context("cannot run tar")?;
    let written = tar.stdin.take().context("tar has no input")?.write_all(archive);
    ensure!(tar.wait()?.success(), "tar failed");
    written?;
    match fs::rename(&work, root) {
        Err(_) if root.is_dir() => Ok(()),
        renamed => Ok(renamed?),
    }
}

fn data_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".local/share")));
    folder.context("there is no folder to unpack rosehip into; set HOME or XDG_DATA_HOME")
}
