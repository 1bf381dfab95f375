//! What the checker inside a program tells `rosehip check`, a line of JSON each.

use std::fmt;
use std::str::FromStr;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// A process is being checked.
    Started,
    Found {
        process: u32,
        number: usize,
        finding: Finding,
    },
    /// Part of the run goes unwatched.
    Incomplete {
        reason: String,
    },
    /// How often each of a process's findings came up, by number.
    Totals {
        process: u32,
        counts: Vec<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    GlobalOutOfBounds,
    SharedOutOfBounds,
    LocalOutOfBounds,
    UseAfterFree,
    NullPointer,
    MisalignedAccess,
    HostPointer,
    UninitialisedGlobalRead,
    UninitialisedSharedRead,
    SharedRace,
    GlobalRace,
    StreamRace,
    DivergentBarrier,
    Leak,
    WarpMask,
    UninitialisedLocal,
    UnawaitedCopy,
    HostAccess,
    HostRace,
    UnreadError,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl FromStr for Kind {
    type Err = serde::de::value::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::deserialize(name.into_deserializer())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// Formally a race, yet right on the GPUs that the source is for.
    Warning,
    /// A bug on some GPU.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Kind,
    pub severity: Severity,
    pub message: String,
    /// The first is what went wrong, and the others are what it clashes with.
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub text: String,
    pub thread: Option<Thread>,
    pub stack: Stack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    pub kernel: String,
    pub block: [u32; 3],
    pub thread: [u32; 3],
}

/// A place and its callers, the innermost first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stack {
    Source(Vec<SourceLine>),
    /// Host code, which only its debug information can place: files, and addresses within them.
    Machine(Vec<(String, u64)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SourceLine {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl Stack {
    pub const UNKNOWN: Self = Self::Source(Vec::new());

    /// Reads a site's places.
    pub fn parse(places: &str) -> Self {
        let parse = |place: &str| {
            let (line, rest) = place.split_once(':')?;
            let (column, file) = rest.split_once(':')?;
            Some(SourceLine { file: file.into(), line: line.parse().ok()?, column: column.parse().ok()? })
        };
        Self::Source(places.lines().filter_map(parse).collect())
    }
}

impl SourceLine {
    /// Whether it lies in rosehip's or the system's headers, where a user's bug is not.
    pub fn is_library(&self) -> bool {
        const FOLDERS: [&str; 5] =
            ["/include/hip/", "/include/rosehip/", "/include/c++/", "/lib/clang/", "/device-lib/"];
        const FILES: [&str; 3] = ["/include/cuda_", "/include/cooperative_groups", "/usr/include/"];
        self.line == 0 || FOLDERS.iter().chain(&FILES).any(|part| self.file.contains(part))
    }
}
