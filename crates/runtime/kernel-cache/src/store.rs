//! The cache's folder. An entry is a unit followed by its checksum.
//!
//! Entries appear by renaming, so there are no locks. They are spread over shelves, each with its
//! share of the size limit, so that adding one looks at only a fraction of the others.

use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::{NamedTempFile, TempDir};

use crate::Key;

const LIMIT_BYTES: u64 = 1 << 30;
/// One for each first digit of an entry's name.
const SHELVES: u64 = 16;
/// An entry's time says when it was last used, to within this.
const USE_RESOLUTION: Duration = Duration::from_secs(600);
const PRIVATE: u32 = 0o700;

pub(crate) struct Store {
    folder: PathBuf,
    limit_bytes: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub entries: usize,
    pub bytes: u64,
}

/// Where this user's cache is, if they have a home.
pub fn folder() -> Option<PathBuf> {
    let absolute = |name: &str| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let base = absolute("XDG_CACHE_HOME").or_else(|| Some(absolute("HOME")?.join(".cache")))?;
    Some(base.join("rosehip/kernels"))
}

pub fn usage(folder: &Path) -> Usage {
    let entries: Vec<_> = children(folder).flat_map(|(shelf, _)| children(&shelf)).collect();
    Usage { entries: entries.len(), bytes: entries.iter().map(|(_, file)| file.len()).sum() }
}

/// Empties the cache, and returns what it held.
pub fn clean(folder: &Path) -> io::Result<Usage> {
    let held = usage(folder);
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(held),
    }
}

/// For a unit that the cache cannot take. Loading it from memory would cost the program a descriptor.
pub(crate) fn put_in_temporary_folder(key: &Key, unit: &[u8]) -> io::Result<(PathBuf, TempDir)> {
    let folder =
        tempfile::Builder::new().prefix("rosehip-").permissions(Permissions::from_mode(PRIVATE)).tempdir()?;
    let path = folder.path().join(key.file_name());
    fs::write(&path, unit).map(|()| (path, folder))
}

impl Store {
    pub fn for_user() -> Option<Self> {
        let folder = folder()?;
        Self::open(&folder, LIMIT_BYTES)
            .inspect_err(|error| {
                // A read-only home is common in containers, and nothing to act on.
                if error.kind() == io::ErrorKind::InvalidData {
                    let _ = writeln!(io::stderr(), "rosehip: not using the kernel cache: {error}");
                }
            })
            .ok()
    }

    pub fn open(folder: &Path, limit_bytes: u64) -> io::Result<Self> {
        make_private_folder(folder)?;
        let folder = folder.canonicalize()?;
        for above in folder.ancestors().skip(1) {
            let mode = fs::metadata(above)?.mode();
            if mode & libc::S_IWOTH != 0 && mode & libc::S_ISVTX == 0 {
                return Err(exposed(above));
            }
        }
        Ok(Self { folder, limit_bytes })
    }

    /// The entry's path and its unit, if it is there and sound.
    pub fn get(&self, key: &Key) -> Option<(PathBuf, Vec<u8>)> {
        let (shelf, path) = self.place(key);
        let mut file = File::open(&path).ok()?;
        let metadata = file.metadata().ok()?;
        if !is_private(&metadata) || !is_private(&fs::metadata(shelf).ok()?) {
            return None;
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        let (unit, checksum) = bytes.split_last_chunk()?;
        if key.checksum(unit) != *checksum {
            return None;
        }
        bytes.truncate(unit.len());
        if metadata.modified().ok()?.elapsed().is_ok_and(|age| age > USE_RESOLUTION) {
            // A read-only cache still serves.
            let _ = file.set_modified(SystemTime::now());
        }
        Some((path, bytes))
    }

    pub fn put(&self, key: &Key, unit: &[u8]) -> io::Result<PathBuf> {
        let (shelf, path) = self.place(key);
        make_private_folder(&shelf)?;
        let room = (self.limit_bytes / SHELVES).checked_sub((unit.len() + blake3::OUT_LEN) as u64);
        evict_down_to(&shelf, room.ok_or(io::ErrorKind::FileTooLarge)?);
        let mut file = NamedTempFile::new_in(&shelf)?;
        file.write_all(unit)?;
        file.write_all(key.checksum(unit).as_bytes())?;
        file.persist(&path)?;
        Ok(path)
    }

    fn place(&self, key: &Key) -> (PathBuf, PathBuf) {
        let name = key.file_name();
        let shelf = self.folder.join(&name[..1]);
        let path = shelf.join(name);
        (shelf, path)
    }
}

/// Removes the least recently used entries, and with them whatever a killed process left.
fn evict_down_to(shelf: &Path, bytes: u64) {
    let mut entries: Vec<_> = children(shelf).collect();
    entries.sort_by_key(|(_, file)| std::cmp::Reverse(file.modified().ok()));
    let mut total = 0;
    for (path, file) in entries {
        total += file.len();
        if total > bytes {
            // Another process may have got there first.
            let _ = fs::remove_file(path);
        }
    }
}

fn children(folder: &Path) -> impl Iterator<Item = (PathBuf, Metadata)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?)))
}

fn make_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(PRIVATE).create(folder)?;
    if is_private(&fs::metadata(folder)?) { Ok(()) } else { Err(exposed(folder)) }
}

fn is_private(file: &Metadata) -> bool {
    // SAFETY: `geteuid` has no requirements.
    file.uid() == unsafe { libc::geteuid() } && file.mode() & (libc::S_IWGRP | libc::S_IWOTH) == 0
}

fn exposed(folder: &Path) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("other users can write to {}", folder.display()))
}
