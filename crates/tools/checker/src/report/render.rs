//! Lays a finding out as rustc does.

use std::fmt::Write;
use std::path::Path;

use super::{Diagnostic, Place};
use crate::finding::{SourceLine, Thread};

const CALLERS_SHOWN: usize = 3;
const TAB: &str = "    ";

pub fn render(diagnostic: &Diagnostic) -> String {
    let sources = diagnostic.places.iter().filter_map(|place| place.source.as_ref());
    let gutter = " ".repeat(sources.map(|source| source.line.to_string().len()).max().unwrap_or(1));
    let mut text = format!("{}[{}]: {}\n", diagnostic.severity, diagnostic.kind, diagnostic.message);
    for (index, place) in diagnostic.places.iter().enumerate() {
        write_place(&mut text, place, &gutter, index == 0).expect("a string takes any text");
    }
    text
}

fn write_place(text: &mut String, place: &Place, gutter: &str, is_primary: bool) -> std::fmt::Result {
    let label = match &place.thread {
        Some(Thread { kernel, block, thread }) => {
            format!("{} in kernel {kernel}, block {}, thread {}", place.what, triple(block), triple(thread))
        }
        None => format!("{} here", place.what),
    };
    let Some(source) = &place.source else {
        let label = if place.thread.is_some() { label } else { format!("{} on the host", place.what) };
        return writeln!(text, "{gutter} = {label}; build with -g to see the line");
    };
    let (arrow, mark) = if is_primary { ("-->", '^') } else { (":::", '-') };
    writeln!(text, "{gutter}{arrow} {}:{}:{}", short_path(source), source.line, source.column)?;
    match read_line(source) {
        Some((before, after)) => {
            let indent = " ".repeat(before.chars().count());
            writeln!(text, "{gutter} |\n{:>width$} | {before}{after}", source.line, width = gutter.len())?;
            writeln!(text, "{gutter} | {indent}{mark} {label}")?;
        }
        None => writeln!(text, "{gutter} = {label}")?,
    }
    let mut callers = place.callers.iter().take(CALLERS_SHOWN);
    callers.try_for_each(|caller| {
        writeln!(text, "{gutter} = called from {}:{}", short_path(caller), caller.line)
    })
}

fn triple([x, y, z]: &[u32; 3]) -> String {
    format!("({x}, {y}, {z})")
}

/// Relative to the current folder, if it lies below that.
pub fn short_path(source: &SourceLine) -> String {
    let (path, here) = (Path::new(&source.file), std::env::current_dir().unwrap_or_default());
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// The line's text before and from its column, which counts bytes.
fn read_line(source: &SourceLine) -> Option<(String, String)> {
    let file = std::fs::read(&source.file).ok()?;
    let line =
        file.split(|&byte| byte == b'\n').nth((source.line as usize).checked_sub(1)?)?.trim_ascii_end();
    let (before, after) = line.split_at(line.len().min((source.column as usize).saturating_sub(1)));
    let printable = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes)
            .replace('\t', TAB)
            .replace(|c: char| c.is_control() || c == '\u{feff}', "")
    };
    Some((printable(before), printable(after)))
}
