//! Translates CUDA source to HIP.
//!
//! It works on the tokens of one file, and needs no CUDA header or compiler. Each step records small edits to the
//! original bytes, so whatever no step touches stays exactly as it was.

mod calls;
pub mod command;
mod declarations;
mod edits;
mod headers;
mod includes;
mod launches;
mod lexer;
mod names;
mod renames;
mod report;
mod review;
mod source;

use std::borrow::Cow;
use std::path::Path;

use declarations::Declarations;
use edits::Edits;
pub use report::{Finding, FindingKind, Report, SyntaxError};
use source::{Source, readable};

#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    /// Where the text is from. The extension gives its language, and a header beside it is the project's own.
    pub path: Option<&'a Path>,
    /// Keep `<<<>>>` rather than write `hipLaunchKernelGGL`.
    pub keep_launch_syntax: bool,
    /// hipify-clang's habits: include the runtime in every file, expand a macro that is half a launch, and prefer
    /// HIP 6's names.
    pub like_hipify_clang: bool,
}

impl Options<'_> {
    fn has_extension(&self, extensions: &[&str]) -> bool {
        self.path
            .and_then(Path::extension)
            .is_some_and(|found| extensions.iter().any(|known| found == *known))
    }
}

#[derive(Debug, Clone)]
pub struct Translation {
    pub text: Vec<u8>,
    pub report: Report,
}

pub fn translate(text: &[u8], options: &Options) -> Result<Translation, SyntaxError> {
    if text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff") {
        let message = "the file is UTF-16, which hipcc cannot compile; save it as UTF-8".to_owned();
        return Err(SyntaxError { line: 1, column: 1, message });
    }
    let text = match options.like_hipify_clang && !options.keep_launch_syntax {
        true => Cow::Owned(launches::expand_half_launches(&Source::new(text, &readable(text)))),
        false => Cow::Borrowed(text),
    };
    let readable = readable(&text);
    let source = Source::new(&text, &readable);
    let declarations = Declarations::of(&source);
    let mut work =
        Work { source: &source, declarations, options, edits: Edits::default(), report: Report::default() };
    launches::translate(&mut work)?;
    renames::translate(&mut work);
    includes::translate(&mut work);
    review::inspect(&mut work);
    work.report.findings.sort();
    work.report.findings.dedup();
    Ok(Translation { text: work.edits.apply(&text), report: work.report })
}

/// What the steps share while they translate one file.
struct Work<'a> {
    source: &'a Source<'a>,
    declarations: Declarations<'a>,
    options: &'a Options<'a>,
    edits: Edits,
    report: Report,
}

impl Work<'_> {
    /// Records that the place of `token` needs a person.
    fn flag(&mut self, token: usize, kind: FindingKind, subject: &str, message: String) {
        let line = self.source.line(token);
        self.report.findings.push(Finding { line, kind, subject: subject.to_owned(), message });
    }
}
