//! How a test ended.

use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::TestFile;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed { reason: String, output: String },
    Skipped { reason: String },
}

impl Verdict {
    pub(crate) fn failed(reason: String) -> Self {
        Self::Failed { reason, output: String::new() }
    }

    pub(crate) fn skipped(reason: &str) -> Self {
        Self::Skipped { reason: reason.to_owned() }
    }
}

#[derive(Debug, Clone)]
pub struct Outcome {
    pub name: String,
    pub file: PathBuf,
    pub verdict: Verdict,
    pub duration: Duration,
}

impl Outcome {
    pub(crate) fn timed(name: String, file: &TestFile, test: impl FnOnce() -> Verdict) -> Self {
        let start = Instant::now();
        let verdict = test();
        Self { name, file: file.path.clone(), verdict, duration: start.elapsed() }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Summary {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let mut summary = Self::default();
        for outcome in outcomes {
            match outcome.verdict {
                Verdict::Passed => summary.passed += 1,
                Verdict::Failed { .. } => summary.failed += 1,
                Verdict::Skipped { .. } => summary.skipped += 1,
            }
        }
        summary
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}
