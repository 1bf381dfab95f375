//! Findings as SARIF 2.1.0, which code review tools show beside the source.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::render::short_path;
use super::{Diagnostic, Place, Report};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');

pub fn sarif(report: &Report) -> Value {
    let kinds: BTreeSet<_> = report.findings.iter().map(|finding| finding.kind.to_string()).collect();
    let rules: Vec<_> = kinds.iter().map(|kind| json!({ "id": kind })).collect();
    let driver = json!({ "name": "rosehip check", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    json!({
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": driver },
            "invocations": [{ "executionSuccessful": report.incomplete.is_none() }],
            "results": report.findings.iter().map(result).collect::<Vec<_>>(),
        }],
    })
}

fn result(finding: &Diagnostic) -> Value {
    let mut locations = finding.places.iter().filter_map(location);
    json!({
        "ruleId": finding.kind,
        "level": finding.severity,
        "message": { "text": finding.message },
        "occurrenceCount": finding.count,
        "locations": Vec::from_iter(locations.next()),
        "relatedLocations": Vec::from_iter(locations),
    })
}

fn location(place: &Place) -> Option<Value> {
    let source = place.source.as_ref().filter(|source| source.line != 0)?;
    let path = short_path(source);
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    Some(json!({
        "message": { "text": place.what },
        "physicalLocation": {
            "artifactLocation": { "uri": format!("{scheme}{}", utf8_percent_encode(&path, ESCAPED)) },
            "region": { "startLine": source.line, "startColumn": source.column.max(1) },
        },
    }))
}
