//! The command lines of clang's passes.

use std::env;
use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::arguments::{Flag, Invocation, Language, Source};
use crate::{diagnostics, nvcc, process};

/// What every compiler must define to use our headers.
pub const PLATFORM_MACROS: &[&str] = &["-D__HIP_PLATFORM_AMD__=1"];

/// Options that instrument or package host code, and would mean nothing in a kernel.
#[rustfmt::skip]
const HOST_ONLY_PREFIXES: &[&str] = &[
    "-fsanitize", "-fprofile", "-fcoverage", "-ftest-coverage", "--coverage", "-coverage", "-pg",
    "-finstrument-functions", "-fxray", "-fstack-protector", "-fstack-clash-protection", "-fcf-protection",
    "-flto", "-gsplit-dwarf", "-ftime-trace", "-save-temps", "--save-temps", "-serialize-diagnostics",
    "-M", "-Wp,-M", "-emit-llvm", "-mfpmath", "-mbranch-protection", "-moutline-atomics", "-mno-outline-atomics",
];

/// nvcc accepts all that these would refuse or warn of.
const NVCC_LENIENCE: &[&str] = &["-Wno-c++11-narrowing", "-Wno-register", "-Wno-vla-cxx-extension"];

/// Lets clang answer a command line that has no input, such as `-dumpmachine`.
pub fn ask(invocation: &Invocation) -> Result<()> {
    process::run(driver()?.args(invocation.flags().flat_map(Flag::words)))
}

/// clang, kept from looking for AMD's HIP. Every pass and the link get all of the user's options.
pub fn driver() -> Result<Command> {
    let mut command = Command::new(rosehip_layout::clang()?);
    command.arg("-Qunused-arguments").arg(joined("--rocm-path=", rosehip_layout::root()?));
    // clang prefers this variable to `--rocm-path`.
    command.env_remove("HIP_PATH");
    Ok(command)
}

/// The host pass of a HIP source, or the only pass of any other.
pub fn host_pass(invocation: &Invocation, source: &Source) -> Result<Command> {
    let mut command = pass(invocation, source)?;
    if invocation.defaults.optimise_host && invocation.last_flag("-O").is_none() {
        command.arg("-O3");
    }
    add_flags(&mut command, invocation, source, |_| true);
    if source.language.has_device_code() {
        command.arg("--cuda-host-only");
        if invocation.relocatable {
            // The device link reads its input from ELF sections.
            command.arg("-fno-lto");
        } else if invocation.last_flag("-flto").is_some() || invocation.has_flag("-emit-llvm") {
            command.arg("-DROSEHIP_LINK_TIME_OPTIMISATION");
        }
    }
    Ok(with_input(command, source))
}

pub fn device_pass(invocation: &Invocation, source: &Source) -> Result<Command> {
    let mut command = pass(invocation, source)?;
    add_flags(&mut command, invocation, source, |flag| !is_host_only(flag));
    command.args(["--cuda-device-only", "--no-gpu-bundle-output", "-fno-builtin-printf"]);
    // The full rules for complex products call a host library.
    command.args(["-Xclang", "-complex-range=improved"]);
    command.arg(if invocation.targets.optimise { "-O3" } else { "-O0" });
    if !wants_debug_information(invocation) {
        // Lowering's errors and the checker's reports name source lines.
        command.arg("-gline-tables-only");
    }
    Ok(with_input(command, source))
}

/// The names that `-MD` would take from `target`, for a pass that writes to another file.
pub fn dependency_names(invocation: &Invocation, target: &Path) -> Vec<OsString> {
    let lacks = |prefix: &str| invocation.last_flag(prefix).is_none();
    let mut words = Vec::new();
    if invocation.writes_dependencies() {
        if lacks("-MF") {
            words.extend(["-MF".into(), target.with_extension("d").into()]);
        }
        if lacks("-MT") && lacks("-MQ") {
            words.extend(["-MQ".into(), target.into()]);
        }
    }
    words
}

pub fn header_flags(invocation: &Invocation) -> Result<Vec<OsString>> {
    // `-I` folders are searched before system ones, so only `-I` can get ahead of a vendor's headers.
    let from_environment = env::var_os("CPATH").unwrap_or_default();
    let mut folders =
        invocation.values_of("-I").map(PathBuf::from).chain(env::split_paths(&from_environment));
    let option = if folders.any(|folder| holds_vendor_headers(&folder)) { "-I" } else { "-isystem" };
    let (macros, headers) = match invocation.targets.sm() {
        Some(_) => (nvcc::PLATFORM_MACROS, rosehip_layout::cuda_headers()?),
        None => (PLATFORM_MACROS, rosehip_layout::headers()?),
    };
    let mut words: Vec<OsString> = macros.iter().map(Into::into).collect();
    words.extend([option.into(), headers.into()]);
    Ok(words)
}

pub fn joined(option: &str, value: impl AsRef<OsStr>) -> OsString {
    [option.as_ref(), value.as_ref()].into_iter().collect()
}

fn holds_vendor_headers(folder: &Path) -> bool {
    let has = |name: &str| folder.join(name).exists();
    (has("hip/hip_version.h") || has("crt/host_runtime.h")) && !has("rosehip")
}

