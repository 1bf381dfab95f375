//! Turns a program's log into what `rosehip check` prints and saves.

mod render;
mod symbols;

use serde::Serialize;

use crate::finding::{Finding, Kind, Label, Message, SourceLine, Stack, Thread};
pub use render::render;

/// A finding with its source lines, as `--json` writes it.
#[derive(Debug, Serialize)]
pub struct Diagnostic {
    pub kind: Kind,
    pub message: String,
    pub count: u64,
    pub places: Vec<Place>,
}

#[derive(Debug, Serialize)]
pub struct Place {
    pub what: String,
    #[serde(flatten)]
    pub thread: Option<Thread>,
    /// Missing for host code that was built without `-g`.
    #[serde(flatten)]
    pub source: Option<SourceLine>,
    pub callers: Vec<SourceLine>,
}

#[derive(Serialize)]
pub struct Report {
    version: u32,
    pub findings: Vec<Diagnostic>,
    /// How many processes have used the checked device.
    pub processes: usize,
    /// For each finding, the processes' own numbers for it and how often each has met it.
    #[serde(skip)]
    sources: Vec<Vec<((u32, usize), u64)>>,
    #[serde(skip)]
    includes_leaks: bool,
}

impl Report {
    pub fn new(includes_leaks: bool) -> Self {
        Self { version: 1, findings: Vec::new(), processes: 0, sources: Vec::new(), includes_leaks }
    }

    /// Takes in one line of the log, and returns the finding in it if that is new.
    pub fn read(&mut self, line: &[u8]) -> serde_json::Result<Option<&Diagnostic>> {
        match serde_json::from_slice(line)? {
            Message::Started => self.processes += 1,
            Message::Found { finding, .. } if finding.kind == Kind::Leak && !self.includes_leaks => {}
            Message::Found { process, number, finding } => return Ok(self.add((process, number), finding)),
            Message::Totals { process, counts } => {
                for (finding, sources) in self.findings.iter_mut().zip(&mut self.sources) {
                    for ((_, number), count) in sources.iter_mut().filter(|(source, _)| source.0 == process) {
                        *count = counts.get(*number).copied().unwrap_or(1);
                    }
                    finding.count = sources.iter().map(|(_, count)| count).sum();
                }
            }
        }
        Ok(None)
    }

    /// The program tells findings apart by address. Here, those that prove to be on the same lines merge.
    fn add(
        &mut self,
        source: (u32, usize),
        Finding { kind, message, labels }: Finding,
    ) -> Option<&Diagnostic> {
        let new =
            Diagnostic { kind, message, count: 1, places: labels.into_iter().map(Place::new).collect() };
        if let Some(index) = self.findings.iter().position(|old| old.is_on_same_lines(&new)) {
            self.findings[index].count += 1;
            self.sources[index].push((source, 1));
            return None;
        }
        self.sources.push(vec![(source, 1)]);
        self.findings.push(new);
        self.findings.last()
    }

    /// The last line of the output.
    pub fn summary(&self) -> String {
        let mut lines = Vec::new();
        for finding in self.findings.iter().filter(|finding| finding.count > 1) {
            let place = finding.places[0]
                .source
                .as_ref()
                .map(|line| format!(" at {}:{}", render::short_path(line), line.line));
            lines.push(format!(
                "note: {}{} happened {} times",
                finding.kind,
                place.unwrap_or_default(),
                finding.count
            ));
        }
        lines.push(match self.findings.len() {
            0 if self.processes == 0 => {
                "rosehip check: the program never used rosehip's runtime, so nothing was checked".into()
            }
            0 => "rosehip check: no findings".into(),
            1 => "rosehip check: 1 finding".into(),
            count => format!("rosehip check: {count} findings"),
        });
        lines.join("\n")
    }
}

impl Diagnostic {
    fn is_on_same_lines(&self, other: &Self) -> bool {
        let same = |(own, other): (&Place, &Place)| own.source.is_some() && own.source == other.source;
        self.kind == other.kind
            && self.places.len() == other.places.len()
            && self.places.iter().zip(&other.places).all(same)
    }
}

impl Place {
    fn new(Label { text, thread, stack }: Label) -> Self {
        let mut lines = match stack {
            Stack::Source(lines) => lines,
            Stack::Machine(calls) => symbols::source_lines(&calls),
        };
        if thread.is_none() || lines.iter().any(|line| !line.is_library()) {
            lines.retain(|line| !line.is_library());
        }
        let mut lines = lines.into_iter();
        Self { what: text, thread, source: lines.next(), callers: lines.collect() }
    }
}
