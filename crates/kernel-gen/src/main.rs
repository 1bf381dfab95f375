use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use rosehip_kernel_gen::{Build, Comparison, Kernel, Portability, Runner, Size, program_text, shrink};

/// Kernels in one program, which share clang's start-up.
const BATCH: usize = 100;

/// Generates race-free kernels from seeds, to find miscompiles.
#[derive(Parser)]
enum Command {
    /// Compare the vector path with the scalar path
    Compare {
        #[command(flatten)]
        kernels: Kernels,
        /// Shrink each kernel that differs, and write it here as a test
        #[arg(long, value_name = "DIR")]
        shrink_into: Option<PathBuf>,
    },
    /// Print a test that checks these kernels against the scalar path's results, to run on any device
    Emit {
        #[command(flatten)]
        kernels: Kernels,
        /// Run nothing now: the program only prints its digests
        #[arg(long)]
        unchecked: bool,
    },
}

#[derive(clap::Args)]
struct Kernels {
    /// The first kernel's seed; the others follow it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    count: u64,
    #[arg(long, value_enum, default_value_t = Build::Usual)]
    build: Build,
    #[arg(long, value_enum, default_value_t = Size::Full)]
    size: Size,
    /// Assume no lock step within a warp, so that NVIDIA's GPUs must agree too
    #[arg(long)]
    portable: bool,
}

impl Kernels {
    fn seeds(&self) -> Range<u64> {
        self.seed..self.seed.saturating_add(self.count)
    }

    fn generate(&self, seeds: Range<u64>) -> Vec<Kernel> {
        let portability = if self.portable { Portability::AnyDevice } else { Portability::Cpu };
        seeds.map(|seed| Kernel::generate(seed, portability, self.size)).collect()
    }
}

fn main() -> Result<ExitCode> {
    match Command::parse() {
        Command::Compare { kernels, shrink_into } => compare(&kernels, shrink_into.as_deref()),
        Command::Emit { kernels, unchecked } => {
            let generated = kernels.generate(kernels.seeds());
            let endings = if unchecked {
                Vec::new()
            } else {
                Runner::new(kernels.build)?.scalar_digests(&generated)?
            };
            let expected: Vec<u64> =
                endings.into_iter().collect::<Result<_, _>>().map_err(|cause| anyhow!(cause))?;
            print!("{}", program_text(&generated, &expected));
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn compare(kernels: &Kernels, shrink_into: Option<&Path>) -> Result<ExitCode> {
    let runner = Runner::new(kernels.build)?;
    let (mut compared, mut differed, mut fell_back) = (0, 0, 0);
    for first in kernels.seeds().step_by(BATCH) {
        let batch = kernels.generate(first..kernels.seeds().end.min(first.saturating_add(BATCH as u64)));
        for (kernel, comparison) in batch.iter().zip(runner.compare(&batch)?) {
            compared += 1;
            if comparison.fell_back {
                fell_back += 1;
                println!("seed {}: fell back to the scalar path", kernel.seed);
            }
            if !comparison.agrees() {
                differed += 1;
                println!(
                    "seed {}: scalar {:x?}, vector {:x?}",
                    kernel.seed, comparison.scalar, comparison.vector
                );
                shrink_into.map(|folder| keep_shrunk(&runner, kernel, &comparison, folder)).transpose()?;
            }
        }
        println!("{compared} compared, {differed} differed, {fell_back} fell back");
    }
    Ok(if differed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn keep_shrunk(runner: &Runner, kernel: &Kernel, fault: &Comparison, folder: &Path) -> Result<()> {
    let still_fail = |candidates: &[Kernel]| {
        Ok(runner.compare(candidates)?.iter().map(|found| found.fails_like(fault)).collect())
    };
    let shrunk = [shrink(kernel.clone(), still_fail)?];
    let expected: Vec<u64> = runner.scalar_digests(&shrunk)?.into_iter().flatten().collect();
    let path = folder.join(format!("seed_{}.hip", kernel.seed));
    let written =
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, program_text(&shrunk, &expected)));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}written to {}", shrunk[0].text("shrunk"), path.display());
    Ok(())
}
