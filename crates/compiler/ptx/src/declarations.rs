//! The grammar of variables and their first values.

use crate::lexer::{Constant, Cursor, Kind};
use crate::operands::bits_as;
use crate::syntax::list;
use crate::{Error, Symbol, Type, expression};

const MOST_BYTES: u64 = 1 << 40;
const MOST_ALIGNMENT: u64 = 1 << 16;
/// Each row of an array may be filled up with zeros, so a short text could ask for any number.
const MOST_STATED_BYTES: u64 = 1 << 30;
const MOST_DIMENSIONS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Global,
    Constant,
    Shared,
    Local,
    Parameter,
}

impl Space {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "global" => Self::Global,
            "const" => Self::Constant,
            "shared" => Self::Shared,
            "local" => Self::Local,
            "param" => Self::Parameter,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    Own,
    Visible,
    Weak,
    /// Only declared.
    Extern,
}

/// `S` says what an address is of: first a name, then a [`Symbol`].
#[derive(Clone, Debug, PartialEq)]
pub struct Variable<S = Symbol> {
    pub name: String,
    pub space: Space,
    pub linkage: Linkage,
    pub is_managed: bool,
    /// Its type, unless it is an array or a vector.
    pub scalar: Option<Type>,
    pub bytes: u64,
    pub alignment: u32,
    /// Its first bytes. The others are zero.
    pub contents: Vec<u8>,
    /// Where in the contents an address lies, what it is of, and its offset from that.
    pub addresses: Vec<(usize, S, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Declared<'a> {
    pub name: &'a str,
    pub line: u32,
    pub variable: Variable<&'a str>,
}

/// The words with dots that start a declaration.
pub(crate) struct Qualifiers<'a> {
    words: Vec<&'a str>,
    alignment: u64,
}

impl<'a> Qualifiers<'a> {
    pub fn read(cursor: &mut Cursor<'a>) -> Result<Self, Error> {
        let mut own = Self { words: Vec::new(), alignment: 1 };
        while cursor.peek(0).kind == Kind::Word && cursor.peek(0).text.starts_with('.') {
            own.words.extend(cursor.take().text.split('.').skip(1));
            if own.words.pop_if(|word| *word == "align").is_some() {
                let bytes = cursor.number("an alignment")?;
                if !bytes.is_power_of_two() || bytes > MOST_ALIGNMENT {
                    return Err(cursor.fail(&format!("{bytes} is no alignment")));
                }
                // After `.ptr` it is that of what the parameter points to.
                own.alignment = if own.has("ptr") { own.alignment } else { bytes };
            } else if own.words.pop_if(|word| *word == "attribute").is_some() {
                cursor.expect("(")?;
                cursor.expect(".managed")?;
                cursor.expect(")")?;
                own.words.push("managed");
            }
        }
        let is_known = |word: &str| {
            let others = ["visible", "extern", "weak", "common", "managed", "ptr", "reg", "entry", "func"];
            others.contains(&word)
                || ["v2", "v4"].contains(&word)
                || Space::named(word).is_some()
                || Type::named(word).is_some()
        };
        match own.words.iter().find(|word| !is_known(word)) {
            Some(word) => Err(cursor.fail(&format!("'.{word}' is not supported here"))),
            None if own.words.is_empty() => Err(cursor.expected("a directive")),
            None => Ok(own),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    pub fn linkage(&self) -> Linkage {
        let kinds = [
            ("extern", Linkage::Extern),
            ("weak", Linkage::Weak),
            ("common", Linkage::Weak),
            ("visible", Linkage::Visible),
        ];
        kinds.into_iter().find(|kind| self.has(kind.0)).map_or(Linkage::Own, |kind| kind.1)
    }

    /// With the number of elements.
    pub fn register_type(&self, cursor: &Cursor<'_>) -> Result<(Type, u32), Error> {
        let ty = self.words.iter().find_map(|word| Type::named(word));
        let ty = ty.filter(|ty| ty.bits >= 8 || (ty.name == "pred" && self.has("reg")));
        let elements =
            [("v2", 2), ("v4", 4)].into_iter().find(|entry| self.has(entry.0)).map_or(1, |entry| entry.1);
        Ok((ty.ok_or_else(|| cursor.expected("a type"))?, elements))
    }
}

pub(crate) fn variables<'a>(
    cursor: &mut Cursor<'a>,
    qualifiers: &Qualifiers<'_>,
) -> Result<Vec<Declared<'a>>, Error> {
    list(cursor, ";", |cursor| variable(cursor, qualifiers))
}

pub(crate) fn identifier<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str, Error> {
    if cursor.peek(0).text.contains(['.', ':']) {
        return Err(cursor.expected("a name"));
    }
    cursor.subject = cursor.word("a name")?;
    Ok(cursor.subject)
}

