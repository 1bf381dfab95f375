//! Splits a statement into lines, and a line into operands and modifiers, as `llvm-mc` does.

use crate::Reason;
use crate::constraints::Binding;
use crate::modifiers::{Modifiers, Setting};

const DEEPEST_NESTING: usize = 32;
const REGISTERS_IN_A_FILE: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum File {
    /// The registers that the compiler would give to `%N`.
    Operand(usize),
    Vector,
    Scalar,
    Accumulator,
    Vcc,
    Scc,
    M0,
    Exec,
    Null,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
    pub file: File,
    pub first: u32,
    pub words: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Register(Register),
    Integer(i64),
    Float(f64),
    /// The absent base of an address.
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operand {
    pub term: Term,
    pub negated: bool,
    pub absolute: bool,
    pub sign_extended: bool,
}

impl From<Term> for Operand {
    fn from(term: Term) -> Self {
        Self { term, negated: false, absolute: false, sign_extended: false }
    }
}

/// The lines that hold something, without comments. A semicolon starts a comment; it does not end an instruction.
pub fn lines(text: &str) -> Vec<String> {
    let mut code = String::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            code.push(' ');
        } else if letter == ';' || rest.starts_with("//") {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else {
            rest = &rest[letter.len_utf8()..];
            code.push(letter);
        }
    }
    code.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(Into::into)
        .collect()
}

pub fn mnemonic(line: &str) -> &str {
    line.split(char::is_whitespace).next().unwrap_or(line)
}

/// PTX joins the parts of a mnemonic with dots, and has braces, guards and declarations.
pub fn is_ptx(line: &str) -> bool {
    let first = mnemonic(line);
    first.starts_with(['{', '@'])
        || first.starts_with("$(")
        || first.trim_start_matches('.').contains('.')
        || ["trap", "exit", "brkpt", ".reg", ".pragma"].contains(&first)
}

pub fn physical_register(name: &str) -> Option<Register> {
    let (file, first, words) = match name {
        "vcc" => (File::Vcc, 0, 2),
        "vcc_lo" => (File::Vcc, 0, 1),
        "vcc_hi" => (File::Vcc, 1, 1),
        "exec" => (File::Exec, 0, 2),
        "exec_lo" => (File::Exec, 0, 1),
        "exec_hi" => (File::Exec, 1, 1),
        "scc" | "src_scc" => (File::Scc, 0, 1),
        "m0" => (File::M0, 0, 1),
        "null" => (File::Null, 0, 2),
        _ => {
            let (letter, numbers) = name.split_at_checked(1)?;
            let (_, file) = [("v", File::Vector), ("s", File::Scalar), ("a", File::Accumulator)]
                .into_iter()
                .find(|entry| entry.0 == letter)?;
            let range = numbers.strip_prefix('[').and_then(|range| range.strip_suffix(']'));
            let (first, last) =
                range.map_or((numbers, numbers), |range| range.split_once(':').unwrap_or((range, range)));
            let [first, last] = [first, last]
                .map(|number| number.trim().parse().ok().filter(|&number| number < REGISTERS_IN_A_FILE));
            (file, first?, u32::checked_sub(last?, first?)? + 1)
        }
    };
    Some(Register { file, first, words })
}

/// Parses what follows a mnemonic.
pub fn parse(text: &str, bindings: &[Binding]) -> Result<(Vec<Operand>, Modifiers), Reason> {
    let mut parser = Parser { rest: text, bindings, depth: 0 };
    let (mut operands, mut modifiers) = (Vec::new(), Modifiers::default());
    while !parser.rest.trim_start().is_empty() {
        let word = parser.peek_word();
        if word.starts_with(char::is_alphabetic) && !parser.starts_operand(word) {
            parser.eat(word);
            modifiers.add(word, parser.setting()?)?;
        } else if modifiers.is_empty() {
            operands.push(parser.operand()?);
        } else {
            return Err(parser.expected("a modifier"));
        }
        parser.eat(",");
    }
    Ok((operands, modifiers))
}

/// The assembler's operators, loosest first. Unlike in C, the bitwise ones bind more tightly than `+`.
const OPERATORS: [&[&str]; 3] = [&["+", "-"], &["|", "&", "^"], &["*", "/", "<<", ">>"]];

