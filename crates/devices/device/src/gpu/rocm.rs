//! Finds AMD's own `libamdhip64`, whose name and symbols are also ours.

use std::path::PathBuf;
use std::{env, fs};

/// The last is found only to say that it is too old.
const MAJOR_VERSIONS: [i32; 3] = [7, 6, 5];
/// Every release of ours has this text, and none of AMD's.
const OWN_MARK: &[u8] = b"ROSEHIP_DEVICE";

/// The newest one, with its major version. Ours is told by reading it, since loading a second copy would start it.
pub fn runtime() -> Option<(i32, PathBuf)> {
    let in_each_folder = |major| {
        folders().into_iter().map(move |folder| (major, folder.join(format!("libamdhip64.so.{major}"))))
    };
    let mut places = MAJOR_VERSIONS.into_iter().flat_map(in_each_folder);
    places.find(|(_, path)| fs::read(path).is_ok_and(|bytes| !contains(&bytes, OWN_MARK)))
}

pub fn contains(bytes: &[u8], part: &[u8]) -> bool {
    // SAFETY: each pointer comes with its length.
    !unsafe { libc::memmem(bytes.as_ptr().cast(), bytes.len(), part.as_ptr().cast(), part.len()) }.is_null()
}

pub fn folders() -> Vec<PathBuf> {
    if let Some(chosen) = env::var_os("ROSEHIP_AMD_LIBRARIES") {
        return env::split_paths(&chosen).filter_map(|folder| std::path::absolute(folder).ok()).collect();
    }
    let named = env::var_os("ROCM_PATH").map(|root| PathBuf::from(root).join("lib"));
    let usual =
        ["/opt/rocm/lib".into(), format!("/usr/lib/{}-linux-gnu", env::consts::ARCH), "/usr/lib64".into()];
    named.into_iter().filter(|folder| folder.is_absolute()).chain(usual.map(PathBuf::from)).collect()
}
