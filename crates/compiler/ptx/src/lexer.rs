//! Splits PTX into tokens.

use crate::{Error, Fault};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    Integer {
        bits: u64,
        unsigned: bool,
    },
    /// Written as its bits, which are kept exactly.
    Single(u32),
    Double(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name, directive or mnemonic, with all its dots.
    Word,
    Number(Constant),
    Text,
    Sign,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: u32,
}

const LONG_SIGNS: [&str; 8] = ["<<", ">>", "<=", ">=", "==", "!=", "&&", "||"];
const SIGNS: &str = "{}[]()<>,;:@!|+-*/%&^~?=";

/// Ends with a token of the kind `End`.
pub fn tokens(mut text: &str) -> Result<Vec<Token<'_>>, Error> {
    let (mut tokens, mut line) = (Vec::new(), 1u32);
    while let Some(first) = text.chars().next() {
        let fail = |reason: &str| {
            let near = text.chars().take_while(|letter| !letter.is_whitespace()).take(40).collect();
            Error { line, fault: Fault::Syntax { near, reason: reason.into() } }
        };
        let second = text[first.len_utf8()..].chars().next().unwrap_or(' ');
        let (kind, length) = match (first, second) {
            _ if first.is_whitespace() => (None, first.len_utf8()),
            ('/', '/') => (None, text.find('\n').unwrap_or(text.len())),
            ('/', '*') => (None, text[2..].find("*/").ok_or_else(|| fail("the comment has no end"))? + 4),
            ('"', _) => {
                (Some(Kind::Text), text[1..].find('"').ok_or_else(|| fail("the string has no end"))? + 2)
            }
            ('0'..='9', _) | ('.', '0'..='9') => {
                let length = number_length(text);
                (
                    Some(Kind::Number(number(&text[..length]).ok_or_else(|| fail("this is no number"))?)),
                    length,
                )
            }
            _ if is_in_word(first) || (first == '%' && is_in_word(second)) => {
                (Some(Kind::Word), word_length(text))
            }
            _ if LONG_SIGNS.iter().any(|sign| text.starts_with(sign)) => (Some(Kind::Sign), 2),
            _ if SIGNS.contains(first) => (Some(Kind::Sign), 1),
            _ => return Err(fail("this character has no meaning")),
        };
        let (own, rest) = text.split_at(length);
        tokens.extend(kind.map(|kind| Token { kind, text: own, line }));
        line = line.saturating_add(own.matches('\n').count() as u32);
        text = rest;
    }
    tokens.push(Token { kind: Kind::End, text: "", line });
    Ok(tokens)
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '$' | '.')
}

fn word_length(text: &str) -> usize {
    let mut length = 1;
    loop {
        length += text[length..].find(|letter| !is_in_word(letter)).unwrap_or(text.len() - length);
        if !text[length..].starts_with("::") {
            return length;
        }
        length += 2;
    }
}

fn number_length(text: &str) -> usize {
    let end =
        |start: usize| text[start..].find(|letter| !is_in_word(letter)).map_or(text.len(), |end| start + end);
    let length = end(0);
    let is_decimal = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_digit() || digit == b'.');
    let awaits_exponent = text[..length].strip_suffix(['e', 'E']).is_some_and(is_decimal);
    if awaits_exponent && text[length..].starts_with(['+', '-']) { end(length + 1) } else { length }
}

fn number(text: &str) -> Option<Constant> {
    let text = text.to_ascii_lowercase();
    let exact = |prefix: &str, digits: usize| {
        u64::from_str_radix(text.strip_prefix(prefix).filter(|rest| rest.len() == digits)?, 16).ok()
    };
    if let Some(bits) = exact("0f", 8) {
        return Some(Constant::Single(bits as u32));
    }
    if let Some(bits) = exact("0d", 16) {
        return Some(Constant::Double(f64::from_bits(bits)));
    }
    let digits = text.strip_suffix('u').unwrap_or(&text);
    let bits = match digits.split_at_checked(2) {
        Some(("0x", digits)) => u64::from_str_radix(digits, 16),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2),
        _ if text.contains(['.', 'e']) => return text.parse().ok().map(Constant::Double),
        _ => u64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    bits.ok().map(|bits| Constant::Integer { bits, unsigned: digits != text || bits > i64::MAX as u64 })
}

/// The tokens that are still to be read.
pub struct Cursor<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    /// The word that began the current item, which errors name.
    pub subject: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Result<Self, Error> {
        Ok(Self { tokens: tokens(text)?, next: 0, subject: "" })
    }

    pub fn peek(&self, ahead: usize) -> Token<'a> {
        self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    pub fn take(&mut self) -> Token<'a> {
        self.next += 1;
        self.tokens[(self.next - 1).min(self.tokens.len() - 1)]
    }

    pub fn accept(&mut self, text: &str) -> bool {
        let found = self.peek(0).text == text;
        self.next += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Error> {
        if self.accept(text) { Ok(()) } else { Err(self.expected(&format!("'{text}'"))) }
    }

    pub fn word(&mut self, role: &str) -> Result<&'a str, Error> {
        if self.peek(0).kind == Kind::Word { Ok(self.take().text) } else { Err(self.expected(role)) }
    }

    pub fn number(&mut self, role: &str) -> Result<u64, Error> {
        let Kind::Number(Constant::Integer { bits, .. }) = self.peek(0).kind else {
            return Err(self.expected(role));
        };
        self.take();
        Ok(bits)
    }

    /// Passes over what is left of this line.
    pub fn skip_line(&mut self, line: u32) {
        while self.peek(0).line == line && self.take().kind != Kind::End {}
    }

    pub fn skip_statement(&mut self) -> Result<(), Error> {
        self.skip_past(";")
    }

    pub fn skip_past(&mut self, sign: &str) -> Result<(), Error> {
        while self.peek(0).kind != Kind::End && self.peek(0).text != sign {
            self.take();
        }
        self.expect(sign)
    }

    pub fn expected(&self, wanted: &str) -> Error {
        match self.peek(0) {
            Token { kind: Kind::End, .. } => self.fail(&format!("expected {wanted} at the end")),
            token => self.fail(&format!("expected {wanted} before '{}'", token.text)),
        }
    }

    pub fn fail(&self, reason: &str) -> Error {
        Error {
            line: self.peek(0).line,
            fault: Fault::Syntax { near: self.subject.into(), reason: reason.into() },
        }
    }
}
