//! Finds the inputs, and changes files without ever losing their text.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use super::Arguments;

#[rustfmt::skip]
const SOURCE_EXTENSIONS: [&str; 19] = [
    "cu", "cuh", "hip", "c", "cc", "cpp", "cxx", "c++", "h", "hh", "hpp", "hxx", "h++", "inl", "inc", "ipp", "tpp",
    "tcc", "txx",
];

/// The files to translate, each once. One that cannot be found is an error of its own, which stops no other.
pub(super) fn collect(arguments: &Arguments) -> Result<Vec<Result<PathBuf>>> {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let exclusions = arguments.exclude_dirs.iter().chain(&arguments.exclude_files);
    let exclusions: Vec<(&PathBuf, PathBuf)> = exclusions.map(|path| (path, real(path))).collect();
    let is_excluded = |path: &Path| {
        let matches = |(given, resolved): &(&PathBuf, PathBuf)| {
            path.ends_with(given) || real(path).starts_with(resolved)
        };
        exclusions.iter().any(matches)
    };
    let is_hidden =
        |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");

    let mut inputs = Vec::new();
    for path in arguments.paths.iter().filter(|path| !is_excluded(path)) {
        if !path.is_dir() {
            inputs.push(Ok(path.clone()));
            continue;
        }
        ensure!(
            !arguments.only_prints(),
            "{} is a folder: add --inplace, --diff, --check or --examine",
            path.display()
        );
        let entries = WalkDir::new(path).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_hidden(entry) && !is_excluded(entry.path())) {
            match entry {
                // Links are not followed: they may lead out of the project.
                Ok(entry) if entry.file_type().is_file() && is_source(entry.path()) => {
                    inputs.push(Ok(entry.into_path()))
                }
                Ok(_) => {}
                Err(error) => inputs.push(Err(anyhow!("cannot search a folder: {error}"))),
            }
        }
    }
    ensure!(!inputs.is_empty() || !exclusions.is_empty(), "no C, C++ or CUDA source was found");
    let mut seen = HashSet::new();
    inputs.retain(|input| input.as_ref().map_or(true, |path| seen.insert(real(path))));
    if arguments.o_dir.is_some() {
        let mut names = HashSet::new();
        for path in inputs.iter().flatten() {
            ensure!(
                names.insert(path.file_name()),
                "-o-dir would get two files named like {}",
                path.display()
            );
        }
    }
    Ok(inputs)
}

fn is_source(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| SOURCE_EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

pub(super) fn are_the_same(left: &Path, right: &Path) -> bool {
    let identity = |path: &Path| fs::metadata(path).ok().map(|metadata| (metadata.dev(), metadata.ino()));
    identity(left).is_some_and(|left| Some(left) == identity(right))
}

/// `FILE.prehip`, then `FILE.prehip.1` and so on.
pub(super) fn backup_path(path: &Path, number: usize) -> PathBuf {
    let first = path.with_added_extension("prehip");
    if number == 0 { first } else { first.with_added_extension(number.to_string()) }
}

/// Makes sure that some backup holds `contents`. An earlier backup is never overwritten.
pub(super) fn back_up(path: &Path, contents: &[u8]) -> Result<()> {
    for backup in (0..).map(|number| backup_path(path, number)) {
        if backup.symlink_metadata().is_err() {
            let kept =
                staged_copy(path, &backup, contents).and_then(|file| Ok(file.persist_noclobber(&backup)?));
            return kept.map(drop).with_context(|| format!("cannot write {}", backup.display()));
        } else if fs::read(&backup).is_ok_and(|held| held == contents) {
            break;
        }
    }
    Ok(())
}

/// Changes a file in one step, keeping its permissions. A link stays a link.
pub(super) fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let replaced = fs::canonicalize(path).map_err(Into::into).and_then(|target| {
        staged_copy(&target, &target, contents)?.persist(&target)?;
        anyhow::Ok(())
    });
    replaced.with_context(|| format!("cannot write {}", path.display()))
}

/// A temporary file beside `destination`, with the owner and permissions of `model`.
fn staged_copy(model: &Path, destination: &Path, contents: &[u8]) -> Result<NamedTempFile> {
    let metadata = fs::metadata(model)?;
    let mut file = NamedTempFile::new_in(destination.parent().unwrap_or(Path::new(".")))?;
    file.write_all(contents)?;
    // Only root may give a file away; anyone else keeps it.
    let _ = fchown(file.as_file(), Some(metadata.uid()), Some(metadata.gid()));
    file.as_file().set_permissions(metadata.permissions())?;
    Ok(file)
}

pub(super) fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}
