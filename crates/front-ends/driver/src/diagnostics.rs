//! Shows each of clang's diagnostics once, though the host and device passes both give most of them.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use crate::process;

#[derive(Default)]
pub struct Diagnostics {
    shown: Mutex<HashSet<String>>,
    /// If set, they wait here and are not shown.
    held: Option<Mutex<Vec<Diagnostic>>>,
}

/// A warning or an error, with the includes that lead to it and the source and notes that follow it.
#[derive(Default)]
pub struct Diagnostic {
    pub headline: Option<String>,
    pub text: Vec<u8>,
}

/// The flag that keeps clang's colours although we read its output through a pipe.
pub fn colour_flag() -> Option<&'static str> {
    let is_wanted = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    (is_wanted && io::stderr().is_terminal()).then_some("-fcolor-diagnostics")
}

impl Diagnostics {
    pub fn holding() -> Self {
        Self { held: Some(Mutex::default()), ..Self::default() }
    }

    pub fn into_held(self) -> Vec<Diagnostic> {
        self.held.unwrap_or_default().into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn run(&self, pass: &mut Command) -> Result<()> {
        let output = process::spawn(pass.stderr(Stdio::piped()))?.wait_with_output()?;
        let new = self.not_yet_shown(&output.stderr);
        match &self.held {
            Some(held) => held.lock().unwrap_or_else(PoisonError::into_inner).extend(new),
            None => show(new)?,
        }
        process::check(pass, output.status)
    }

    fn not_yet_shown(&self, output: &[u8]) -> Vec<Diagnostic> {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let mut diagnostics = split(output);
        diagnostics
            .retain(|diagnostic| diagnostic.headline.as_ref().is_none_or(|line| !shown.contains(line)));
        shown.extend(diagnostics.iter().filter_map(|diagnostic| diagnostic.headline.clone()));
        diagnostics
    }
}

pub fn show(diagnostics: Vec<Diagnostic>) -> io::Result<()> {
    io::stderr().write_all(&text_of(diagnostics))
}

fn text_of(diagnostics: Vec<Diagnostic>) -> Vec<u8> {
    diagnostics.into_iter().flat_map(|diagnostic| diagnostic.text).collect()
}

fn split(output: &[u8]) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let mut current = Diagnostic::default();
    // These lines belong to whatever follows them, be it a diagnostic or a note.
    let mut includes = Vec::new();
    for bytes in output.split_inclusive(|&byte| byte == b'\n') {
        let line = String::from_utf8_lossy(bytes);
        if line.starts_with("In file included from ") {
            includes.extend(bytes);
        } else if !is_count(&line) {
            if is_headline(&line) {
                diagnostics.push(current);
                current = Diagnostic { headline: Some(line.into_owned()), text: Vec::new() };
            }
            current.text.append(&mut includes);
            current.text.extend(bytes);
        }
    }
    diagnostics.push(current);
    diagnostics
}

fn is_headline(line: &str) -> bool {
    let is_source = line.split_once(" | ").is_some_and(|(margin, _)| !margin.contains(':'));
    let lead = line.split_once("note: ").map_or(line, |(lead, _)| lead);
    !is_source && ["error: ", "warning: ", "remark: "].iter().any(|level| lead.contains(level))
}

/// Each pass counts its own diagnostics, so neither count would match what is shown.
fn is_count(line: &str) -> bool {
    line.starts_with(|letter: char| letter.is_ascii_digit())
        && line.contains(" generated when compiling for ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_pass_adds_only_what_is_new() {
        let both = "In file included from a.hip:1:\nb.h:2:3: warning: unused\n    2 | puts(\"error: x\");\n\
                    In file included from a.hip:2:\nc.h:1:1: note: declared here\n";
        let device = "a.hip:9:1: error: no such function\n    9 | puts(\"error: x\");\n";
        let diagnostics = Diagnostics::default();
        let host_output = format!("{both}1 warning generated when compiling for host.\n");
        assert_eq!(text_of(diagnostics.not_yet_shown(host_output.as_bytes())), both.as_bytes());
        assert_eq!(
            text_of(diagnostics.not_yet_shown(format!("{both}{device}").as_bytes())),
            device.as_bytes()
        );
    }
}
