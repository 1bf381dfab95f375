//! Makes the archive that the commands carry when `cargo install` builds them (see src/bundle.rs).

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// Set for the build of the archive's contents, which must not make another archive.
const INNER_BUILD: &str = "ROSEHIP_INNER_BUILD";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={INNER_BUILD}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let archive = out.join("rosehip.tar.gz");
    let repository = env::current_dir()?.join("../../..");

    // Cargo leaves this file in its own checkouts, and does not otherwise say that it is installing.
    if repository.join(".cargo-ok").exists() && env::var_os(INNER_BUILD).is_none() {
        let target = out.join("target");
        let mut cargo = Command::new(env::var_os("CARGO").expect("cargo sets CARGO"));
        cargo.args(["build", "--release", "--workspace", "--target-dir"]).arg(&target);
        run(cargo.env(INNER_BUILD, "1"), &repository)?;
        let mut pack = Command::new(repository.join("packaging/archive"));
        run(pack.arg(target.join("release")).arg(&archive), &repository)?;
    } else {
        fs::write(&archive, [])?;
    }

    let mut hasher = DefaultHasher::new();
    fs::read(archive)?.hash(&mut hasher);
    println!("cargo::rustc-env=ROSEHIP_ARCHIVE_HASH={:016x}", hasher.finish());
    Ok(())
}

fn run(command: &mut Command, folder: &Path) -> io::Result<()> {
    let status = command.current_dir(folder).status()?;
    if status.success() { Ok(()) } else { Err(io::Error::other(format!("{command:?} ended with {status}"))) }
}
