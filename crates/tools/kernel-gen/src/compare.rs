//! Builds a batch of kernels once, and runs it on both paths.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::{Kernel, program_text};

/// A fault of the compiler is an error and no fall-back, and lanes that wait for each other are soon let go.
const ENVIRONMENT: [(&str, &str); 2] =
    [("ROSEHIP_COMPILER_VERIFY", "1"), ("ROSEHIP_LOCK_STEP_SECONDS", "0.002")];

const OLD_PROCESSOR: &str = rosehip_isa::host::SET.levels[0].name;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Build {
    /// Compiled at the first launch, for the block's shape
    Usual,
    /// The same, and for its arguments too, however small the launch
    KnownArguments,
    /// The same, with every function that can run for a gang at once left as a call
    GangCalls,
    /// For the block's shape, with 64 lanes in a warp
    WideWarps,
    /// Compiled by hipcc, for any shape
    AheadOfTime,
    /// Vectorised as for AVX-512, whatever this processor has
    Avx512,
    /// Compiled for the oldest processors of this kind: no AVX, or Armv8.0
    #[value(alias = "sse")]
    Old,
    /// Run on an NVIDIA GPU in place of the vector path
    Nvidia,
}

impl Build {
    pub fn hipcc_flags(self) -> &'static [&'static str] {
        match self {
            Self::Usual
            | Self::KnownArguments
            | Self::GangCalls
            | Self::Avx512
            | Self::Old
            | Self::Nvidia => &[],
            Self::WideWarps => &["--offload-arch=gfx90a"],
            Self::AheadOfTime => &["--offload-arch=native"],
        }
    }
}

/// The digest of all that a kernel wrote, or the last words of the program that died in it.
pub type Ending = Result<u64, String>;

#[derive(Debug, Clone)]
pub struct Comparison {
    pub scalar: Ending,
    pub vector: Ending,
    /// Why the vector path declined the kernel, so that agreeing means little.
    pub fell_back: Option<String>,
    /// Only a kernel that hides a wait behind a call, or whose calls are kept, has a reason to.
    may_fall_back: bool,
}

impl Comparison {
    pub fn agrees(&self) -> bool {
        self.scalar.is_ok() && self.scalar == self.vector
    }

    pub fn passes(&self) -> bool {
        self.agrees() && (self.may_fall_back || self.fell_back.is_none())
    }

    /// Whether both show the same kind of fault, so that shrinking does not wander to another.
    pub fn fails_like(&self, other: &Self) -> bool {
        let kind = |it: &Self| (it.passes(), it.agrees(), it.scalar.is_ok(), it.vector.is_ok());
        kind(self) == kind(other)
    }
}

pub struct Runner {
    hipcc: PathBuf,
    build: Build,
    /// The processor time after which a kernel counts as hung.
    pub seconds: u32,
    /// Builds the program for the vector path, if that is to be another release's or processor's.
    pub other_hipcc: Option<PathBuf>,
}

impl Runner {
    pub fn new(build: Build) -> Result<Self> {
        Ok(Self { hipcc: rosehip_layout::command("hipcc")?, build, seconds: 20, other_hipcc: None })
    }

    pub fn compare(&self, kernels: &[Kernel]) -> Result<Vec<Comparison>> {
        let program = Program::build(self, &self.hipcc, kernels)?;
        let (scalar, _) = program.run(true)?;
        let (vector, log) = match &self.other_hipcc {
            Some(hipcc) => Program::build(self, hipcc, kernels)?.run(false)?,
            None => program.run(false)?,
        };
        let fell_back = |index: usize| {
            let name = format!("seed_{}_{index}", kernels[index].seed);
            let names_it = |line: &str| {
                line.split(&name).skip(1).any(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
            };
            log.lines()
                .filter(|line| names_it(line))
                .find_map(|line| Some(line.split_once(": scalar path ")?.1.to_owned()))
        };
        let endings = scalar.into_iter().zip(vector).enumerate();
        Ok(endings
            .map(|(index, (scalar, vector))| Comparison {
                scalar,
                vector,
                fell_back: fell_back(index),
                may_fall_back: kernels[index].hides_waits || self.build == Build::GangCalls,
            })
            .collect())
    }

    pub fn scalar_digests(&self, kernels: &[Kernel]) -> Result<Vec<Ending>> {
        Ok(Program::build(self, &self.hipcc, kernels)?.run(true)?.0)
    }
}

struct Program {
    folder: TempDir,
    kernel_count: usize,
    build: Build,
    seconds: u32,
}

impl Program {
    fn build(runner: &Runner, hipcc: &Path, kernels: &[Kernel]) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("kernels.hip"), program_text(kernels, &[]))?;
        let mut hipcc = Command::new(hipcc);
        hipcc
            .current_dir(&folder)
            .envs(ENVIRONMENT)
            .args(["-w", "kernels.hip", "-o", "kernels"])
            .args(runner.build.hipcc_flags());
        let output = hipcc.output().context("cannot run hipcc")?;
        let first = kernels.first().map_or(0, |kernel| kernel.seed);
        ensure!(
            output.status.success(),
            "hipcc failed on the batch from seed {first}:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(Self { folder, kernel_count: kernels.len(), build: runner.build, seconds: runner.seconds })
    }

    /// Each kernel's ending, and the runtime's log. A kernel that kills the program stops no other.
    fn run(&self, scalar: bool) -> Result<(Vec<Ending>, String)> {
        let (mut endings, mut log) = (Vec::new(), String::new());
        while endings.len() < self.kernel_count {
            let mut command = Command::new(self.folder.path().join("kernels"));
            command
                .args([endings.len().to_string(), self.seconds.to_string()])
                .envs(ENVIRONMENT)
                .env("XDG_CACHE_HOME", self.folder.path())
                .env("ROSEHIP_LOG", "info");
            command.env("ROSEHIP_DEVICE", "cpu").env_remove("ROSEHIP_SCALAR");
            match self.build {
                // On both paths, as it decides whether they fuse a multiply and an add.
                Build::Old => command.env("ROSEHIP_COMPILER_PROCESSOR", OLD_PROCESSOR),
                Build::Avx512 => command.env("ROSEHIP_COMPILER_AS_AVX512", "1"),
                Build::KnownArguments => {
                    command.envs([("ROSEHIP_COMPILER_KNOW_ARGUMENTS", "1"), ("ROSEHIP_COMPILER_CORES", "64")])
                }
                Build::GangCalls => command.env("ROSEHIP_COMPILER_KEEP_CALLS", "1"),
                Build::Nvidia if !scalar => command.env("ROSEHIP_DEVICE", "nvidia"),
                // With no compiler, the runtime has only the embedded code to run.
                Build::AheadOfTime if !scalar => {
                    command.env("ROSEHIP_COMPILER", self.folder.path().join("absent"))
                }
                _ => &mut command,
            };
            command.envs(scalar.then_some(("ROSEHIP_SCALAR", "1")));
            let output = command.output().context("cannot run the generated program")?;
            let (printed, errors) =
                (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
            endings.extend(
                printed
                    .lines()
                    .filter_map(|line| u64::from_str_radix(line.split(' ').next()?, 16).ok())
                    .map(Ok),
            );
            if endings.len() < self.kernel_count {
                let last_words: Vec<&str> = errors.lines().rev().take(4).collect();
                endings.push(Err(format!(
                    "{}: {}",
                    output.status,
                    last_words.into_iter().rev().collect::<Vec<_>>().join(" | ")
                )));
            }
            log.push_str(&errors);
        }
        Ok((endings, log))
    }
}
