//! Turns a program's log into what `rosehip check` prints and saves.

mod render;
mod sarif;
mod selection;
mod symbols;

use serde::Serialize;

use crate::finding::{Finding, Kind, Label, Message, Severity, SourceLine, Stack, Thread};
pub use render::render;
pub use sarif::sarif;
pub use selection::{Pattern, Selection, Suppression};

/// A finding with its source lines, as `--json` writes it.
#[derive(Debug, Serialize)]
pub struct Diagnostic {
    pub kind: Kind,
    pub severity: Severity,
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
    /// Why part of the run went unwatched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incomplete: Option<String>,
    /// How many findings the suppressions have left out.
    pub suppressed: usize,
    /// For each finding, the processes' own numbers for it and how often each has met it.
    #[serde(skip)]
    sources: Vec<Vec<((u32, usize), u64)>>,
    #[serde(skip)]
    selection: Selection,
}

impl Report {
    pub fn new(selection: Selection) -> Self {
        let (findings, sources) = Default::default();
        Self { version: 1, findings, processes: 0, incomplete: None, suppressed: 0, sources, selection }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }

    /// Takes in one line of the log, and returns the finding in it if that is new.
    pub fn read(&mut self, line: &[u8]) -> serde_json::Result<Option<&Diagnostic>> {
        match serde_json::from_slice(line)? {
            Message::Started => self.processes += 1,
            Message::Incomplete { reason } => self.incomplete = Some(reason),
            Message::Found { finding, .. } if !self.selection.has_kind(finding.kind) => {}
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
        Finding { kind, severity, message, labels }: Finding,
    ) -> Option<&Diagnostic> {
        let places = labels.into_iter().map(Place::new).collect();
        let new = Diagnostic { kind, severity, message, count: 1, places };
        if !self.selection.has_kernel_of(&new) {
            return None;
        }
        if self.selection.suppressions.iter().any(|suppression| suppression.matches(&new)) {
            self.suppressed += 1;
            return None;
        }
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
        if self.suppressed != 0 {
            lines.push(format!("note: {} suppressed", counted(self.suppressed, "finding")));
        }
        let (all, warnings) = (self.findings.len(), self.count(Severity::Warning));
        let verdict = match &self.incomplete {
            Some(reason) => format!("the run was not watched whole: {reason}"),
            None if self.processes == 0 => {
                "the program never used rosehip's runtime, so nothing was checked".into()
            }
            None if all == 0 => "no findings".into(),
            None if warnings == 0 => counted(all, "finding"),
            None => {
                let errors = counted(all - warnings, "error");
                format!("{} ({errors}, {})", counted(all, "finding"), counted(warnings, "warning"))
            }
        };
        lines.push(format!("rosehip check: {verdict}"));
        lines.join("\n")
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Diagnostic {
    fn kernels(&self) -> impl Iterator<Item = &str> {
        self.places.iter().filter_map(|place| Some(place.thread.as_ref()?.kernel.as_str()))
    }

    fn is_on_same_lines(&self, other: &Self) -> bool {
        let same = |(own, other): (&Place, &Place)| own.source.is_some() && own.source == other.source;
        (self.kind, self.severity) == (other.kind, other.severity)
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
