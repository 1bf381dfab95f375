//! A file's tokens, and the little structure that can be seen without parsing C++.
//!
//! Tokens are named by index. Asking about one that does not exist gives an empty answer.

use std::borrow::Cow;
use std::ops::Range;

use crate::SyntaxError;
use crate::lexer::{self, Kind, Token};

/// How many tokens apart a template's angle brackets may be. It keeps the work linear in the file's size.
const TEMPLATE_REACH: usize = 256;

const KEYWORDS_BEFORE_EXPRESSIONS: [&str; 10] =
    ["return", "else", "do", "case", "if", "while", "for", "switch", "constexpr", "throw"];

pub(crate) struct Source<'a> {
    pub text: &'a [u8],
    /// The same bytes at the same places, but with `$` for those that are not UTF-8.
    readable: &'a str,
    pub tokens: Vec<Token>,
    pub directives: Vec<Directive<'a>>,
    /// For each bracket, the one that matches it.
    partners: Vec<Option<usize>>,
    line_starts: Vec<usize>,
}

pub(crate) struct Directive<'a> {
    pub name: &'a str,
    /// From the `#` to the line end, both included.
    pub tokens: Range<usize>,
    /// What follows the name; for a `#define`, what follows the macro's name and parameters.
    pub body: Range<usize>,
}

impl Directive<'_> {
    pub fn operand(&self) -> usize {
        self.tokens.start + 2
    }

    pub fn is_object_like_macro(&self) -> bool {
        self.name == "define" && self.body.start == self.operand() + 1
    }
}

impl<'a> Source<'a> {
    /// `readable` is what the function of that name makes of `text`.
    pub fn new(text: &'a [u8], readable: &'a str) -> Self {
        let line_starts =
            [0].into_iter().chain(memchr::memchr_iter(b'\n', text).map(|end| end + 1)).collect();
        let tokens = lexer::tokenize(text);
        let mut source =
            Self { text, readable, tokens, directives: Vec::new(), partners: Vec::new(), line_starts };
        source.partners = source.match_brackets();
        source.directives = source.find_directives();
        source
    }

    /// Each directive, and each kind of bracket, is matched apart, so that a stray bracket does little harm.
    fn match_brackets(&self) -> Vec<Option<usize>> {
        let mut partners = vec![None; self.tokens.len()];
        let mut open: [Vec<usize>; 3] = Default::default();
        let mut outside_directive: [Vec<usize>; 3] = Default::default();
        for (index, token) in self.tokens.iter().enumerate() {
            match token.kind {
                Kind::DirectiveStart => outside_directive = std::mem::take(&mut open),
                Kind::DirectiveEnd => open = std::mem::take(&mut outside_directive),
                Kind::Punctuation => {
                    match b"([{)]}".iter().position(|&byte| byte == self.text[token.start]) {
                        Some(bracket @ 0..3) => open[bracket].push(index),
                        Some(bracket) => {
                            if let Some(opening) = open[bracket - 3].pop() {
                                (partners[opening], partners[index]) = (Some(index), Some(opening));
                            }
                        }
                        None => {}
                    }
                }
                _ => {}
            }
        }
        partners
    }

