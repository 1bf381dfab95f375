//! Which findings a user wants to hear of.

use std::str::FromStr;

use super::Diagnostic;
use crate::finding::Kind;

/// `*` stands for any text and `?` for any character.
pub type Pattern = wildmatch::WildMatch;

#[derive(Default)]
pub struct Selection {
    /// Empty for all.
    pub kinds: Vec<Kind>,
    pub omits_leaks: bool,
    /// Empty for all.
    pub kernels: Vec<Pattern>,
    pub suppressions: Vec<Suppression>,
}

impl Selection {
    pub(super) fn has_kind(&self, kind: Kind) -> bool {
        (self.kinds.is_empty() || self.kinds.contains(&kind)) && !(kind == Kind::Leak && self.omits_leaks)
    }

    pub(super) fn has_kernel_of(&self, finding: &Diagnostic) -> bool {
        self.kernels.is_empty() || self.kernels.iter().any(|pattern| names_kernel(pattern, finding))
    }
}

/// One line of a suppressions file. A finding must match all that it states.
#[derive(Default)]
pub struct Suppression {
    kind: Option<Kind>,
    kernel: Option<Pattern>,
    file: Option<Pattern>,
}

impl FromStr for Suppression {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut suppression = Self::default();
        for field in line.split_whitespace() {
            let is_repeated = match field.split_once('=').filter(|(_, value)| !value.is_empty()) {
                Some(("kind", kind)) => {
                    let kind = kind.parse::<Kind>().map_err(|error| error.to_string())?;
                    suppression.kind.replace(kind).is_some()
                }
                Some(("kernel", kernel)) => suppression.kernel.replace(Pattern::new(kernel)).is_some(),
                Some(("file", file)) => {
                    let folders = if file.starts_with(['/', '*']) { "" } else { "*/" };
                    suppression.file.replace(Pattern::new(&format!("{folders}{file}"))).is_some()
                }
                _ => return Err(format!("expected kind=KIND, kernel=NAME or file=PATH, not `{field}`")),
            };
            if is_repeated {
                return Err(format!("`{field}` repeats a field; give it a line of its own"));
            }
        }
        Ok(suppression)
    }
}

impl Suppression {
    pub(super) fn matches(&self, finding: &Diagnostic) -> bool {
        let mut lines = finding.places.iter().flat_map(|place| place.source.iter().chain(&place.callers));
        self.kind.is_none_or(|kind| kind == finding.kind)
            && self.kernel.as_ref().is_none_or(|pattern| names_kernel(pattern, finding))
            && self.file.as_ref().is_none_or(|pattern| lines.any(|line| pattern.matches(&line.file)))
    }
}

/// A template's name stands for all its instances.
fn names_kernel(pattern: &Pattern, finding: &Diagnostic) -> bool {
    let is_instance = |name: &str| name.split_once('<').is_some_and(|(bare, _)| pattern.matches(bare));
    finding.kernels().any(|name| pattern.matches(name) || is_instance(name))
}
