//! The parts that rosehip ships, under one root with ROCm's layout.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::{Error, Result, build_folder, choose, first_existing};

const REMEDY: &str = "run `make` or `make install` in rosehip's source, or install rosehip again";

/// The folder that holds `bin`, `include` and `lib`. A cargo build folder is given them as links.
pub fn root() -> Result<PathBuf> {
    static ROOT: OnceLock<PathBuf> = OnceLock::new();
    if let Some(root) = ROOT.get() {
        return Ok(root.clone());
    }
    let root = unprepared_root()?;
    if root.join("deps").is_dir() {
        build_folder::lay_out(&root)?;
    }
    Ok(ROOT.get_or_init(|| root).clone())
}

/// `rosehip-compiler`, the only part that links LLVM.
pub fn compiler() -> Result<PathBuf> {
    let name = "rosehip-compiler";
    choose(name, "ROSEHIP_COMPILER", command_places(name)?, REMEDY)
}

/// One of our commands, such as `hipcc`.
pub fn command(name: &str) -> Result<PathBuf> {
    first_existing(name, command_places(name)?, REMEDY)
}

/// The folder to give to `-I`.
pub fn headers() -> Result<PathBuf> {
    first_existing("rosehip's headers", [root()?.join("include")], REMEDY)
}

/// The same headers, in CUDA's own ABI, with Thrust, CUB and libcu++.
pub fn cuda_headers() -> Result<PathBuf> {
    first_existing("rosehip's CUDA headers", [root()?.join("cuda/include")], REMEDY)
}

pub fn cccl() -> Result<PathBuf> {
    first_existing("Thrust, CUB and libcu++", [cuda_headers()?.join("cccl")], REMEDY)
}

/// The folder to give to `-L` and `-rpath`.
pub fn libraries() -> Result<PathBuf> {
    first_existing("rosehip's libraries", [root()?.join("lib")], REMEDY)
}

pub fn runtime_library() -> Result<PathBuf> {
    let name = "libamdhip64.so";
    first_existing(name, [libraries()?.join(name)], REMEDY)
}

/// What clang must load to compile HIP or CUDA rightly.
pub fn clang_plugin() -> Result<PathBuf> {
    let name = "librosehip_clang.so";
    first_existing(name, [libraries()?.join(name)], REMEDY)
}

fn command_places(name: &str) -> Result<[PathBuf; 2]> {
    let root = unprepared_root()?;
    Ok([root.join(name), root.join("bin").join(name)])
}

fn unprepared_root() -> Result<PathBuf> {
    let mut folder = file_of_this_code()?;
    folder.pop();
    // Cargo runs tests from `deps`.
    if ["bin", "lib", "deps"].iter().any(|name| folder.ends_with(name)) {
        folder.pop();
    }
    Ok(folder)
}

/// Unlike `dladdr`, the memory map gives an absolute path with no links in it.
fn file_of_this_code() -> Result<PathBuf> {
    let path = Path::new("/proc/self/maps");
    let maps =
        std::fs::read(path).map_err(|cause| Error::File { action: "read", path: path.into(), cause })?;
    let address = file_of_this_code as *const () as usize;
    let file = maps.split(|&byte| byte == b'\n').find_map(|line| file_mapped_at(line, address));
    file.ok_or_else(|| Error::Missing { part: "rosehip's own file".into(), remedy: REMEDY.into() })
}

fn file_mapped_at(line: &[u8], address: usize) -> Option<PathBuf> {
    let (fields, file) = line.split_at(line.iter().position(|&byte| byte == b'/')?);
    let (start, end) = str::from_utf8(fields).ok()?.split(' ').next()?.split_once('-')?;
    let range = usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?;
    range.contains(&address).then(|| OsStr::from_bytes(file).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mapping_keeps_the_spaces_in_its_path() {
        let line = b"7f00-7f80 r-xp 00000000 08:01 42    /opt/my tools/lib/libamdhip64.so.7";
        assert_eq!(file_mapped_at(line, 0x7f10), Some("/opt/my tools/lib/libamdhip64.so.7".into()));
        assert_eq!(file_mapped_at(line, 0x7f80), None);
    }

    #[test]
    fn a_test_finds_the_build_folder() {
        let test = std::env::current_exe().unwrap();
        assert_eq!(Some(&*root().unwrap()), test.ancestors().nth(2));
    }
}
