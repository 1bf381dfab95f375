//! Tests of hipify: `// RUN: %run_test hipify ...` files, whose translation must match their `CHECK` lines.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::hit::SyntaxError;
use crate::{Settings, Verdict, process};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TranslationTest {
    /// In hipify-clang's spelling.
    flags: Vec<String>,
}

impl TranslationTest {
    /// Returns `None` for a file with no such RUN line.
    pub fn parse(text: &str) -> Result<Option<Self>, SyntaxError> {
        let Some((index, words)) =
            text.lines().enumerate().find_map(|(index, line)| Some((index, run_words(line)?)))
        else {
            return Ok(None);
        };
        let Some(position) = words.iter().position(|word| *word == "%hipify_args") else {
            return Ok(Some(Self { flags: vec!["--hip-kernel-execution-syntax".to_owned()] }));
        };
        // `%hipify_args 2 --one --two`: a count, then that many flags.
        let count = words.get(position + 1).and_then(|word| word.parse::<usize>().ok()).unwrap_or(0);
        let flags = words.iter().skip(position + 2).take(count).filter(|word| word.starts_with('-'));
        let flags: Vec<String> = flags.map(|word| (*word).to_owned()).collect();
        if flags.len() < count {
            let message = format!("the RUN line announces {count} flags but has {}", flags.len());
            return Err(SyntaxError { line: index + 1, message });
        }
        Ok(Some(Self { flags }))
    }

    pub fn run(&self, source: &Path, settings: &Settings, folder: &Path) -> Verdict {
        self.translate_and_match(source, settings, folder).err().unwrap_or(Verdict::Passed)
    }

    fn translate_and_match(&self, source: &Path, settings: &Settings, folder: &Path) -> Result<(), Verdict> {
        let run = |command: &mut Command, what: &str| {
            process::run(command, settings.run_time_limit, &settings.interrupted).expect_success(what)
        };
        let output = folder.join("translated.hip");
        let mut hipify = Command::new(settings.tools.hipify.clone().map_err(Verdict::failed)?);
        run(hipify.arg0("hipify-clang").args(&self.flags).arg("-o").arg(&output).arg(source), "hipify")?;
        fs::read(&output)
            .and_then(|translated| fs::write(&output, blank_comments(&translated)))
            .map_err(|error| Verdict::failed(format!("{}: {error}", output.display())))?;
        let mut file_check = Command::new(settings.tools.file_check.clone().map_err(Verdict::failed)?);
        run(file_check.arg("--dump-input=never").arg("--input-file").arg(&output).arg(source), "FileCheck")
    }
}

fn run_words(line: &str) -> Option<Vec<&str>> {
    let command = line.trim_start_matches(['\u{feff}', ' ', '\t']).strip_prefix("//")?.trim_start();
    let words: Vec<&str> =
        command.strip_prefix("RUN:")?.split_whitespace().map(|word| word.trim_matches('"')).collect();
    words.starts_with(&["%run_test", "hipify"]).then_some(words)
}

/// Left in, each `CHECK` line would match itself.
fn blank_comments(text: &[u8]) -> Vec<u8> {
    let mut result = Vec::with_capacity(text.len());
    for line in text.split(|&byte| byte == b'\n') {
        result.extend(&line[..code_length(line)]);
        result.push(b'\n');
    }
    result
}

/// How much of a line comes before its `//` comment or a directive in a comment of the other kind.
fn code_length(line: &[u8]) -> usize {
    let mut in_string = false;
    let mut position = 0;
    while position < line.len() {
        let rest = &line[position..];
        if !in_string && rest.starts_with(b"//") {
            return position + 2;
        } else if rest.starts_with(b"CHECK:") || rest.starts_with(b"CHECK-") {
            return position;
        }
        in_string ^= rest[0] == b'"';
        position += if rest[0] == b'\\' || rest.starts_with(b"'\"'") { 2 } else { 1 };
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flags(line: &str) -> Vec<String> {
        TranslationTest::parse(line).unwrap().unwrap().flags
    }

    #[test]
    fn the_run_line_decides_the_launch_form_and_the_flags() {
        let start = r#"// RUN: %run_test hipify "%s" "%t""#;
        assert_eq!(flags(&format!("{start} %cuda_args")), ["--hip-kernel-execution-syntax"]);
        assert!(flags(&format!("\u{feff}{start} %hipify_args %clang_args\r\n")).is_empty());
        assert_eq!(flags(&format!("{start} %hipify_args 2 --amap -x %clang_args -DY")), ["--amap", "-x"]);
        assert_eq!(
            TranslationTest::parse(&format!("\n{start} %hipify_args 2 -x %clang_args")).unwrap_err().line,
            2
        );
        assert_eq!(TranslationTest::parse("// RUN: %clang %s"), Ok(None));
    }

    #[test]
    fn comments_are_blanked_and_strings_are_not() {
        let blanked = blank_comments(b"f(\"a://b\", '\"'); // CHECK: f\n/* CHECK-NEXT: g */");
        assert_eq!(blanked, b"f(\"a://b\", '\"'); //\n/* \n");
    }
}