pub(crate) fn variable<'a>(
    cursor: &mut Cursor<'a>,
    qualifiers: &Qualifiers<'_>,
) -> Result<Declared<'a>, Error> {
    let space = qualifiers.words.iter().find_map(|word| Space::named(word));
    let space = space.ok_or_else(|| cursor.expected("a state space"))?;
    let ((ty, elements), line) = (qualifiers.register_type(cursor)?, cursor.peek(0).line);
    let (name, mut lengths, mut is_open) = (identifier(cursor)?, Vec::new(), false);
    while lengths.len() < MOST_DIMENSIONS && cursor.accept("[") {
        let is_unstated = lengths.is_empty() && cursor.peek(0).text == "]";
        is_open |= is_unstated;
        lengths.push(if is_unstated { 1 } else { expression::integer(cursor)? });
        cursor.expect("]")?;
    }
    lengths.extend((elements > 1).then_some(u64::from(elements)));
    let within = |bytes: u64, &length: &u64| bytes.checked_mul(length).filter(|&bytes| bytes <= MOST_BYTES);
    let bytes = lengths.iter().rev().try_fold(u64::from(ty.bits / 8), within);
    let bytes = bytes.ok_or_else(|| cursor.fail("no memory could hold it"))?;
    let mut variable = Variable {
        name: name.into(),
        space,
        linkage: qualifiers.linkage(),
        is_managed: qualifiers.has("managed") && space == Space::Global,
        scalar: lengths.is_empty().then_some(ty),
        bytes,
        alignment: (qualifiers.alignment as u32).max(ty.bits / 8 * elements),
        contents: Vec::new(),
        addresses: Vec::new(),
    };
    if cursor.accept("=") {
        if !matches!(space, Space::Global | Space::Constant) || variable.linkage == Linkage::Extern {
            return Err(cursor.fail("only the definition of a global or constant variable can have a value"));
        }
        lengths.iter_mut().take(is_open.into()).for_each(|length| *length = u64::MAX);
        variable.read_value(cursor, ty, &lengths)?;
    }
    if is_open {
        variable.bytes = (variable.contents.len() as u64).next_multiple_of(bytes.max(1));
    }
    let is_cut_short = variable.addresses.last().is_some_and(|last| last.0 + 8 > variable.contents.len());
    if is_cut_short { Err(cursor.fail(PARTIAL_ADDRESS)) } else { Ok(Declared { name, line, variable }) }
}

const PARTIAL_ADDRESS: &str = "only whole addresses, of 64 bits, are supported in a variable's value";

impl<'a> Variable<&'a str> {
    /// `lengths` are those of the array's dimensions, the outermost first.
    fn read_value(&mut self, cursor: &mut Cursor<'a>, ty: Type, lengths: &[u64]) -> Result<(), Error> {
        let Some((&length, inner)) = lengths.split_first() else { return self.read_element(cursor, ty) };
        let stride = inner.iter().rev().fold(u64::from(ty.bits / 8), |bytes, length| bytes * length);
        let mut start = self.contents.len() as u64;
        cursor.expect("{")?;
        for _ in 0..length {
            if start > MOST_STATED_BYTES {
                return Err(cursor.fail("its value is too long"));
            }
            self.contents.resize(start as usize, 0);
            self.read_value(cursor, ty, inner)?;
            start += stride;
            if !cursor.accept(",") {
                return cursor.expect("}");
            }
        }
        Err(cursor.fail("it has more values than elements"))
    }

    fn read_element(&mut self, cursor: &mut Cursor<'a>, ty: Type) -> Result<(), Error> {
        let at = self.contents.len();
        self.contents.resize(at + ty.bits as usize / 8, 0);
        let unfinished = self.addresses.last().copied().filter(|last| at < last.0 + 8);
        // `0xff00(x)` is the second byte of an address. Packed structures have all eight in a row.
        if let (Kind::Number(Constant::Integer { bits: mask, .. }), "(") =
            (cursor.peek(0).kind, cursor.peek(1).text)
        {
            (0..2).for_each(|_| _ = cursor.take());
            let (name, offset) = address(cursor)?;
            let whole = unfinished.unwrap_or((at, name, offset));
            if ty.bits != 8 || mask != 0xff << (8 * (at - whole.0)) || (whole.1, whole.2) != (name, offset) {
                return Err(cursor.fail(PARTIAL_ADDRESS));
            }
            self.addresses.extend(unfinished.is_none().then_some(whole));
            return cursor.expect(")");
        }
        let is_address =
            cursor.peek(0).kind == Kind::Word && cursor.peek(0).text != expression::WARP_SIZE_NAME;
        if unfinished.is_some() || (is_address && ty.bits != 64) {
            return Err(cursor.fail(PARTIAL_ADDRESS));
        } else if is_address {
            let (name, offset) = address(cursor)?;
            self.addresses.push((at, name, offset));
            return Ok(());
        }
        let bits = bits_as(expression::constant(cursor)?, ty).map_err(|reason| cursor.fail(&reason))?;
        self.contents[at..].iter_mut().zip(bits.to_le_bytes()).for_each(|(place, byte)| *place = byte);
        Ok(())
    }
}

/// `x+4` or `generic(x)+4`, which are the same here.
fn address<'a>(cursor: &mut Cursor<'a>) -> Result<(&'a str, i64), Error> {
    let mut name = cursor.word("a name")?;
    if name == "generic" && cursor.accept("(") {
        name = cursor.word("a name")?;
        cursor.expect(")")?;
    }
    let has_offset = ["+", "-"].contains(&cursor.peek(0).text);
    Ok((name, if has_offset { expression::integer(cursor)? as i64 } else { 0 }))
}
