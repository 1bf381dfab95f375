//! Writes each finding once, at once, and counts its repeats.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;

use rosehip_cpu_device::lock;
use rosehip_device::{Error, ErrorKind, Result};

use crate::finding::{Finding, Kind, Message, Severity, Stack};

pub struct Log {
    file: File,
    process: u32,
    seen: Mutex<Seen>,
}

type Identity = (Kind, Severity, Vec<Stack>);

#[derive(Default)]
struct Seen {
    numbers: HashMap<Identity, usize>,
    counts: Vec<u64>,
}

impl Log {
    pub fn open(path: &Path) -> Result<Self> {
        let cannot_open =
            |error| Error::new(ErrorKind::Unknown, format!("cannot open {}: {error}", path.display()));
        let file = File::options().append(true).open(path).map_err(cannot_open)?;
        let log = Self { file, process: std::process::id(), seen: Mutex::default() };
        log.write(&Message::Started);
        Ok(log)
    }

    /// False in a forked child, which has only a copy of its parent's state.
    pub fn is_own_process(&self) -> bool {
        self.process == std::process::id()
    }

    /// Returns the number by which `repeat` knows the finding.
    pub fn report(&self, finding: Finding) -> usize {
        let mut seen = lock(&self.seen);
        let Seen { numbers, counts } = &mut *seen;
        let number = *numbers.entry(identity(&finding)).or_insert_with(|| {
            self.write(&Message::Found { process: self.process, number: counts.len(), finding });
            counts.push(0);
            counts.len() - 1
        });
        counts[number] += 1;
        number
    }

    pub fn repeat(&self, number: usize, times: u64) {
        lock(&self.seen).counts[number] += times;
    }

    pub fn incomplete(&self, reason: String) {
        self.write(&Message::Incomplete { reason });
    }

    pub fn finish(&self) {
        self.write(&Message::Totals { process: self.process, counts: lock(&self.seen).counts.clone() });
    }

    /// One write for each line keeps those of several processes apart.
    fn write(&self, message: &Message) {
        let line = serde_json::to_string(message).expect("a message holds only text and numbers") + "\n";
        if let Err(error) = (&self.file).write_all(line.as_bytes()) {
            // A finding that is lost must not pass for a clean run.
            rosehip_device::log::error(format_args!("cannot record a finding ({error}): {line}"));
            std::process::abort();
        }
    }
}

/// Findings are the same if they are of one kind and on the same lines, whichever access came first.
fn identity(finding: &Finding) -> Identity {
    let compared = match finding.kind {
        Kind::SharedRace | Kind::GlobalRace | Kind::StreamRace | Kind::HostRace => 2,
        Kind::DivergentBarrier => usize::MAX,
        _ => 1,
    };
    let mut stacks: Vec<_> = finding.labels.iter().take(compared).map(|label| label.stack.clone()).collect();
    for stack in &mut stacks {
        if let Stack::Source(lines) = stack {
            if let Some(own) = lines.iter().position(|line| !line.is_library()) {
                lines.drain(..own);
            }
            lines.iter_mut().for_each(|line| line.column = 0);
        }
    }
    stacks.sort();
    (finding.kind, finding.severity, stacks)
}