    fn find_directives(&self) -> Vec<Directive<'a>> {
        let mut directives = Vec::new();
        let mut start = 0;
        for (index, token) in self.tokens.iter().enumerate() {
            if token.kind == Kind::DirectiveStart {
                start = index;
            } else if token.kind == Kind::DirectiveEnd {
                let name = self.text(start + 1);
                let has_parameters = self.text(start + 3) == "(" && self.touch(start + 2, start + 3);
                let body = match name {
                    "define" if has_parameters => {
                        self.partner(start + 3).map_or(index, |closing| closing + 1)
                    }
                    "define" => start + 3,
                    _ => start + 2,
                };
                directives.push(Directive { name, tokens: start..index + 1, body: body.min(index)..index });
            }
        }
        directives
    }

    pub fn kind(&self, index: usize) -> Option<Kind> {
        self.tokens.get(index).map(|token| token.kind)
    }

    pub fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).and_then(|token| self.readable.get(token.start..token.end)).unwrap_or_default()
    }

    pub fn previous(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    /// Whether the tokens from `index` on read as `pattern`.
    pub fn reads(&self, index: usize, pattern: &[&str]) -> bool {
        pattern.iter().enumerate().all(|(offset, text)| self.text(index.wrapping_add(offset)) == *text)
    }

    pub fn identifiers(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let indices = self.tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Identifier);
        indices.map(|(index, _)| (index, self.text(index)))
    }

    /// An identifier that is not a keyword such as `return`.
    pub fn is_name(&self, index: usize) -> bool {
        self.kind(index) == Some(Kind::Identifier) && !KEYWORDS_BEFORE_EXPRESSIONS.contains(&self.text(index))
    }

    pub fn is_pasted(&self, index: usize) -> bool {
        self.previous(index) == "##" || self.text(index + 1) == "##"
    }

    pub fn touch(&self, left: usize, right: usize) -> bool {
        self.tokens[left].end == self.tokens[right].start
    }

    /// The bytes of some tokens, of which there must be one at least.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end
    }

    pub fn partner(&self, index: usize) -> Option<usize> {
        *self.partners.get(index)?
    }

    /// The token after `index`, or after the brackets that it opens.
    pub fn skip(&self, index: usize) -> usize {
        self.partner(index).unwrap_or(index).max(index) + 1
    }

    pub fn line(&self, index: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= self.tokens[index].start)
    }

    /// Where the token's line begins, if only blanks come before it there, or else where the token does.
    pub fn start_with_indentation(&self, index: usize) -> usize {
        let (line_start, start) = (self.line_starts[self.line(index) - 1], self.tokens[index].start);
        if is_blank(&self.text[line_start..start]) { line_start } else { start }
    }

    pub fn error(&self, index: usize, message: &str) -> SyntaxError {
        let line = self.line(index);
        let column = self.tokens[index].start - self.line_starts[line - 1] + 1;
        SyntaxError { line, column, message: message.to_owned() }
    }

    pub fn directive_around(&self, index: usize) -> Option<&Directive<'a>> {
        let next = self.directives.partition_point(|directive| directive.tokens.end <= index);
        self.directives.get(next).filter(|directive| directive.tokens.start <= index)
    }

    pub fn holds_directive(&self, tokens: &Range<usize>) -> bool {
        let next = self.directives.partition_point(|directive| directive.tokens.start < tokens.start);
        self.directives.get(next).is_some_and(|directive| directive.tokens.start < tokens.end)
    }

    /// The first token that an expression around `index` could hold: none reaches out of a macro's body.
    pub fn floor(&self, index: usize) -> usize {
        self.directive_around(index).map_or(0, |directive| directive.body.start)
    }

    /// Splits at the commas outside brackets and template arguments.
    pub fn split_arguments(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let mut arguments = Vec::new();
        let (mut start, mut index) = (tokens.start, tokens.start);
        while index < tokens.end {
            if self.text(index) == "," {
                arguments.push(start..index);
                start = index + 1;
            }
            index =
                self.template_end(index, tokens.end).map_or_else(|| self.skip(index), |closing| closing + 1);
        }
        if !tokens.is_empty() {
            arguments.push(start..tokens.end);
        }
        arguments
    }

    /// Whether the preprocessor, which heeds only parentheses, would read these tokens as several arguments.
    pub fn has_bare_comma(&self, tokens: Range<usize>) -> bool {
        let mut index = tokens.start;
        while index < tokens.end && self.text(index) != "," {
            index = if self.text(index) == "(" { self.skip(index) } else { index + 1 };
        }
        index < tokens.end
    }

    /// If `opening` is a `<` that begins template arguments rather than a comparison, the `>` that ends them.
    fn template_end(&self, opening: usize, end: usize) -> Option<usize> {
        if self.text(opening) != "<"
            || !self.is_name(opening.wrapping_sub(1))
            || self.text(opening + 1) == "<"
        {
            return None;
        }
        let (mut depth, mut index) = (0, opening);
        while index < end.min(opening + TEMPLATE_REACH) {
            match self.text(index) {
                "<" => depth += 1,
                ">" if depth == 1 => {
                    let ends_operand =
                        index + 1 == end || matches!(self.text(index + 1), "(" | "{" | "::" | ",");
                    return ends_operand.then_some(index);
                }
                ">" => depth -= 1,
                "?" | "&&" | "||" | ";" => return None,
                _ => {}
            }
            index = self.skip(index);
        }
        None
    }

    /// The `<` for a `>` that is known to end template arguments.
    pub fn template_start(&self, closing: usize) -> Option<usize> {
        let (mut depth, mut index) = (0, closing);
        for _ in 0..TEMPLATE_REACH {
            match self.text(index) {
                ">" => depth += 1,
                "<" if self.previous(index) == "<" => index -= 1,
                // Only a name takes template arguments, so this compares.
                "<" if self
                    .previous(index)
                    .starts_with(|first: char| first == ')' || first.is_ascii_digit()) => {}
                "<" if depth == 1 => return Some(index),
                "<" => depth -= 1,
                ")" | "]" | "}" => index = self.partner(index)?,
                "(" | "[" | "{" | ";" => return None,
                _ => {}
            }
            index = index.checked_sub(1)?;
        }
        None
    }
}

pub(crate) fn readable(text: &[u8]) -> Cow<'_, str> {
    str::from_utf8(text).map(Cow::Borrowed).unwrap_or_else(|_| {
        text.utf8_chunks()
            .map(|chunk| format!("{}{}", chunk.valid(), "$".repeat(chunk.invalid().len())))
            .collect()
    })
}

pub(crate) fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| matches!(byte, b' ' | b'\t'))
}
