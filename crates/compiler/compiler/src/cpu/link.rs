//! Makes a shared object of the code generator's output.

use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use rosehip_isa::InstructionSet;
use rosehip_llvm::{Module, TypeKind, Value};
use rosehip_subprocess::memory_file;

/// Generated code calls these for `memcpy`, `fmod`, 128-bit division and the like. The runtime itself
/// needs all three, so they are wherever a unit runs.
const SYSTEM_LIBRARIES: [&str; 3] = ["libc.so.6", "libm.so.6", "libgcc_s.so.1"];

/// The code generator calls these to round to `bfloat`, and libgcc has them only since GCC 13.
const BFLOAT_HELPERS: &str = include_str!("bfloat_helpers.ll");

pub fn define_missing_helpers(module: &Module<'_>) -> Result<()> {
    let mut steps = module.defined_functions().into_iter().flat_map(Value::instructions);
    if steps.any(|step| step.ty().scalar().kind() == TypeKind::BFloat) {
        let helpers = Module::parse_text(module.context(), BFLOAT_HELPERS)?;
        helpers.set_triple(&module.triple());
        helpers.set_data_layout(&module.data_layout());
        module.link(helpers)?;
    }
    Ok(())
}

pub fn shared_object(set: &InstructionSet, objects: &[Vec<u8>]) -> Result<Vec<u8>> {
    // A launch must work where no folder can be written to, but some linkers make their output by renaming.
    let output = memory_file(&[])?;
    link(set, objects, &path_of(&output)).or_else(|error| {
        let folder = tempfile::tempdir().map_err(|_| error)?;
        link(set, objects, &folder.path().join("unit.so"))
    })
}

fn link(set: &InstructionSet, objects: &[Vec<u8>], output: &Path) -> Result<Vec<u8>> {
    let inputs: Vec<File> = objects.iter().map(|object| memory_file(object)).collect::<io::Result<_>>()?;
    let linker = rosehip_layout::linker_for(set.architecture)?;
    let mut command = Command::new(&linker);
    command
        .args(["-shared", "-z", "defs", "-z", "noexecstack", "--eh-frame-hdr", "--build-id", "-o"])
        .arg(output)
        .args(set.linker_options);
    command.args(inputs.iter().map(path_of)).arg("--as-needed").args(system_libraries(set)?);
    let outcome = command.output().with_context(|| format!("cannot run {}", linker.display()))?;
    ensure!(outcome.status.success(), "linking failed: {}", String::from_utf8_lossy(&outcome.stderr).trim());
    fs::read(output).context("the linker wrote no output")
}

/// The name by which a child reaches one of our files.
fn path_of(file: &File) -> PathBuf {
    format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd()).into()
}

fn system_libraries(set: &InstructionSet) -> Result<Vec<PathBuf>> {
    if !set.is_host() {
        let locate = |name| Ok(rosehip_layout::foreign_library(set.architecture, name)?);
        return SYSTEM_LIBRARIES.into_iter().map(locate).collect();
    }
    // This process has them loaded, which saves knowing where each distribution keeps them.
    let map = fs::read_to_string("/proc/self/maps").context("cannot read /proc/self/maps")?;
    let locate = |name: &str| {
        let mut files = map.lines().filter_map(|line| Some(PathBuf::from(&line[line.find('/')?..])));
        let found = files.find_map(|file| Some(file.with_file_name(name)).filter(|path| path.exists()));
        found.with_context(|| format!("cannot find {name}"))
    };
    SYSTEM_LIBRARIES.into_iter().map(locate).collect()
}
