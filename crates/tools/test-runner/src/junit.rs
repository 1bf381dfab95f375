//! Writes outcomes as JUnit XML.

use std::io::{self, Write};
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::{Outcome, Summary, Verdict};

pub fn write_junit(outcomes: &[Outcome], destination: impl Write) -> io::Result<()> {
    let summary = Summary::of(outcomes);
    let mut writer = Writer::new_with_indent(destination, b' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    writer.create_element("testsuites").write_inner_content(|writer| {
        writer
            .create_element("testsuite")
            .with_attributes([
                ("name", "rosehip test"),
                ("tests", &outcomes.len().to_string()),
                ("failures", &summary.failed.to_string()),
                ("errors", "0"),
                ("skipped", &summary.skipped.to_string()),
                ("time", &seconds(outcomes.iter().map(|outcome| outcome.duration).sum())),
            ])
            .write_inner_content(|writer| outcomes.iter().try_for_each(|outcome| write_case(writer, outcome)))
            .map(drop)
    })?;
    writer.get_mut().write_all(b"\n")
}

fn write_case(writer: &mut Writer<impl Write>, outcome: &Outcome) -> io::Result<()> {
    let name = legal_in_xml(&outcome.name);
    let case = writer.create_element("testcase").with_attributes([
        ("name", name.as_str()),
        ("classname", name.rsplit_once('/').map_or("rosehip", |(folder, _)| folder)),
        ("file", &legal_in_xml(&outcome.file.to_string_lossy())),
        ("time", &seconds(outcome.duration)),
    ]);
    let (element, reason, output) = match &outcome.verdict {
        Verdict::Passed => return case.write_empty().map(drop),
        Verdict::Failed { reason, output } => ("failure", reason, output.as_str()),
        Verdict::Skipped { reason } => ("skipped", reason, ""),
    };
    case.write_inner_content(|writer| {
        writer
            .create_element(element)
            .with_attribute(("message", legal_in_xml(reason).as_str()))
            .write_text_content(BytesText::new(&legal_in_xml(output)))
            .map(drop)
    })
    .map(drop)
}

fn seconds(duration: Duration) -> String {
    format!("{:.3}", duration.as_secs_f64())
}

/// XML 1.0 cannot hold most control characters even escaped, and tests print colour codes.
fn legal_in_xml(text: &str) -> String {
    let illegal = |character: char| matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    text.replace(illegal, "\u{fffd}")
}
