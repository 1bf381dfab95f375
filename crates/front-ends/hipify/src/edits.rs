//! Changes to a text, collected in any order and applied at once.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct Edits(Vec<(Range<usize>, Cow<'static, str>)>);

impl Edits {
    pub fn replace(&mut self, bytes: Range<usize>, text: impl Into<Cow<'static, str>>) {
        self.0.push((bytes, text.into()));
    }

    /// Insertions at one place appear in the order made, ahead of a replacement that starts there.
    pub fn insert(&mut self, position: usize, text: impl Into<Cow<'static, str>>) {
        self.replace(position..position, text);
    }

    /// Goes ahead of the other insertions at this place.
    pub fn insert_first(&mut self, position: usize, text: String) {
        self.0.insert(0, (position..position, text.into()));
    }

    pub fn wrap(&mut self, bytes: Range<usize>, opening: impl Into<Cow<'static, str>>) {
        self.insert(bytes.start, opening);
        self.insert(bytes.end, ")");
    }

    /// An edit inside a range that another replaces is dropped with the rest of that range.
    pub fn apply(mut self, original: &[u8]) -> Vec<u8> {
        self.0.sort_by_key(|(bytes, _)| (bytes.start, !bytes.is_empty(), std::cmp::Reverse(bytes.end)));
        let mut result = Vec::with_capacity(original.len() + original.len() / 16);
        let mut copied = 0;
        for (bytes, text) in self.0 {
            if bytes.start >= copied {
                result.extend_from_slice(&original[copied..bytes.start]);
                result.extend_from_slice(text.as_bytes());
                copied = bytes.end;
            }
        }
        result.extend_from_slice(&original[copied..]);
        result
    }
}
