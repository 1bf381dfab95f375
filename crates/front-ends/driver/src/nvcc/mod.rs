//! nvcc's command line, for CUDA projects that are built unchanged.

mod front_end;
mod options;
mod remedies;
mod respell;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

use crate::arguments::{Defaults, Invocation, Item, Language};
use crate::diagnostics::{self, Diagnostics};
use crate::{build, clang, process};
pub use front_end::{PLATFORM_MACROS, flags as front_end_flags};
use options::Translation;
use remedies::Remedies;

/// The CUDA release that our headers describe: major, minor and build.
const RELEASE: [u32; 3] = [12, 4, 0];

pub fn nvcc(arguments: Vec<OsString>) -> Result<ExitCode> {
    let [major, minor, build] = RELEASE;
    let translation = Translation::of(arguments)?;
    if translation.wants_help {
        print!("{}", include_str!("help.txt"));
        return Ok(ExitCode::SUCCESS);
    }
    if translation.wants_version {
        // CMake knows the command line to use by the words in the second line.
        println!("rosehip {}, which stands in for", env!("CARGO_PKG_VERSION"));
        println!("nvcc: NVIDIA (R) Cuda compiler driver");
        println!("Cuda compilation tools, release {major}.{minor}, V{major}.{minor}.{build}");
        return Ok(ExitCode::SUCCESS);
    }
    if translation.is_verbose || translation.is_dry_run {
        describe_toolkit(&translation)?;
    }
    if translation.is_dry_run {
        return Ok(ExitCode::SUCCESS);
    }

    // Build scripts ask about the host compiler in this way, and name a file that need not exist.
    let is_question = |word: &&OsString| ["--version", "-dumpversion"].iter().any(|own| word == own);
    if let Some(question) = translation.words.iter().find(is_question) {
        return process::exit_code(clang::ask(&invocation(vec![question.clone()], None)?));
    }

    let macros = [
        "-D__NVCC__".into(),
        format!("-D__CUDACC_VER_MAJOR__={major}"),
        format!("-D__CUDACC_VER_MINOR__={minor}"),
        format!("-D__CUDACC_VER_BUILD__={build}"),
    ];
    let mut words: Vec<OsString> = macros.map(Into::into).into();
    // Warning options are written for gcc.
    words.push("-Wno-unknown-warning-option".into());
    words.push(clang::joined("-L", rosehip_layout::root()?.join("cuda/lib64")));
    let sm = front_end::architecture(&translation.compute_capabilities());
    words.extend(translation.words);
    let (mut remedies, mut before_guess) = (Remedies::default(), None);
    loop {
        let mut invocation = invocation(words.clone(), (!remedies.needs_amd_dialect).then_some(sm))?;
        // nvcc's `-O` is for host code alone.
        invocation.targets.optimise = !translation.debugs_device_code;
        invocation.remedies = remedies.options()?;
        let outcome = build::run(&invocation);
        let diagnostics = invocation.diagnostics.into_held();
        if outcome.is_err() && remedies.learn(&diagnostics)? {
            continue;
        } else if outcome.is_err() && remedies.guess(&diagnostics) {
            before_guess = Some(diagnostics);
            continue;
        }
        diagnostics::show(remedies::explain(
            before_guess.filter(|_| outcome.is_err()).unwrap_or(diagnostics),
        ))?;
        return process::exit_code(outcome);
    }
}

/// Without an architecture, CUDA's names stand for HIP's and device code is AMD's.
fn invocation(words: Vec<OsString>, sm: Option<u32>) -> Result<Invocation> {
    let mut invocation = Invocation::parse(words, Defaults::clang())?;
    invocation.diagnostics = Diagnostics::holding();
    if let Some(sm) = sm.filter(|_| !invocation.defines("__HIP_PLATFORM_AMD__")) {
        invocation.targets.architecture = format!("sm_{sm}");
    }
    for item in &mut invocation.items {
        if let Item::Source(source) = item
            && source.language == Language::Hip
        {
            source.language = Language::Cuda;
        }
    }
    Ok(invocation)
}

/// What CMake reads from `nvcc -v`: the toolkit's folders, the architectures, and how g++ is to link.
fn describe_toolkit(translation: &Translation) -> Result<()> {
    let toolkit = rosehip_layout::root()?.join("cuda");
    let toolkit = toolkit.display();
    let libraries = format!("\"-L{toolkit}/lib64\"");
    eprintln!("#$ TOP={toolkit}");
    eprintln!("#$ INCLUDES=\"-I{toolkit}/include\"");
    eprintln!("#$ LIBRARIES={libraries}");
    for number in translation.compute_capabilities() {
        eprintln!("#$ rosehip-compiler -arch compute_{number}");
    }
    eprintln!("#$ g++ {libraries} -lcudadevrt -lcudart_static -lrt -lpthread -ldl");
    Ok(())
}
