//! Keeps what a program compiled to, for as long as the files that it included are unchanged.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::program::Compiled;

type Stamp = Option<(u64, SystemTime)>;
/// The files read, the lowered names, the log, the bitcode and the code object.
type Entry = (Vec<(PathBuf, Stamp)>, BTreeMap<String, CString>, Vec<u8>, Vec<u8>, Option<Vec<u8>>);

/// Variables that add to a compiler's command.
const VARIABLES: [&str; 5] =
    ["HIPCC_COMPILE_FLAGS_APPEND", "NVCC_APPEND_FLAGS", "NVCC_PREPEND_FLAGS", "CPATH", "HCC_AMDGPU_TARGET"];

fn stamp(file: &Path) -> Stamp {
    file.metadata().ok().and_then(|facts| Some((facts.len(), facts.modified().ok()?)))
}

fn key(identity: &str) -> String {
    let driver = rosehip_layout::command("hipcc").ok().and_then(|driver| stamp(&driver));
    format!("{identity}{:?}", (driver, VARIABLES.map(std::env::var_os)))
}

pub fn find(identity: &str) -> Option<(Compiled, Vec<u8>)> {
    let stored = rosehip_kernel_cache::recall(&key(identity))?;
    let (files, lowered_names, log, bitcode, code_object): Entry = postcard::from_bytes(&stored).ok()?;
    let is_current = files.iter().all(|(file, then)| stamp(file) == *then);
    is_current.then_some((Compiled { bitcode, code_object, lowered_names, ptx: None }, log))
}

pub fn keep(identity: &str, compiled: &Compiled, log: &[u8], files_read: &[PathBuf]) {
    let files: Vec<_> = files_read.iter().map(|file| (file, stamp(file))).collect();
    let entry = (&files, &compiled.lowered_names, log, &compiled.bitcode, &compiled.code_object);
    // A file that cannot be found again could not be checked.
    if let (true, Ok(stored)) = (files.iter().all(|file| file.1.is_some()), postcard::to_stdvec(&entry)) {
        rosehip_kernel_cache::remember(&key(identity), &stored);
    }
}

/// The files in a rule for make, as clang writes it.
pub fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let list = rule.split_once(": ").map_or("", |(_, list)| list).replace("\\\n", " ").replace("\\ ", "\0");
    list.split_ascii_whitespace().map(|file| file.replace('\0', " ").into()).collect()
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
