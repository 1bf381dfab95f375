//! Device code: from source to bitcode, and from bitcode to a code object or assembly.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rosehip_code_object::{CodeObject, ImageKind};

use crate::arguments::{Invocation, Source, Stage, Targets};
use crate::build::{Build, named_after, write_output};
use crate::{clang, process};

/// The device pass. Its bitcode is left unoptimised, because each target has its own pipeline.
pub fn bitcode_pass(invocation: &Invocation, source: &Source, output: &Path) -> Result<Command> {
    let mut command = clang::device_pass(invocation, source)?;
    command.args(["-emit-llvm", "-c", "-Xclang", "-disable-llvm-passes", "-o"]).arg(output);
    Ok(command)
}

/// The command that links and lowers `bitcode` into a code object.
pub fn lowering(bitcode: &[PathBuf], targets: &Targets, remarks: bool, output: &Path) -> Result<Command> {
    let mut command = Command::new(rosehip_layout::compiler()?);
    command.arg("build").args(bitcode).arg("-o").arg(output).args(["--architecture", &targets.architecture]);
    command.args(targets.embedded.iter().flat_map(|target| ["--embed", target]));
    command.args((!targets.optimise).then_some("--no-optimise")).args(remarks.then_some("--remarks"));
    Ok(command)
}

/// `--genco` and `--cuda-device-only`. All of the sources go into one output.
pub fn build_alone(build: &Build, sources: &[Source]) -> Result<()> {
    let invocation = build.invocation;
    let is_assembly = invocation.stage == Stage::Assembly;
    let wants_llvm = invocation.has_flag("-emit-llvm");
    let extension = match (is_assembly, wants_llvm) {
        (false, false) => "hipfb",
        (false, true) => "bc",
        (true, false) if invocation.ptx_for.is_some() => "ptx",
        (true, false) => "s",
        (true, true) => "ll",
    };
    let first = sources.first().context("no input files")?;
    let output = invocation.output.clone().unwrap_or_else(|| named_after(&first.path, extension));
    if invocation.writes_dependencies() {
        // clang writes them only in a host pass.
        let mut pass = clang::host_pass(invocation, first)?;
        process::run(
            pass.args(["-E", "-w", "-o", "/dev/null"]).args(clang::dependency_names(invocation, &output)),
        )?;
    }
    if wants_llvm || (invocation.relocatable && invocation.stage == Stage::Object) {
        ensure!(sources.len() == 1, "bitcode is written for one source at a time");
        let mut pass = bitcode_pass(invocation, first, &output)?;
        return invocation.diagnostics.run(pass.args(is_assembly.then_some("-S")));
    }

    // Bitcode from an earlier `-fgpu-rdc -c` may have any name.
    let mut bitcode: Vec<PathBuf> = invocation.link_inputs().cloned().collect();
    for source in sources {
        if source.language.is_bitcode() {
            bitcode.push(source.path.clone());
            continue;
        }
        ensure!(source.language.has_device_code(), "{} is not HIP source; use -x hip", source.path.display());
        let file = build.intermediate(&source.path, "device.bc");
        invocation.diagnostics.run(&mut bitcode_pass(invocation, source, &file)?)?;
        bitcode.push(file);
    }
    let code_object = build.temporary("hipfb");
    let mut lower = lowering(&bitcode, &invocation.targets, invocation.remarks, &code_object)?;
    invocation
        .diagnostics
        .run(lower.args(invocation.ptx_for.iter().flat_map(|target| ["--emit-ptx", target])))?;
    let bytes = fs::read(&code_object)?;
    write_output(
        &output,
        &if is_assembly && invocation.ptx_for.is_none() { assembly(build, &bytes)? } else { bytes },
    )
}

/// The text of the code for each embedded target or, if there is none, of the portable form.
fn assembly(build: &Build, code_object: &[u8]) -> Result<Vec<u8>> {
    let mut images = CodeObject::read(code_object)?.images;
    if images.len() > 1 {
        images.retain(|image| image.kind != ImageKind::Portable);
    }
    let mut text = Vec::new();
    for image in images {
        let (tool, options) = match image.kind {
            ImageKind::Ptx { .. } => {
                text.extend(image.bytes.iter().take_while(|&&byte| byte != 0));
                continue;
            }
            ImageKind::Portable => ("llvm-dis", ["-o", "-"]),
            ImageKind::Cpu { .. } | ImageKind::Amd { .. } => {
                ("llvm-objdump", ["--disassemble", "--no-show-raw-insn"])
            }
        };
        let (binary, listing) = (build.temporary("image"), build.temporary("txt"));
        fs::write(&binary, image.bytes)?;
        let mut command = Command::new(rosehip_layout::llvm_tool(tool)?);
        process::run(command.args(options).arg(binary).stdout(fs::File::create(&listing)?))?;
        text.extend(fs::read(listing)?);
    }
    Ok(text)
}
