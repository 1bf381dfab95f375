//! Diffs, warnings and the porting report.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::json;
use similar::TextDiff;

use super::Done;
use crate::Report;

/// After this long, the search for the shortest diff settles for a longer one.
const DIFF_EFFORT: Duration = Duration::from_secs(5);
const JSON_VERSION: u32 = 1;

pub(super) fn diff(path: &Path, original: &[u8], translated: &[u8]) -> io::Result<Vec<u8>> {
    let name = path.to_string_lossy();
    // The tab tells `patch` where a name with spaces ends.
    let name = if name.contains(' ') { format!("{name}\t") } else { name.into_owned() };
    let mut text = Vec::new();
    let changes = TextDiff::configure().timeout(DIFF_EFFORT).diff_lines(original, translated);
    changes.unified_diff().header(&name, &name).to_writer(&mut text)?;
    Ok(text)
}

pub(super) fn findings(files: &[Done], out: &mut impl Write) -> io::Result<()> {
    for file in files {
        for finding in &file.report.findings {
            writeln!(out, "{}:{finding}", file.path.display())?;
        }
    }
    Ok(())
}

fn total(files: &[Done]) -> Report {
    let mut total = Report::default();
    for report in files.iter().map(|file| &file.report) {
        for (cuda, replacement) in &report.translated {
            total.record(cuda, replacement.hip, replacement.count);
        }
        total.launches += report.launches;
        total.findings.extend(report.findings.iter().cloned());
    }
    total
}

fn findings_by_kind(report: &Report) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for finding in &report.findings {
        *counts.entry(finding.kind.into()).or_default() += 1;
    }
    counts
}

fn translated_names(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let mut names = report.translated.iter();
    names.try_for_each(|(cuda, replacement)| {
        writeln!(out, "  {cuda} => {}: {}", replacement.hip, replacement.count)
    })
}

pub(super) fn porting_report(files: &[Done], out: &mut impl Write) -> io::Result<()> {
    let total = total(files);
    writeln!(out, "Translated:")?;
    translated_names(&total, out)?;
    writeln!(out, "\nNeeds a person:")?;
    findings(files, out)?;
    writeln!(out, "\nSummary:")?;
    writeln!(out, "  files: {} ({} change)", files.len(), files.iter().filter(|file| file.changed).count())?;
    writeln!(out, "  names and headers translated: {}", total.replacements())?;
    writeln!(out, "  launches: {}", total.launches)?;
    writeln!(out, "  places that need a person: {}", total.findings.len())?;
    findings_by_kind(&total).iter().try_for_each(|(kind, count)| writeln!(out, "    {kind}: {count}"))
}

/// In hipify-perl's layout, which scripts read.
pub(super) fn statistics(files: &[Done], out: &mut impl Write) -> io::Result<()> {
    let mut section = |name: &str, lines: usize, report: &Report| {
        writeln!(out, "\n[HIPIFY] info: file '{name}' statistics:")?;
        writeln!(out, "  CONVERTED refs count: {}", report.replacements())?;
        writeln!(out, "  TOTAL lines of code: {lines}")?;
        writeln!(out, "  WARNINGS: {}", report.findings.len())?;
        writeln!(out, "[HIPIFY] info: CONVERTED refs by names:")?;
        translated_names(report, out)
    };
    files.iter().try_for_each(|file| section(&file.path.to_string_lossy(), file.lines, &file.report))?;
    if files.len() > 1 {
        section("GLOBAL", files.iter().map(|file| file.lines).sum(), &total(files))?;
    }
    Ok(())
}

pub(super) fn json(files: &[Done], errors: &[String], out: &mut impl Write) -> io::Result<()> {
    let total = total(files);
    let describe = |file: &Done| {
        json!({
            "path": file.path.to_string_lossy(),
            "changed": file.changed,
            "launches": file.report.launches,
            "translated": file.report.translated,
            "findings": file.report.findings,
        })
    };
    let document = json!({
        "version": JSON_VERSION,
        "files": files.iter().map(describe).collect::<Vec<_>>(),
        "errors": errors,
        "summary": {
            "files": files.len(),
            "translated": total.replacements(),
            "launches": total.launches,
            "findings": findings_by_kind(&total),
        },
    });
    serde_json::to_writer_pretty(&mut *out, &document)?;
    writeln!(out)
}
