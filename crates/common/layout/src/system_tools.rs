//! The tools that come from the system's packages.

use std::env;
use std::path::{Path, PathBuf};

use crate::{Result, choose, first_existing};

/// clang's bitcode must be of the release that `rosehip-compiler` links.
pub const LLVM_VERSION: u32 = 22;

/// The C driver: pass `--driver-mode=g++` to link C++.
pub fn clang() -> Result<PathBuf> {
    let remedy = install(&format!("clang-{LLVM_VERSION}"));
    choose(&format!("clang {LLVM_VERSION}"), "ROSEHIP_CLANG", llvm_places("clang"), &remedy)
}

/// The headers that come with clang.
pub fn clang_headers() -> Result<PathBuf> {
    let program = clang()?;
    let program = program.canonicalize().unwrap_or(program);
    let places = program.ancestors().map(|prefix| prefix.join(format!("lib/clang/{LLVM_VERSION}/include")));
    first_existing("clang's headers", places, &install(&format!("libclang-common-{LLVM_VERSION}-dev")))
}

/// A program of LLVM's, such as `llvm-symbolizer`.
pub fn llvm_tool(name: &str) -> Result<PathBuf> {
    let beside_clang = clang().ok().map(|clang| clang.with_file_name(name));
    let remedy = install(&format!("llvm-{LLVM_VERSION}"));
    first_existing(name, beside_clang.into_iter().chain(llvm_places(name)), &remedy)
}

/// A linker that takes GNU ld's arguments.
pub fn linker() -> Result<PathBuf> {
    linker_for(env::consts::ARCH)
}

/// The same for any architecture, as `uname -m` names it.
pub fn linker_for(architecture: &str) -> Result<PathBuf> {
    let (name, package) = match architecture == env::consts::ARCH {
        true => ("ld".into(), "binutils".into()),
        false => (format!("{architecture}-linux-gnu-ld"), cross_compiler(architecture)),
    };
    let places = on_path(&name).into_iter().chain([Path::new("/usr/bin").join(name)]);
    choose("a linker", "ROSEHIP_LINKER", places.chain(llvm_places("ld.lld")), &install(&package))
}

/// One of the C library's files for another architecture than this machine's.
pub fn foreign_library(architecture: &str, name: &str) -> Result<PathBuf> {
    let folders =
        [format!("/usr/{architecture}-linux-gnu/lib"), format!("/usr/lib/{architecture}-linux-gnu")];
    let places = folders.map(|folder| Path::new(&folder).join(name));
    first_existing(&format!("{name} for {architecture}"), places, &install(&cross_compiler(architecture)))
}

fn cross_compiler(architecture: &str) -> String {
    format!("gcc-{}-linux-gnu", architecture.replace('_', "-"))
}

/// `ocml.bc`, AMD's device maths library.
pub fn ocml() -> Result<PathBuf> {
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let clang_resources = ["/usr/lib/llvm-17/lib/clang/17", "/usr/lib/llvm-22/lib/clang/22"];
    let folders = [&*multiarch].into_iter().chain(clang_resources).chain(["/usr/lib64", "/opt/rocm"]);
    let places = folders.map(|folder| Path::new(folder).join("amdgcn/bitcode/ocml.bc"));
    choose("ocml.bc", "ROSEHIP_OCML", places, &install("rocm-device-libs"))
}

fn llvm_places(name: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let debian = PathBuf::from(format!("/usr/lib/llvm-{LLVM_VERSION}/bin/{name}"));
    [debian].into_iter().chain(on_path(&format!("{name}-{LLVM_VERSION}")))
}

fn on_path(name: &str) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter(|folder| folder.is_absolute()).map(|folder| folder.join(name)).collect()
}

fn install(package: &str) -> String {
    format!("install it (Debian: `apt-get install {package}`)")
}
