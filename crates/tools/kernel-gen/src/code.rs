//! Source text that knows which of its parts can be left out.

use std::collections::BTreeSet;

/// Names an optional part. Copies of a part share it, and so are left out together.
pub(crate) type PartId = u32;

#[derive(Debug, Clone, Default)]
pub(crate) struct Code(Vec<Piece>);

#[derive(Debug, Clone)]
enum Piece {
    Text(String),
    Optional { id: PartId, full: Code, reduced: &'static str },
}

/// `code!("if ($) {\n$}", condition, body)`: each `$` takes the next argument, a `Code` or any text or number.
macro_rules! code {
    ($template:expr $(, $argument:expr)* $(,)?) => {
        $crate::code::Code::fill($template, vec![$($crate::code::Code::from($argument)),*])
    };
}
pub(crate) use code;

impl<T: std::fmt::Display> From<T> for Code {
    fn from(text: T) -> Self {
        Self(vec![Piece::Text(text.to_string())])
    }
}

impl From<&Code> for Code {
    fn from(code: &Code) -> Self {
        code.clone()
    }
}

impl FromIterator<Code> for Code {
    fn from_iter<I: IntoIterator<Item = Code>>(parts: I) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

impl Code {
    pub fn fill(template: &str, arguments: Vec<Code>) -> Self {
        assert_eq!(template.matches('$').count(), arguments.len(), "{template}");
        let arguments = arguments.into_iter().chain([Code::default()]);
        template.split('$').zip(arguments).flat_map(|(text, argument)| [Code::from(text), argument]).collect()
    }

    /// The kernel must stay valid and race-free with `reduced` in place of `full`.
    pub fn optional(id: PartId, full: Code, reduced: &'static str) -> Self {
        Self(vec![Piece::Optional { id, full, reduced }])
    }

    pub fn write(&self, left_out: &BTreeSet<PartId>, text: &mut String) {
        for piece in &self.0 {
            match piece {
                Piece::Text(piece) => text.push_str(piece),
                Piece::Optional { id, reduced, .. } if left_out.contains(id) => text.push_str(reduced),
                Piece::Optional { full, .. } => full.write(left_out, text),
            }
        }
    }

    /// The optional parts that are still there, `level` parts deep.
    pub fn parts_at(&self, level: usize, left_out: &BTreeSet<PartId>, found: &mut BTreeSet<PartId>) {
        for piece in &self.0 {
            match piece {
                Piece::Optional { id, .. } if left_out.contains(id) => {}
                Piece::Optional { id, .. } if level == 0 => drop(found.insert(*id)),
                Piece::Optional { full, .. } => full.parts_at(level - 1, left_out, found),
                Piece::Text(_) => {}
            }
        }
    }
}

pub(crate) fn indent(text: &str) -> String {
    let mut depth = 0;
    let mut result = String::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        result.extend(["  ".repeat(depth - usize::from(line.starts_with('}'))).as_str(), line, "\n"]);
        depth = depth + line.matches('{').count() - line.matches('}').count();
    }
    result
}
