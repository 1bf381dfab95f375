//! Finds NVIDIA's `libcuda.so.1`, which our own library of that name may be hiding.

use std::error::Error;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use libloading::Library;
use rosehip_device::log;

use crate::driver::WAY_OUT;

const NAME: &str = "libcuda.so.1";
/// Only ours has this symbol.
const OWN_MARK: &str = "rosehip_stands_in";

/// None if the driver is not installed, or has been explained not to load.
pub fn open() -> Option<Library> {
    let first = load(NAME.as_ref())?;
    if !is_ours(&first) {
        return Some(first);
    }
    let library_path = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let listed =
        env::split_paths(&library_path).filter(|folder| folder.is_absolute()).map(|folder| folder.join(NAME));
    let mut files = listed.chain(in_loaders_cache()).filter(|file| is_for_this_processor(file));
    files.find_map(|file| load(&file).filter(|library| !is_ours(library)))
}

fn load(path: &Path) -> Option<Library> {
    // SAFETY: the driver's initialisers are sound to run at any time.
    let library = unsafe { Library::new(path) };
    let explain = |error: &libloading::Error| {
        let cause = error.source().unwrap_or(error).to_string();
        // The loader names the file that it found, or the one that that needs; else just what it was asked for.
        if !cause.starts_with(NAME) {
            log::error(format_args!(
                "no GPU is used, since NVIDIA's driver does not load ({cause}); mend it, {WAY_OUT}"
            ));
        }
    };
    library.inspect_err(explain).ok()
}

fn is_ours(library: &Library) -> bool {
    // SAFETY: the symbol is not used.
    unsafe { library.get::<*const ()>(OWN_MARK) }.is_ok()
}

/// The cache ends in the libraries' paths, as C strings.
fn in_loaders_cache() -> Vec<PathBuf> {
    let cache = fs::read("/etc/ld.so.cache").unwrap_or_default();
    let paths = cache.split(|&byte| byte == 0).map(|text| Path::new(OsStr::from_bytes(text)));
    paths.filter(|path| path.is_absolute() && path.ends_with(NAME)).map(PathBuf::from).collect()
}

/// The driver comes with a 32-bit twin.
fn is_for_this_processor(file: &Path) -> bool {
    let mut start = [0; 5];
    fs::File::open(file).and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start)).is_ok()
        && start == *b"\x7fELF\x02"
}
