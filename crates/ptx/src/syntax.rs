//! The grammar of a function's body. It knows no instruction.

use crate::expression::{self, WARP_SIZE_NAME};
pub use crate::lexer::Constant;
use crate::lexer::{Cursor, Kind};
use crate::{Error, Type};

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
    Instruction { guard: Option<Name<'a>>, mnemonic: String, operands: Vec<Operand<'a>> },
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
    let words = dotted(cursor, "a directive")?;
    let (elements, ty) = match *words.split('.').skip(1).collect::<Vec<_>>() {
        ["pragma"] => {
            while cursor.peek(0).kind == Kind::Text || cursor.peek(0).text == "," {
                cursor.take();
            }
            return cursor.expect(";").map(|()| None);
        }
        ["loc" | "file"] => {
            while cursor.peek(0).line == line && cursor.take().kind != Kind::End {}
            return Ok(None);
        }
        ["reg", ty] => (1, ty),
        ["reg", "v2", ty] => (2, ty),
        ["reg", "v4", ty] => (4, ty),
        ["reg", ..] => return Err(cursor.expected("a type")),
        _ => return Err(cursor.fail("this directive is not supported; only registers can be declared")),
    };
    let ty = Type::named(ty).filter(|ty| ty.name == "pred" || ty.bits >= 8);
    let ty = ty.ok_or_else(|| cursor.fail(&format!("'{words}' names no type of register")))?;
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
    let operands = if cursor.accept(";") { Vec::new() } else { list(cursor, ";", operand)? };
    Ok(Content::Instruction { guard, mnemonic, operands })
}

fn list<'a, T>(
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
