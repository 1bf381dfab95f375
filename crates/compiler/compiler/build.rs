//! Compiles each folder of `device-lib/` to one bitcode file, which the compiler embeds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

#[rustfmt::skip]
const CLANG_FLAGS: &[&str] = &[
    "-x", "hip", "-std=c++20", "--offload-arch=gfx1030", "--cuda-device-only", "--no-gpu-bundle-output",
    "-nogpulib", "-nogpuinc", "-fgpu-rdc", "-Xclang", "-mcode-object-version=none",
    "-D__device__=__attribute__((device))", "-O2", "-ffp-contract=off", "-fno-vectorize", "-fno-slp-vectorize",
    "-Xclang", "-no-enable-noundef-analysis", "-I../../../include", "-Wall", "-Wno-bitwise-instead-of-logical",
    "-emit-llvm", "-c",
];

fn main() -> Result<()> {
    let sources = Path::new("../../../device-lib");
    let output = PathBuf::from(std::env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    println!("cargo::rerun-if-changed={}", sources.display());
    for header in ["directed_rounding.h", "rounded_arithmetic.h"] {
        println!("cargo::rerun-if-changed=../../../include/rosehip/{header}");
    }
    for library in ["common", "gcn", "ptx", "cpu", "nvidia", "amd"] {
        let mut link = Command::new(rosehip_layout::llvm_tool("llvm-link")?);
        link.arg("/dev/null").arg("-o").arg(output.join(library).with_extension("bc"));
        for source in hip_files(&sources.join(library))? {
            let bitcode =
                output.join(format!("{library}-{}.bc", source.file_name().unwrap_or_default().display()));
            run(Command::new(rosehip_layout::clang()?)
                .args(CLANG_FLAGS)
                .arg(&source)
                .arg("-o")
                .arg(&bitcode))?;
            link.arg(bitcode);
        }
        run(&mut link)?;
    }
    Ok(())
}

fn hip_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "hip"));
    files.sort();
    Ok(files)
}

fn run(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}
