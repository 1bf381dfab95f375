//! Errors in the user's source, written as clang writes its own.

use std::fmt;

use rosehip_llvm::{SourceLocation, Value, demangle};

const MOST_SHOWN: usize = 20;

#[derive(Debug, Default)]
pub struct SourceErrors {
    errors: Vec<SourceError>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct SourceError {
    /// The place itself, then each call that it was inlined into.
    locations: Vec<SourceLocation>,
    message: String,
}

impl SourceErrors {
    /// `place` is an instruction, or a variable whose initialiser is at fault.
    pub fn add(&mut self, place: Value<'_>, message: impl fmt::Display) {
        let mut locations = if place.is_instruction() { place.source_locations() } else { Vec::new() };
        locations.retain(|location| location.line != 0);
        let message = if locations.is_empty() {
            let owner = if place.is_instruction() { place.function() } else { place };
            format!("{message} (in '{}')", demangle(&owner.name()))
        } else {
            message.to_string()
        };
        self.errors.push(SourceError { locations, message });
    }

    pub fn into_result(mut self) -> Result<(), Self> {
        self.errors.sort();
        self.errors.dedup_by(|a, b| a.message == b.message && a.locations.first() == b.locations.first());
        if self.errors.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for SourceErrors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |location: &SourceLocation| format!("{location}:{}: ", location.column);
        let mut lines = Vec::new();
        for SourceError { locations, message } in self.errors.iter().take(MOST_SHOWN) {
            lines.push(format!("{}error: {message}", locations.first().map(place).unwrap_or_default()));
            lines.extend(
                locations.iter().skip(1).map(|call| format!("{}note: called from here", place(call))),
            );
        }
        if self.errors.len() > MOST_SHOWN {
            lines.push(format!("and {} more errors", self.errors.len() - MOST_SHOWN));
        }
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for SourceErrors {}
