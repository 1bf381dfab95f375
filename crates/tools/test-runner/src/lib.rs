//! Finds, builds and runs annotated tests: HIT blocks, and hipify tests with `CHECK` lines.
//!
//! It drives `hipcc`, `hipify` and `FileCheck` as commands, and knows nothing of LLVM or the runtime.

mod discover;
pub mod hit;
mod junit;
mod outcome;
mod process;
mod run_hit;
mod translation;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use discover::Annotation;
pub use discover::{Filter, TestFile, discover};
pub use junit::write_junit;
pub use outcome::{Outcome, Summary, Verdict};
pub use process::interrupt_on_signals;
pub use regex_lite::Regex;

/// A command, or why it is missing. That fails only the tests that need it.
pub type Tool = Result<PathBuf, String>;

/// The commands that tests are built and checked with.
#[derive(Debug, Clone)]
pub struct Tools {
    pub hipcc: Tool,
    pub hipify: Tool,
    pub file_check: Tool,
    /// The installation's root: `%hip-path`, `%rocm-path` and the tests' `HIP_PATH`.
    pub root: PathBuf,
}

/// Which halves of a HIT test to carry out. They are split to build on one machine and run on another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stages {
    BuildAndRun,
    BuildOnly,
    RunOnly,
}

#[derive(Debug, Clone)]
pub struct Settings {
    pub tools: Tools,
    pub include_folders: Vec<PathBuf>,
    /// Added to every `BUILD` line.
    pub hipcc_flags: Vec<String>,
    /// Where products are kept. Without it they go to a temporary folder.
    pub build_folder: Option<PathBuf>,
    pub stages: Stages,
    pub jobs: NonZeroUsize,
    pub build_time_limit: Duration,
    pub run_time_limit: Duration,
    /// Set it to kill the running tests and start no more.
    pub interrupted: Arc<AtomicBool>,
}

/// Runs the files' tests in parallel. `progress` hears of each as it ends; the result is sorted by name.
pub fn run(
    files: &[TestFile],
    settings: &Settings,
    mut progress: impl FnMut(&Outcome),
) -> Result<Vec<Outcome>> {
    let next = AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    let mut outcomes = Vec::new();
    thread::scope(|scope| {
        for _ in 0..settings.jobs.get().min(files.len()) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                while let Some(file) = files.get(next.fetch_add(1, Ordering::Relaxed)) {
                    run_file(file, settings, &|outcome| drop(sender.send(outcome)));
                }
            });
        }
        drop(sender);
        for outcome in receiver {
            if !settings.interrupted.load(Ordering::Relaxed) {
                progress(&outcome);
                outcomes.push(outcome);
            }
        }
    });
    if settings.interrupted.load(Ordering::Relaxed) {
        bail!("interrupted");
    }
    outcomes.sort_by(|left, right| left.name.cmp(&right.name));
    Ok(outcomes)
}

fn run_file(file: &TestFile, settings: &Settings, report: &dyn Fn(Outcome)) {
    if settings.interrupted.load(Ordering::Relaxed) {
        return;
    }
    let result = in_output_folder(file, settings, |folder| match &file.annotation {
        Annotation::Hit(script) => run_hit::run(file, script, settings, folder, report),
        Annotation::Translation(test) => {
            report(Outcome::timed(file.name.clone(), file, || test.run(&file.path, settings, folder)));
        }
        Annotation::Broken(reason) => {
            report(Outcome::timed(file.name.clone(), file, || Verdict::failed(reason.clone())));
        }
    });
    if let Err(error) = result {
        for name in file.test_names() {
            report(Outcome::timed(name, file, || Verdict::failed(format!("{error:#}"))));
        }
    }
}

/// Each file gets a folder of its own, so that equal target names never meet.
fn in_output_folder(file: &TestFile, settings: &Settings, work: impl FnOnce(&Path)) -> Result<()> {
    if let Some(kept) = &settings.build_folder {
        let folder = std::path::absolute(kept.join(format!("{}.dir", file.name)))?;
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        work(&folder);
    } else {
        let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
        work(folder.path());
    }
    Ok(())
}
