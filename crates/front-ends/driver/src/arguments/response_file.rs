//! `@FILE` arguments, which hold more arguments.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use anyhow::{Context, Result, ensure};

use super::after;

const MOST_NESTING: usize = 32;

pub fn expand(arguments: Vec<OsString>) -> Result<Vec<OsString>> {
    let mut expanded = Vec::new();
    expand_into(&mut expanded, arguments, 0)?;
    Ok(expanded)
}

fn expand_into(expanded: &mut Vec<OsString>, arguments: Vec<OsString>, nesting: usize) -> Result<()> {
    for argument in arguments {
        let Some(path) = after(&argument, "@") else {
            expanded.push(argument);
            continue;
        };
        ensure!(nesting < MOST_NESTING, "the response file {} includes itself", path.display());
        let words = fs::read(path).map_err(Into::into).and_then(|text| split(&text));
        let words = words.with_context(|| format!("cannot read the response file {}", path.display()))?;
        expand_into(expanded, words, nesting + 1)?;
    }
    Ok(())
}

/// Splits `text` into words as a shell does.
pub fn split(text: &[u8]) -> Result<Vec<OsString>> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let text: Vec<u8> = text.iter().copied().filter(|&byte| byte != b'\r').collect();
    let words = shlex::bytes::split(&text).context("a quotation is not closed")?;
    Ok(words.into_iter().map(OsString::from_vec).collect())
}

/// The text that clang reads back as `words`.
pub fn join<'a>(words: impl Iterator<Item = &'a OsStr>) -> Vec<u8> {
    let mut text = Vec::new();
    for word in words {
        for &byte in word.as_bytes() {
            if byte.is_ascii_whitespace() || b"\\\"'".contains(&byte) {
                text.push(b'\\');
            }
            text.push(byte);
        }
        text.push(b'\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_saved_on_windows_is_read() {
        assert_eq!(split(b"\xef\xbb\xbf-c\r\n\"my file.hip\"\r\n").unwrap(), ["-c", "my file.hip"]);
    }

    #[test]
    fn a_file_that_includes_itself_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let argument = format!("@{}", file.path().display());
        fs::write(&file, &argument).unwrap();
        assert!(expand(vec![argument.into()]).unwrap_err().to_string().ends_with("includes itself"));
    }
}