struct Parser<'a> {
    rest: &'a str,
    bindings: &'a [Binding],
    depth: usize,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).inspect(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), Reason> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("'{token}'"))) }
    }

    fn expected(&self, what: &str) -> Reason {
        match self.rest.trim() {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at '{}'", rest.replace('$', "%")),
        }
    }

    /// A name or number, with the range of a register tuple.
    fn peek_word(&self) -> &'a str {
        let text = self.rest.trim_start();
        let end =
            text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').unwrap_or(text.len());
        let is_tuple = ["v[", "s[", "a["].iter().any(|start| text.starts_with(start));
        &text[..text.find(']').filter(|_| is_tuple).map_or(end, |bracket| bracket + 1)]
    }

    fn starts_operand(&self, word: &str) -> bool {
        ["off", "neg", "abs", "sext", "lit"].contains(&word) || physical_register(word).is_some()
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T, Reason>) -> Result<T, Reason> {
        self.depth += 1;
        let result =
            if self.depth > DEEPEST_NESTING { Err("it is nested too deeply".into()) } else { parse(self) };
        self.depth -= 1;
        result
    }

    fn operand(&mut self) -> Result<Operand, Reason> {
        let function = ["neg(", "abs(", "sext(", "lit("].into_iter().find(|function| self.eat(function));
        if let Some(function) = function {
            let inner = self.nested(Self::operand)?;
            self.expect(")")?;
            return Ok(match function {
                "neg(" => Operand { negated: !inner.negated, ..inner },
                "abs(" => Operand { negated: false, absolute: true, ..inner },
                "sext(" => Operand { sign_extended: true, ..inner },
                _ => inner,
            });
        }
        if self.eat("|") {
            let term = self.term()?;
            self.expect("|")?;
            return Ok(Operand { absolute: true, ..term.into() });
        }
        // Before a number, a minus is part of it. Before anything else, it is a modifier.
        let start = self.rest;
        let number = self.expression(0);
        if number.is_ok() {
            return number.map(Operand::from);
        }
        self.rest = start;
        if !self.eat("-") {
            return number.map(Operand::from);
        }
        let inner = self.nested(Self::operand)?;
        Ok(Operand { negated: !inner.negated, ..inner })
    }

    fn expression(&mut self, level: usize) -> Result<Term, Reason> {
        let Some(operators) = OPERATORS.get(level) else { return self.term() };
        let mut left = self.expression(level + 1)?;
        while let Term::Integer(a) = left
            && let Some(&operator) = operators.iter().find(|operator| self.eat(operator))
        {
            let Term::Integer(b) = self.expression(level + 1)? else {
                return Err(format!("'{operator}' needs integers"));
            };
            left = Term::Integer(match operator {
                "+" => a.wrapping_add(b),
                "-" => a.wrapping_sub(b),
                "|" => a | b,
                "&" => a & b,
                "^" => a ^ b,
                "*" => a.wrapping_mul(b),
                "/" => a.checked_div(b).ok_or("it divides by zero")?,
                "<<" => a.wrapping_shl(b as u32),
                _ => (a as u64).wrapping_shr(b as u32) as i64,
            });
        }
        Ok(left)
    }

    fn integer(&mut self) -> Result<i64, Reason> {
        let complaint = self.expected("an integer");
        if let Term::Integer(value) = self.expression(0)? { Ok(value) } else { Err(complaint) }
    }

    fn term(&mut self) -> Result<Term, Reason> {
        if let Some(sign) = ["-", "+", "~"].into_iter().find(|sign| self.eat(sign)) {
            return match (sign, self.nested(Self::term)?) {
                ("-", Term::Integer(value)) => Ok(Term::Integer(value.wrapping_neg())),
                ("-", Term::Float(value)) => Ok(Term::Float(-value)),
                ("~", Term::Integer(value)) => Ok(Term::Integer(!value)),
                ("+", number @ (Term::Integer(_) | Term::Float(_))) => Ok(number),
                _ => Err(format!("'{sign}' needs a number")),
            };
        }
        if self.eat("(") {
            let inner = self.nested(Self::integer)?;
            return self.expect(")").map(|()| Term::Integer(inner));
        }
        if self.eat("$") {
            return self.numbered_operand();
        }
        let word = self.peek_word();
        match physical_register(word).map(Term::Register).or((word == "off").then_some(Term::Off)) {
            Some(term) => self.expect(word).map(|()| term),
            None => self.number(),
        }
    }

    /// `$N`, or `${N:c}` and `${N:n}` for a constant and its negation.
    fn numbered_operand(&mut self) -> Result<Term, Reason> {
        let is_braced = self.eat("{");
        let word = self.peek_word();
        let binding = word.parse().ok().and_then(|index: usize| self.bindings.get(index));
        let binding = *binding.ok_or_else(|| self.expected("the number of an operand"))?;
        self.expect(word)?;
        let is_negated = is_braced && !self.eat(":c") && !self.eat(":r") && self.eat(":n");
        if is_braced {
            self.expect("}")?;
        }
        match binding {
            Binding::Immediate(value) => {
                Ok(Term::Integer(if is_negated { value.wrapping_neg() } else { value }))
            }
            Binding::Register(_) if is_negated => Err(format!("operand %{word} must be a constant")),
            Binding::Register(register) => Ok(Term::Register(register)),
            Binding::Unusable(why) => Err(format!("operand %{word} {why}")),
        }
    }

    fn number(&mut self) -> Result<Term, Reason> {
        let text = self.rest.trim_start();
        let is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
        let continues = |&(at, letter): &(usize, char)| {
            let is_exponent_sign =
                "+-".contains(letter) && !is_hexadecimal && text[..at].ends_with(['e', 'E']);
            letter.is_ascii_alphanumeric() || letter == '.' || is_exponent_sign
        };
        let (word, rest) = text.split_at(text.char_indices().take_while(continues).count());
        let word = word.to_ascii_lowercase();
        let integer = |digits: &str, radix| {
            u64::from_str_radix(digits, radix).ok().map(|value| Term::Integer(value as i64))
        };
        let term = match word.split_at_checked(2) {
            _ if !word.starts_with(|first: char| first.is_ascii_digit() || first == '.') => None,
            Some(("0x", digits)) => integer(digits, 16),
            Some(("0b", digits)) => integer(digits, 2),
            _ if word.contains(['.', 'e']) => word.parse().ok().map(Term::Float),
            _ => integer(&word, if word.starts_with('0') { 8 } else { 10 }),
        };
        let term = term.ok_or_else(|| self.expected("a register or a number"))?;
        self.rest = rest;
        Ok(term)
    }

    fn setting(&mut self) -> Result<Setting, Reason> {
        if !self.eat(":") {
            return Ok(Setting::Present);
        }
        if self.eat("[") {
            let mut list = vec![self.integer()?];
            while self.eat(",") {
                list.push(self.integer()?);
            }
            return self.expect("]").map(|()| Setting::List(list));
        }
        match self.peek_word() {
            word if word.starts_with(char::is_alphabetic) => {
                self.expect(word).map(|()| Setting::Name(word.into()))
            }
            _ => self.integer().map(Setting::Number),
        }
    }
}
