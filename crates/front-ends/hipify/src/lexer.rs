//! Splits C++ into preprocessing tokens. Any bytes will do; white space and comments yield none.

use memchr::memmem::find;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Identifier,
    Number,
    /// A string, a character, or the message of an `#error`.
    Literal,
    /// What follows `#include`, with its brackets or quotes.
    HeaderName,
    /// One character, or one of `::`, `->`, `##`, `&&`, `||`, `<=` and `>=`. So `<<<` is three tokens.
    Punctuation,
    /// The `#` that begins a directive.
    DirectiveStart,
    /// The line end that closes a directive. It is empty at the end of the text.
    DirectiveEnd,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

pub(crate) const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const LONGEST_RAW_DELIMITER: usize = 16;

pub(crate) fn tokenize(text: &[u8]) -> Vec<Token> {
    let position = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let tokens = Vec::with_capacity(text.len() / 6);
    let mut lexer = Lexer { text, position, tokens, at_line_start: true, in_directive: false };
    while lexer.position < text.len() {
        lexer.step();
    }
    if lexer.in_directive {
        lexer.tokens.push(Token { kind: Kind::DirectiveEnd, start: text.len(), end: text.len() });
    }
    lexer.tokens
}

struct Lexer<'a> {
    text: &'a [u8],
    position: usize,
    tokens: Vec<Token>,
    at_line_start: bool,
    in_directive: bool,
}

impl Lexer<'_> {
    fn step(&mut self) {
        let rest = &self.text[self.position..];
        let (kind, length) = match rest {
            [b' ' | b'\t' | b'\x0b' | b'\x0c', more @ ..] => {
                (None, 1 + more.iter().take_while(|&&byte| byte == b' ').count())
            }
            [b'\n' | b'\r', ..] => (self.end_line(), line_end_length(rest)),
            [b'\\', ..] if splice_length(rest) > 0 => (None, splice_length(rest)),
            [b'/', b'/', ..] => (None, line_length(rest)),
            [b'/', b'*', body @ ..] => (None, find(body, b"*/").map_or(rest.len(), |index| index + 4)),
            [b'#', ..] if self.at_line_start => (Some(Kind::DirectiveStart), 1),
            _ => {
                let (kind, length) = self.directive_operand(rest).unwrap_or_else(|| ordinary_token(rest));
                (Some(kind), length)
            }
        };
        if let Some(kind) = kind {
            self.in_directive |= kind == Kind::DirectiveStart;
            self.at_line_start = kind == Kind::DirectiveEnd;
            self.tokens.push(Token { kind, start: self.position, end: self.position + length });
        }
        self.position += length;
    }

    fn end_line(&mut self) -> Option<Kind> {
        self.at_line_start = true;
        std::mem::take(&mut self.in_directive).then_some(Kind::DirectiveEnd)
    }

    /// The operands of `#include` and `#error` are not C++.
    fn directive_operand(&self, rest: &[u8]) -> Option<(Kind, usize)> {
        let [.., Token { kind: Kind::DirectiveStart, .. }, name] = self.tokens[..] else { return None };
        if !self.in_directive {
            return None;
        }
        let closing = match (&self.text[name.start..name.end], rest[0]) {
            (b"include" | b"include_next" | b"import", b'<') => b'>',
            (b"include" | b"include_next" | b"import", b'"') => b'"',
            (b"error" | b"warning", _) => {
                let line = &rest[..line_length(rest)];
                return Some((Kind::Literal, find(line, b"/*").unwrap_or(line.len())));
            }
            _ => return None,
        };
        let inside = rest[1..line_length(rest)].iter().position(|&byte| byte == closing)?;
        Some((Kind::HeaderName, inside + 2))
    }
}

fn ordinary_token(rest: &[u8]) -> (Kind, usize) {
    match rest {
        [b'"' | b'\'', ..] => (Kind::Literal, quoted_length(rest)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number_length(rest)),
        [first, ..] if is_word_byte(*first) => {
            let length = rest.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(rest.len());
            let is_raw_prefix = matches!(&rest[..length], b"R" | b"LR" | b"uR" | b"UR" | b"u8R");
            match is_raw_prefix.then(|| raw_string_length(&rest[length..])).flatten() {
                Some(string) => (Kind::Literal, length + string),
                None => (Kind::Identifier, length),
            }
        }
        [b':', b':', ..] | [b'-', b'>', ..] | [b'#', b'#', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => {
            (Kind::Punctuation, 2)
        }
        [b'<' | b'>', b'=', ..] => (Kind::Punctuation, 2),
        _ => (Kind::Punctuation, 1),
    }
}

fn is_word_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([true; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

fn line_end_length(rest: &[u8]) -> usize {
    match rest {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// The length of a backslash with the line end after it, or 0. Compilers allow blanks between the two.
fn splice_length(rest: &[u8]) -> usize {
    let before_end = 1 + rest[1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    match line_end_length(&rest[before_end..]) {
        0 => 0,
        end => before_end + end,
    }
}

/// Up to the first line end that is not spliced away.
fn line_length(rest: &[u8]) -> usize {
    let mut length = 0;
    while let Some(distance) = memchr::memchr3(b'\n', b'\r', b'\\', &rest[length..]) {
        length += distance;
        if rest[length] != b'\\' {
            return length;
        }
        length += splice_length(&rest[length..]).max(1);
    }
    rest.len()
}

/// A quote that is never closed, such as an apostrophe under `#if 0`, reaches to the end of its line.
fn quoted_length(rest: &[u8]) -> usize {
    let mut length = 1;
    while let Some(&byte) = rest.get(length) {
        match byte {
            b'\n' | b'\r' => break,
            b'\\' => length += splice_length(&rest[length..]).max(2),
            _ if byte == rest[0] => return length + 1,
            _ => length += 1,
        }
    }
    length.min(rest.len())
}

fn raw_string_length(rest: &[u8]) -> Option<usize> {
    let inside = rest.strip_prefix(b"\"")?;
    let delimiter =
        &inside[..inside.iter().take(LONGEST_RAW_DELIMITER + 1).position(|&byte| byte == b'(')?];
    if delimiter.iter().any(|byte| byte.is_ascii_whitespace() || matches!(byte, b')' | b'\\')) {
        return None;
    }
    let closing = [b")", delimiter, b"\""].concat();
    Some(find(rest, &closing).map_or(rest.len(), |index| index + closing.len()))
}

fn number_length(rest: &[u8]) -> usize {
    let mut length = 1;
    loop {
        length += match &rest[length..] {
            [b'e' | b'E' | b'p' | b'P', b'+' | b'-', ..] => 2,
            [b'\'', digit, ..] if digit.is_ascii_alphanumeric() => 2,
            [byte, ..] if is_word_byte(*byte) || *byte == b'.' => 1,
            _ => return length,
        };
    }
}
