//! The grammar of a function's body. It knows no instruction.

use crate::declarations::{self, Declared, Qualifiers};
use crate::expression::{self, WARP_SIZE_NAME};
pub use crate::lexer::Constant;
use crate::lexer::{Cursor, Kind};
use crate::{Error, Place, Type};

#[derive(Clone, Debug, PartialEq)]
pub struct Item<'a> {
    pub line: u32,
    pub content: Content<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content<'a> {
    Open,
    Close,
    Label(&'a str),
    Registers(Vec<Declaration<'a>>),
    Instruction {
        guard: Option<Name<'a>>,
        mnemonic: String,
        operands: Vec<Operand<'a>>,
    },
    Variables(Vec<Declared<'a>>),
    /// The labels that `brx.idx` chooses from. The label before this names the list.
    Targets(Vec<&'a str>),
    /// Where in the source the next instructions are from.
    Origin(Place),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Declaration<'a> {
    pub name: &'a str,
    pub ty: Type,
    /// More than one in a vector.
    pub elements: u32,
    /// `r<3>` declares `r0` to `r2`.
    pub count: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name<'a> {
    pub name: &'a str,
    /// What follows a dot: an element of a vector, or some bytes of a word.
    pub suffix: Option<&'a str>,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand<'a> {
    Name(Name<'a>),
    Constant(Constant),
    /// `_`
    Sink,
    Address {
        base: Option<Name<'a>>,
        offset: i64,
    },
    /// `a+4`, of a variable.
    Displaced(Name<'a>, i64),
    /// `(a, b)`, in a call.
    List(Vec<Self>),
    /// `{a, b}`
    Vector(Vec<Self>),
    /// `d|p`
    Pair(Box<[Self; 2]>),
}

/// Braces need not match, because a scope may span several `asm` statements.
pub fn items(text: &str) -> Result<Vec<Item<'_>>, Error> {
    let (mut cursor, mut items) = (Cursor::new(text)?, Vec::new());
    while cursor.peek(0).kind != Kind::End {
        let line = cursor.peek(0).line;
        items.extend(item(&mut cursor)?.map(|content| Item { line, content }));
    }
    Ok(items)
}

/// From a function's opening brace to its closing one, without either.
pub(crate) fn body<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<Item<'a>>, Error> {
    cursor.expect("{")?;
    let (mut items, mut depth) = (Vec::new(), 0usize);
    loop {
        let line = cursor.peek(0).line;
        if cursor.peek(0).kind == Kind::End {
            return Err(cursor.expected("'}'"));
        }
        let content = item(cursor)?;
        match content {
            Some(Content::Open) => depth += 1,
            Some(Content::Close) if depth == 0 => return Ok(items),
            Some(Content::Close) => depth -= 1,
            _ => {}
        }
        items.extend(content.map(|content| Item { line, content }));
    }
}

fn item<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Content<'a>>, Error> {
    let first = cursor.peek(0);
    cursor.subject = first.text;
    for (sign, content) in [("{", Some(Content::Open)), ("}", Some(Content::Close)), (";", None)] {
        if cursor.accept(sign) {
            return Ok(content);
        }
    }
    if first.kind == Kind::Word && cursor.peek(1).text == ":" {
        cursor.take();
        cursor.take();
        return Ok(Some(Content::Label(first.text)));
    }
    if first.text.starts_with('.') { directive(cursor) } else { instruction(cursor).map(Some) }
}

/// A word, and the modifiers that follow it after spaces.
fn dotted(cursor: &mut Cursor<'_>, role: &str) -> Result<String, Error> {
    let mut words = cursor.word(role)?.to_owned();
    while cursor.peek(0).kind == Kind::Word && cursor.peek(0).text.starts_with('.') {
        words += cursor.take().text;
    }
    Ok(words)
}

fn directive<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Content<'a>>, Error> {
    let line = cursor.peek(0).line;
    // A call's own operands say all that its prototype does.
    if [".pragma", ".callprototype", ".calltargets"].into_iter().any(|name| cursor.accept(name)) {
        return cursor.skip_statement().map(|()| None);
    } else if cursor.accept(".file") {
        cursor.skip_line(line);
        return Ok(None);
    } else if cursor.accept(".loc") {
        let mut number = || cursor.number("a place in the source").map(|number| number as u32);
        let place = Place { file: Some(number()?), line: number()?, column: number()? };
        cursor.skip_line(line);
        return Ok(Some(Content::Origin(place)));
    } else if cursor.accept(".branchtargets") {
        return list(cursor, ";", |cursor| cursor.word("a label")).map(Content::Targets).map(Some);
    }
    let qualifiers = Qualifiers::read(cursor)?;
    if !qualifiers.has("reg") {
        return declarations::variables(cursor, &qualifiers).map(Content::Variables).map(Some);
    }
    let (ty, elements) = qualifiers.register_type(cursor)?;
    let declarations = list(cursor, ";", |cursor| {
        let (name, mut count) = (cursor.word("a name")?, None);
        if cursor.accept("<") {
            let Kind::Number(Constant::Integer { bits, .. }) = cursor.take().kind else {
                return Err(cursor.fail("a number of registers must follow '<'"));
            };
            count = Some(bits);
            cursor.expect(">")?;
        }
        Ok(Declaration { name, ty, elements, count })
    })?;
    Ok(Some(Content::Registers(declarations)))
}

fn instruction<'a>(cursor: &mut Cursor<'a>) -> Result<Content<'a>, Error> {
    let guard = cursor.accept("@").then(|| name(cursor)).transpose()?;
    cursor.subject = cursor.peek(0).text;
    let mnemonic = dotted(cursor, "an instruction")?;
    if crate::table::is_refused(&mnemonic) {
        // Some of these have a grammar of their own.
        return Err(Error { line: cursor.peek(0).line, fault: crate::Fault::Unsupported(mnemonic) });
    }
    let member = if mnemonic.split('.').next() == Some("call") { call_operand } else { operand };
    let operands = if cursor.accept(";") { Vec::new() } else { list(cursor, ";", member)? };
    Ok(Content::Instruction { guard, mnemonic, operands })
}

