//! What a compilation took from the disk: the files that it read, and those that it would have read had they been there.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use memchr::memmem;
use serde::{Deserialize, Serialize};

/// A file's inode, its size, and when it last changed. Unlike the time of modification, no copy can keep that.
pub type Stamp = (u64, u64, i64, i64);

/// Libraries wrap `__has_include` in macros of their own.
const PROBES: [&str; 2] = ["has_include", "HAS_INCLUDE"];
const CLOCK_MACROS: [&str; 2] = ["__TIME__", "__DATE__"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Inputs {
    files: Vec<(PathBuf, Stamp)>,
    /// Every folder in which a name may have been sought.
    folders: Vec<PathBuf>,
    /// Every name that may have been sought, by its first component.
    names: Vec<(PathBuf, Vec<PathBuf>)>,
    /// What `found_names` gave.
    found: Vec<[usize; 3]>,
}

/// What clang has said about a pass.
pub struct Account<'a> {
    pub started: SystemTime,
    pub files: Vec<PathBuf>,
    pub search_path: Vec<PathBuf>,
    /// The paths and the texts of what was given in memory.
    pub own_paths: [&'a Path; 3],
    pub own_texts: Vec<&'a [u8]>,
}

pub fn stamp(file: &Path) -> Option<Stamp> {
    file.metadata().ok().map(|facts| (facts.ino(), facts.len(), facts.ctime(), facts.ctime_nsec()))
}

impl Inputs {
    /// There are none if the same files could give another result. `earlier` are those of a precompiled header.
    pub fn of(account: Account<'_>, earlier: &Self) -> Option<Self> {
        let is_own = |path: &Path| account.own_paths.iter().any(|own| path.starts_with(own));
        let started = account.started.duration_since(SystemTime::UNIX_EPOCH).ok()?;
        let started = (started.as_secs() as i64, i64::from(started.subsec_nanos()));
        let mut inputs = earlier.clone();
        let known: BTreeSet<_> = earlier.files.iter().map(|file| file.0.as_os_str()).collect();
        let (mut names, mut folders) = (Vec::new(), account.search_path.clone());
        for file in account.files.iter().filter(|file| !known.contains(file.as_os_str())) {
            // clang drops the `./` of the working folder.
            names.extend(file.is_relative().then(|| file.clone()));
            names.extend(
                account.search_path.iter().flat_map(|folder| file.strip_prefix(folder)).map(Into::into),
            );
            if !is_own(file) {
                names.extend(probed_names(&std::fs::read(file).ok()?)?);
                folders.extend(file.parent().map(Into::into));
                inputs.files.push((file.clone(), stamp(file).filter(|stamp| (stamp.2, stamp.3) < started)?));
            }
        }
        for text in &account.own_texts {
            names.extend(probed_names(text)?);
        }
        for folder in folders {
            if !is_own(&folder) && !inputs.folders.contains(&folder) {
                inputs.folders.push(folder);
            }
        }
        let mut groups: BTreeMap<_, _> = inputs.names.into_iter().collect();
        for name in names {
            let group = groups.entry(name.iter().take(1).collect()).or_default();
            if !group.contains(&name) {
                group.push(name);
            }
        }
        inputs.names = groups.into_iter().collect();
        inputs.found = inputs.found_names();
        Some(inputs)
    }

    pub fn are_unchanged(&self) -> bool {
        self.files.iter().all(|(file, then)| stamp(file) == Some(*then)) && self.found_names() == self.found
    }

    /// The folder, group and place in the group of each name that exists.
    fn found_names(&self) -> Vec<[usize; 3]> {
        let mut found = Vec::new();
        for (at, folder) in self.folders.iter().enumerate() {
            for (group, (first, names)) in self.names.iter().enumerate() {
                if folder.join(first).exists() {
                    let present = (0..names.len()).filter(|&name| folder.join(&names[name]).exists());
                    found.extend(present.map(|name| [at, group, name]));
                }
            }
        }
        found
    }
}

/// The headers whose presence a text asks about, unless it reads the clock.
fn probed_names(text: &[u8]) -> Option<Vec<PathBuf>> {
    let name_after = |at: usize| {
        let line = String::from_utf8_lossy(text[at..].split(|&byte| byte == b'\n').next()?);
        let argument = line.split_once('(')?.1.trim_start().strip_prefix(['<', '"'])?;
        Some(PathBuf::from(argument.split_once(['>', '"'])?.0))
    };
    let names = PROBES.iter().flat_map(|probe| memmem::find_iter(text, probe)).filter_map(name_after);
    CLOCK_MACROS.iter().all(|name| memmem::find(text, name.as_bytes()).is_none()).then(|| names.collect())
}

/// The files in a rule for make, as clang writes it.
pub fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let list = rule.split_once(": ").map_or("", |(_, list)| list).replace("\\\n", " ").replace("\\ ", "\0");
    list.split_ascii_whitespace().map(|file| file.replace('\0', " ").into()).collect()
}

/// Takes out of a log what clang's `-v` has added, and returns the folders that it names.
pub fn take_search_path(log: &mut Vec<u8>) -> Option<Vec<PathBuf>> {
    const END: &[u8] = b"End of search list.\n";
    let listing = memmem::find(log, b"clang -cc1 version")?..memmem::find(log, END)? + END.len();
    let listing = String::from_utf8(log.drain(listing).collect()).ok()?;
    let folders = listing.lines().filter(|line| !line.starts_with("  ")).filter_map(|line| {
        let absent = || line.strip_prefix("ignoring nonexistent directory \"")?.strip_suffix('"');
        line.strip_prefix(' ').or_else(absent)
    });
    Some(folders.map(Into::into).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_gives_its_files() {
        assert_eq!(
            prerequisites("-: a.h my\\ b.h \\\n  /c.h\n"),
            ["a.h", "my b.h", "/c.h"].map(PathBuf::from)
        );
    }
}
