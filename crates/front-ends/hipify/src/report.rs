//! What a translation tells its user.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    /// By CUDA name or header.
    pub translated: BTreeMap<String, Replacement>,
    pub launches: usize,
    /// What needs a person, in line order.
    pub findings: Vec<Finding>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Replacement {
    pub hip: &'static str,
    pub count: usize,
}

impl Report {
    pub(crate) fn record(&mut self, cuda: &str, hip: &'static str, count: usize) {
        self.translated.entry(cuda.to_owned()).or_insert(Replacement { hip, count: 0 }).count += count;
    }

    pub fn replacements(&self) -> usize {
        self.translated.values().map(|replacement| replacement.count).sum()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Finding {
    pub line: usize,
    pub kind: FindingKind,
    /// The name or header concerned.
    pub subject: String,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&'static str")]
pub enum FindingKind {
    NoEquivalent,
    InlinePtx,
    VersionTest,
    ArchitectureTest,
    TokenPasting,
    WarpSize,
    MergedNames,
    ChangedArguments,
    LaunchKept,
}

impl From<FindingKind> for &'static str {
    fn from(kind: FindingKind) -> Self {
        match kind {
            FindingKind::NoEquivalent => "no-equivalent",
            FindingKind::InlinePtx => "inline-ptx",
            FindingKind::VersionTest => "version-test",
            FindingKind::ArchitectureTest => "architecture-test",
            FindingKind::TokenPasting => "token-pasting",
            FindingKind::WarpSize => "warp-size",
            FindingKind::MergedNames => "merged-names",
            FindingKind::ChangedArguments => "changed-arguments",
            FindingKind::LaunchKept => "launch-kept",
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: warning: {} [{}]", self.line, self.message, <&str>::from(self.kind))
    }
}

/// Why a file cannot be translated. The column counts bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SyntaxError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for SyntaxError {}