pub(crate) fn list<'a, T>(
    cursor: &mut Cursor<'a>,
    end: &str,
    member: impl Fn(&mut Cursor<'a>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut members = vec![member(cursor)?];
    while cursor.accept(",") {
        members.push(member(cursor)?);
    }
    cursor.expect(end).map(|()| members)
}

fn call_operand<'a>(cursor: &mut Cursor<'a>) -> Result<Operand<'a>, Error> {
    match cursor.accept("(") {
        true if cursor.accept(")") => Ok(Operand::List(Vec::new())),
        true => list(cursor, ")", scalar).map(Operand::List),
        false => scalar(cursor),
    }
}

fn operand<'a>(cursor: &mut Cursor<'a>) -> Result<Operand<'a>, Error> {
    if cursor.accept("{") {
        return list(cursor, "}", scalar).map(Operand::Vector);
    }
    if cursor.accept("[") {
        let base = starts_name(cursor).then(|| name(cursor)).transpose()?;
        let has_offset = base.is_none() || ["+", "-"].contains(&cursor.peek(0).text);
        let offset = if has_offset { expression::integer(cursor)? as i64 } else { 0 };
        return cursor.expect("]").map(|()| Operand::Address { base, offset });
    }
    let first = scalar(cursor)?;
    if let (&Operand::Name(name), "+" | "-") = (&first, cursor.peek(0).text) {
        return Ok(Operand::Displaced(name, expression::integer(cursor)? as i64));
    }
    Ok(if cursor.accept("|") { Operand::Pair(Box::new([first, scalar(cursor)?])) } else { first })
}

fn scalar<'a>(cursor: &mut Cursor<'a>) -> Result<Operand<'a>, Error> {
    if cursor.accept("_") {
        Ok(Operand::Sink)
    } else if starts_name(cursor) {
        name(cursor).map(Operand::Name)
    } else {
        expression::constant(cursor).map(Operand::Constant)
    }
}

fn starts_name(cursor: &Cursor<'_>) -> bool {
    let token = cursor.peek(usize::from(cursor.peek(0).text == "!"));
    token.kind == Kind::Word && token.text != WARP_SIZE_NAME
}

fn name<'a>(cursor: &mut Cursor<'a>) -> Result<Name<'a>, Error> {
    let negated = cursor.accept("!");
    let word = cursor.word("a register")?;
    let (name, suffix) = word.split_once('.').map_or((word, None), |(name, suffix)| (name, Some(suffix)));
    Ok(Name { name, suffix, negated })
}
