use std::num::NonZero;
use std::ops::Range;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use rosehip_kernel_gen::{
    Build, Comparison, Kernel, Kinds, Portability, Recipe, Runner, Size, batches, program_text, shrink,
};

/// Generates race-free kernels from seeds, to find miscompiles.
#[derive(Parser)]
enum Command {
    /// Compare the vector path with the scalar path
    Compare {
        #[command(flatten)]
        kernels: Kernels,
        #[command(flatten)]
        options: Comparing,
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
struct Comparing {
    /// Shrink each kernel that fails, and write it here as a test
    #[arg(long, value_name = "DIR")]
    shrink_into: Option<PathBuf>,
    /// Take the vector path from this hipcc, such as one for another processor
    #[arg(long, value_name = "HIPCC")]
    against: Option<PathBuf>,
    /// Programs to build and run at once
    #[arg(short, long, default_value = "1")]
    jobs: NonZero<usize>,
    /// Kernels in one program, which share clang's start-up
    #[arg(long, default_value = "100")]
    batch: NonZero<usize>,
    /// The processor time after which a kernel counts as hung
    #[arg(long, default_value = "20")]
    seconds: NonZero<u32>,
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
    #[arg(long, value_enum, default_value_t = Kinds::All)]
    kinds: Kinds,
    /// Assume no lock step within a warp, as in CUDA. Plain kernels need this on NVIDIA's GPUs
    #[arg(long)]
    portable: bool,
}

impl Kernels {
    fn seeds(&self) -> Range<u64> {
        self.seed..self.seed.saturating_add(self.count)
    }

    fn recipe(&self) -> Result<Recipe> {
        ensure!(!(self.portable && self.kinds == Kinds::LockStep), "no kernel in lock step is --portable");
        let portability = if self.portable { Portability::AnyDevice } else { Portability::Cpu };
        Ok(Recipe { portability, size: self.size, kinds: self.kinds })
    }
}

fn main() -> Result<ExitCode> {
    match Command::parse() {
        Command::Compare { kernels, options } => compare(&kernels, &options),
        Command::Emit { kernels, unchecked } => {
            let recipe = kernels.recipe()?;
            let generated: Vec<Kernel> = kernels.seeds().map(|seed| Kernel::generate(seed, recipe)).collect();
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

#[derive(Default)]
struct Tally {
    compared: usize,
    failed: usize,
    fell_back: usize,
}

fn compare(kernels: &Kernels, options: &Comparing) -> Result<ExitCode> {
    let mut runner = Runner::new(kernels.build)?;
    runner.seconds = options.seconds.get();
    runner.other_hipcc = options.against.as_deref().map(std::path::absolute).transpose()?;
    let recipe = kernels.recipe()?;
    // Small enough to keep every job busy.
    let most = options.batch.get().min((kernels.count as usize).div_ceil(options.jobs.get()));
    let (batches, tally) = (Mutex::new(batches(kernels.seeds(), recipe, most)), Mutex::new(Tally::default()));
    let next_batch = || batches.lock().ok()?.next();
    let job = || -> Result<()> {
        while let Some(batch) = next_batch() {
            let found = compare_batch(&runner, &batch, options.shrink_into.as_deref())?;
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.compared += found.compared;
            tally.failed += found.failed;
            tally.fell_back += found.fell_back;
            println!(
                "{} compared, {} failed, {} fell back as planned",
                tally.compared, tally.failed, tally.fell_back
            );
        }
        Ok(())
    };
    thread::scope(|scope| {
        let jobs: Vec<_> = (0..options.jobs.get()).map(|_| scope.spawn(job)).collect();
        jobs.into_iter().try_for_each(|job| job.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })?;
    Ok(if tally.into_inner().is_ok_and(|tally| tally.failed == 0) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn compare_batch(runner: &Runner, batch: &[Kernel], shrink_into: Option<&Path>) -> Result<Tally> {
    let mut tally = Tally { compared: batch.len(), ..Tally::default() };
    for (kernel, comparison) in batch.iter().zip(runner.compare(batch)?) {
        if comparison.passes() {
            tally.fell_back += usize::from(comparison.fell_back.is_some());
        } else {
            tally.failed += 1;
            if let Some(reason) = &comparison.fell_back {
                println!("seed {}: fell back to the scalar path {reason}", kernel.seed);
            }
            println!(
                "seed {}: scalar {:x?}, vector {:x?}",
                kernel.seed, comparison.scalar, comparison.vector
            );
            shrink_into.map(|folder| keep_shrunk(runner, kernel, &comparison, folder)).transpose()?;
        }
    }
    Ok(tally)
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
