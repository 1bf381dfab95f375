//! Precompiles what a source starts by including. Libraries compile hundreds of small kernels that start alike,
//! and reading those headers is most of the work.

use crate::cache;
use crate::front_end::{FrontEnd, Precompiled};
use crate::inputs::Inputs;

/// What stands in the cache for a preamble that has been seen once. One use would not repay the work.
const SEEN: &[u8] = b"seen";
const UNSUITABLE: &[u8] = b"unsuitable";

/// The length of the leading lines, up to the last `#include`, among which there are only comments besides.
pub fn length(text: &[u8]) -> usize {
    let (mut length, mut read) = (0, 0);
    for line in text.split_inclusive(|&byte| byte == b'\n').take_while(|line| line.ends_with(b"\n")) {
        read += line.len();
        let line = line.trim_ascii();
        match line.strip_prefix(b"#include").map(<[u8]>::trim_ascii) {
            Some([b'<', name @ .., b'>'] | [b'"', name @ .., b'"'])
                if !name.iter().any(|byte| b">\"".contains(byte)) =>
            {
                length = read;
            }
            None if line.is_empty() || (line.starts_with(b"//") && !line.ends_with(b"\\")) => {}
            _ => break,
        }
    }
    length
}

/// `identity` tells apart all that decides what `preamble` means.
pub fn precompiled(front_end: &FrontEnd<'_>, identity: &str, preamble: &[u8]) -> Option<Precompiled> {
    let identity = format!("preamble {identity}{}", preamble.escape_ascii());
    match cache::find(&identity) {
        None => cache::keep(&identity, &Inputs::default(), SEEN),
        Some((_, mark)) if mark == UNSUITABLE => {}
        Some((_, mark)) if mark == SEEN => match front_end.precompile(preamble) {
            Some(header) => {
                cache::keep(&identity, &header.inputs, &header.bytes);
                return Some(header);
            }
            None => cache::keep(&identity, &Inputs::default(), UNSUITABLE),
        },
        Some((inputs, bytes)) => return Some(Precompiled { text: preamble.into(), bytes, inputs }),
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_preamble_ends_before_anything_that_could_change_a_header() {
        for marked in [
            "// a\n#include <a>\n\n#include \"b\"\n^\n#define N 1\n#include <c>\n",
            "^// a \\\n#include <a>\n",
            "^#include <a> /* >\n*/\n",
            "^#include NAME\n",
            "^#include <a>",
        ] {
            assert_eq!(Some(super::length(marked.replace('^', "").as_bytes())), marked.find('^'), "{marked}");
        }
    }
}
