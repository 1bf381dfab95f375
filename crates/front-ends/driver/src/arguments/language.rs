use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::Defaults;

#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Language {
    Hip,
    /// HIP, with CUDA's runtime header included as nvcc does.
    Cuda,
    C,
    Cxx,
    /// Any other name for clang's `-x`.
    Other(OsString),
}

impl Language {
    /// The language that `-x name` chooses; `none` leaves the choice to each file's name.
    pub fn named(name: &OsStr) -> Option<Self> {
        Some(match name.to_str() {
            Some("none") => return None,
            Some("hip") => Self::Hip,
            Some("cu" | "cuda") => Self::Cuda,
            Some("c") => Self::C,
            Some("c++") => Self::Cxx,
            _ => Self::Other(name.into()),
        })
    }

    pub fn of_file(path: &Path, defaults: Defaults) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            "hip" | "cu" | "cuh" => Self::Hip,
            "cpp" | "cxx" | "cc" | "C" | "c++" if defaults.cxx_is_hip => Self::Hip,
            "cpp" | "cxx" | "cc" | "C" | "c++" => Self::Cxx,
            "c" => Self::C,
            "h" | "hh" | "hpp" | "hxx" => Self::Other("c++-header".into()),
            "i" => Self::Other("cpp-output".into()),
            "ii" => Self::Other("c++-cpp-output".into()),
            "s" => Self::Other("assembler".into()),
            "S" => Self::Other("assembler-with-cpp".into()),
            "bc" | "ll" => Self::Other("ir".into()),
            _ => return None,
        })
    }

    pub fn has_device_code(&self) -> bool {
        matches!(self, Self::Hip | Self::Cuda)
    }

    pub fn is_bitcode(&self) -> bool {
        self.clang_name() == "ir"
    }

    /// A header is precompiled, and gives the linker nothing.
    pub fn is_header(&self) -> bool {
        self.clang_name().to_string_lossy().ends_with("-header")
    }

    pub fn clang_name(&self) -> &OsStr {
        match self {
            Self::Hip | Self::Cuda => "hip".as_ref(),
            Self::C => "c".as_ref(),
            Self::Cxx => "c++".as_ref(),
            Self::Other(name) => name,
        }
    }
}

pub fn is_for_linker(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unversioned = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    name.ends_with(".o") || name.ends_with(".a") || unversioned.ends_with(".so")
}
