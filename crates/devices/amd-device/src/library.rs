//! Loads AMD's runtime.

use std::env;
use std::error::Error;

use libloading::os::unix::Library;
use rosehip_device::gpu::{explained, rocm};
use rosehip_device::{ErrorKind, Result, log};

use crate::WAY_OUT;

/// It reads version 6 of AMD's code objects, and knows every card of ours.
pub const OLDEST_ROCM: (i32, i32) = (6, 3);

pub fn open() -> Result<libloading::Library> {
    let Some((major, path)) = rocm::runtime() else {
        let searched = env::join_paths(rocm::folders()).unwrap_or_default();
        let message = format!("AMD's libamdhip64 is not in {}; {}", searched.display(), remedy());
        return Err(explained(ErrorKind::NoDevice, message));
    };
    if major < OLDEST_ROCM.0 {
        return Err(too_old(&path.display().to_string()));
    }
    log::info(format_args!("loading {}", path.display()));
    // By its path the loader tells it from ours, and `RTLD_DEEPBIND` keeps its own calls within it.
    // SAFETY: its initialisers are sound to run at any time.
    let library = unsafe { Library::open(Some(&path), libc::RTLD_NOW | libc::RTLD_DEEPBIND) };
    library.map(Into::into).map_err(|error| {
        let cause = error.source().unwrap_or(&error);
        explained(ErrorKind::NoDevice, format!("AMD's runtime does not load ({cause}); mend it, {WAY_OUT}"))
    })
}

pub fn too_old(sign: &str) -> rosehip_device::Error {
    explained(ErrorKind::DriverTooOld, format!("ROCm is too old ({sign}); {}", remedy()))
}

fn remedy() -> String {
    let (major, minor) = OLDEST_ROCM;
    format!("install ROCm {major}.{minor} or later, name its lib folder in ROSEHIP_AMD_LIBRARIES, {WAY_OUT}")
}
