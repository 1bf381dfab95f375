//! Lists the symbols that `-lcudart` links, and builds `libcuda.so.1`, for programs that load the driver by that name.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use rosehip_api_table::exports::{self, SONAME};
use rosehip_isa::InstructionSet;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-cdylib-link-arg=-Wl,--filter={SONAME}");
    println!("cargo::rustc-cdylib-link-arg=-Wl,--disable-new-dtags,-rpath,$ORIGIN");
    let names: Vec<String> =
        exports::symbols().into_iter().map(|symbol| symbol.name).chain(exports::cuda_symbols()).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("symbols.rs"), format!("placeholders!({});\n", names.join(" ")))?;

    // The runtime is not built yet, so an empty library lends its name.
    let runtime = out.join(SONAME);
    assemble(&out, "", SONAME, &runtime, &[])?;
    let architecture = env::var("CARGO_CFG_TARGET_ARCH").expect("cargo names the target");
    let set = InstructionSet::of_architecture(&architecture);
    let jump = set.ok_or_else(|| io::Error::other(format!("rosehip does not run on {architecture}")))?.jump;
    let pass_on =
        |name: &str| format!(".globl {name}\n.type {name}, %function\n{name}: {jump} rosehip_{name}\n");
    let functions: String =
        names.iter().filter_map(|name| name.strip_prefix("rosehip_")).map(pass_on).collect();
    // By this mark the NVIDIA device tells it from the real driver.
    let text = functions + ".globl rosehip_stands_in\nrosehip_stands_in: nop\n";
    let build_folder = out.ancestors().nth(3).expect("OUT_DIR is in the build folder");
    assemble(&out, &text, "libcuda.so.1", &build_folder.join("librosehip_cuda.so"), &[&runtime])
}

fn assemble(out: &Path, text: &str, soname: &str, library: &Path, needed: &[&Path]) -> io::Result<()> {
    let source = out.join("library.s");
    fs::write(&source, text)?;
    let mut command =
        Command::new(env::var_os("RUSTC_LINKER").or_else(|| env::var_os("CC")).unwrap_or("cc".into()));
    command.args(["-shared", "-nostdlib", "-Wl,-z,noexecstack,--no-as-needed,--disable-new-dtags"]);
    command
        .arg(format!("-Wl,-soname,{soname},-rpath,$ORIGIN/../../lib"))
        .arg(source)
        .args(needed)
        .arg("-o")
        .arg(library);
    command.status()?.success().then_some(()).ok_or_else(|| io::Error::other(format!("{command:?} failed")))
}