/// Whether a `.cu` file counts on nvcc to include CUDA's runtime header. HIP code is kept in such files
/// too, and must not be given that header, which changes the dialect.
pub fn relies_on_implicit_header(invocation: &Invocation, source: &Source) -> Result<bool> {
    if source.language != Language::Hip || source.path.extension().is_none_or(|extension| extension != "cu") {
        return Ok(false);
    }
    let text = std::fs::read(&source.path)?;
    let text = String::from_utf8_lossy(&text);
    let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if mentions(&["hip_runtime.h", "cuda_runtime.h"])
        || !mentions(&["__global__", "__device__", "<<<", "cuda"])
    {
        return Ok(false);
    }
    let mut command = pass(invocation, source)?;
    add_flags(&mut command, invocation, source, |flag| !is_host_only(flag));
    let listing = with_input(command, source).args(["--cuda-host-only", "-M", "-MG"]).output()?;
    Ok(!String::from_utf8_lossy(&listing.stdout).contains("hip/hip_runtime.h"))
}

fn is_host_only(flag: &Flag) -> bool {
    flag.is("-v") || HOST_ONLY_PREFIXES.iter().any(|prefix| flag.starts_with(prefix))
}

fn pass(invocation: &Invocation, source: &Source) -> Result<Command> {
    let mut command = driver()?;
    command.args(header_flags(invocation)?).args(diagnostics::colour_flag());
    if !source.language.has_device_code() {
        command.args(&invocation.remedies);
        return Ok(command);
    }
    let targets = &invocation.targets;
    command.args(["-nogpuinc", "-nogpulib", "--no-offload-new-driver"]);
    command.arg(joined("-fplugin=", rosehip_layout::clang_plugin()?));
    // The passes must agree, and kernels are to mean the same on every host. The user's options come later.
    command.arg("-fsigned-char");
    // Header libraries from before clang 19 break this rule.
    command.arg("-Wno-missing-template-arg-list-after-template-kw");
    command.arg(format!("--offload-arch={}", targets.architecture));
    command.arg(format!("-cuid={:x}", unit_identity(invocation, source)));
    match targets.sm() {
        Some(sm) => _ = command.args(nvcc::front_end_flags(sm, invocation.relocatable)),
        None => {
            let names = ["__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"];
            command.args(names.map(|name| format!("-D{name}={}", targets.warp_size())));
        }
    }
    if invocation.relocatable {
        command.arg("-fgpu-rdc");
    }
    // clang's wrappers of <new>, <algorithm> and <complex> make them usable in kernels.
    command.arg("-isystem").arg(rosehip_layout::clang_headers()?.join("cuda_wrappers"));
    command.args(["-include", "rosehip/prelude.h"]);
    if source.language == Language::Cuda {
        command.args(["-include", "cuda_runtime.h"]).args(NVCC_LENIENCE);
    }
    command.args(&invocation.remedies);
    Ok(command)
}

fn with_input(mut command: Command, source: &Source) -> Command {
    command.arg("-x").arg(source.language.clang_name()).arg(&source.path);
    command
}

/// Both passes make names for the file's `static` kernels and variables from this. It must differ
/// between the objects of a program, even those built from one source.
fn unit_identity(invocation: &Invocation, source: &Source) -> u64 {
    let mut hasher = DefaultHasher::new();
    let flags: Vec<&Flag> = invocation.flags().collect();
    (std::path::absolute(&source.path).ok(), flags, &invocation.output).hash(&mut hasher);
    hasher.finish()
}

fn add_flags(command: &mut Command, invocation: &Invocation, source: &Source, keep: fn(&Flag) -> bool) {
    let names_offload_target = source.language.has_device_code() && invocation.targets.sm().is_some();
    for flag in flags_for(invocation, &source.language).filter(|flag| keep(flag)) {
        // Beside a named target, clang takes a plain `-fopenmp` as a request for OpenMP's own offloading.
        if names_offload_target && (flag.is("-fopenmp") || flag.starts_with("-fopenmp=")) {
            command.arg("-Xarch_host");
        }
        command.args(flag.words());
    }
}

/// The user's options, but for those that another language on the same command line needs.
fn flags_for<'a>(invocation: &'a Invocation, language: &'a Language) -> impl Iterator<Item = &'a Flag> {
    let mut after_precompiled_header = false;
    invocation.flags().filter(move |flag| {
        if let Some(standard) = flag.value_of("-std=").or_else(|| flag.value_of("--std")) {
            return standard.to_string_lossy().contains("++")
                != language.clang_name().to_str().is_some_and(is_c);
        }
        // No precompiled header can serve both passes. CMake, which passes one in this way, also
        // includes its text.
        let is_precompiled_header = flag.value_of("-Xclang").is_some_and(|value| value == "-include-pch");
        let is_its_path = std::mem::replace(&mut after_precompiled_header, is_precompiled_header);
        !(language.has_device_code() && (is_precompiled_header || is_its_path))
    })
}

fn is_c(language: &str) -> bool {
    matches!(language, "c" | "c-header" | "cpp-output")
}

fn wants_debug_information(invocation: &Invocation) -> bool {
    let is_level = |flag: &&Flag| {
        ["-g", "-g0", "-g1", "-g2", "-g3"].iter().any(|name| flag.is(name))
            || ["-ggdb", "-gdwarf-"].iter().any(|prefix| flag.starts_with(prefix))
    };
    invocation.flags().filter(is_level).last().is_some_and(|level| !level.is("-g0"))
}
