//! Constant expressions, which have C's operators on 64 bits.

use crate::Error;
use crate::lexer::{Constant, Cursor, Kind};

pub const WARP_SIZE_NAME: &str = "WARP_SZ";
const DEEPEST: u32 = 64;

/// From the loosest to the tightest.
#[rustfmt::skip]
const LEVELS: [&[&str]; 10] = [
    &["||"], &["&&"], &["|"], &["^"], &["&"], &["==", "!="], &["<", ">", "<=", ">="], &["<<", ">>"], &["+", "-"],
    &["*", "/", "%"],
];

pub fn constant(cursor: &mut Cursor<'_>) -> Result<Constant, Error> {
    conditional(cursor, 0)
}

pub fn integer(cursor: &mut Cursor<'_>) -> Result<u64, Error> {
    let value = constant(cursor)?;
    bits_of(cursor, value)
}

fn bits_of(cursor: &Cursor<'_>, value: Constant) -> Result<u64, Error> {
    match value {
        Constant::Integer { bits, .. } => Ok(bits),
        _ => Err(cursor.fail("an integer is needed here")),
    }
}

fn signed(bits: impl Into<u64>) -> Constant {
    Constant::Integer { bits: bits.into(), unsigned: false }
}

fn conditional(cursor: &mut Cursor<'_>, depth: u32) -> Result<Constant, Error> {
    let condition = operation(cursor, 0, depth)?;
    if !cursor.accept("?") {
        return Ok(condition);
    }
    let then = conditional(cursor, depth + 1)?;
    cursor.expect(":")?;
    let otherwise = conditional(cursor, depth + 1)?;
    Ok(if bits_of(cursor, condition)? != 0 { then } else { otherwise })
}

fn operation(cursor: &mut Cursor<'_>, loosest: usize, depth: u32) -> Result<Constant, Error> {
    let mut left = unary(cursor, depth)?;
    while let Some(level) =
        (loosest..LEVELS.len()).find(|&level| LEVELS[level].contains(&cursor.peek(0).text))
    {
        let sign = cursor.take().text;
        let right = operation(cursor, level + 1, depth + 1)?;
        left = apply(sign, left, right)
            .ok_or_else(|| cursor.fail(&format!("'{sign}' cannot take these values")))?;
    }
    Ok(left)
}

fn unary(cursor: &mut Cursor<'_>, depth: u32) -> Result<Constant, Error> {
    if depth > DEEPEST {
        return Err(cursor.fail("the expression is nested too deeply"));
    }
    let token = cursor.peek(0);
    if !matches!(token.kind, Kind::Number(_))
        && !["(", "+", "-", "!", "~", WARP_SIZE_NAME].contains(&token.text)
    {
        return Err(cursor.expected("an operand"));
    }
    if let Kind::Number(value) = cursor.take().kind {
        return Ok(value);
    }
    if token.text == WARP_SIZE_NAME {
        return Ok(signed(32u8));
    }
    let mut sign = token.text;
    if sign == "(" {
        if ![".s64", ".u64"].contains(&cursor.peek(0).text) {
            let value = conditional(cursor, depth + 1)?;
            return cursor.expect(")").map(|()| value);
        }
        sign = cursor.take().text;
        cursor.expect(")")?;
    }
    Ok(match (sign, unary(cursor, depth + 1)?) {
        ("+", value) => value,
        ("-", Constant::Integer { bits, unsigned }) => {
            Constant::Integer { bits: bits.wrapping_neg(), unsigned }
        }
        ("-", Constant::Single(bits)) => Constant::Single(bits ^ 1 << 31),
        ("-", Constant::Double(value)) => Constant::Double(-value),
        ("!", value) => signed(bits_of(cursor, value)? == 0),
        ("~", value) => Constant::Integer { bits: !bits_of(cursor, value)?, unsigned: true },
        (cast, value) => Constant::Integer { bits: bits_of(cursor, value)?, unsigned: cast == ".u64" },
    })
}

fn apply(sign: &str, left: Constant, right: Constant) -> Option<Constant> {
    let ((a, a_unsigned), (b, b_unsigned)) = match (left, right) {
        (Constant::Integer { bits: a, unsigned: first }, Constant::Integer { bits: b, unsigned: second }) => {
            ((a, first), (b, second))
        }
        (Constant::Double(a), Constant::Double(b)) => {
            let results = [("+", a + b), ("-", a - b), ("*", a * b), ("/", a / b)];
            let result = results.into_iter().find(|entry| entry.0 == sign);
            return result.map(|entry| Constant::Double(entry.1)).or_else(|| compare(sign, a, b));
        }
        _ => return None,
    };
    let is_shift = matches!(sign, "<<" | ">>");
    let unsigned = a_unsigned || (b_unsigned && !is_shift);
    let [x, y] = [a, b].map(|bits| if unsigned { i128::from(bits) } else { i128::from(bits as i64) });
    let bits = match sign {
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => x.checked_div(y)? as u64,
        "%" => a.checked_rem(b)?,
        "<<" => (x << b.min(64)) as u64,
        ">>" => (x >> b.min(64)) as u64,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "&&" => return Some(signed(a != 0 && b != 0)),
        "||" => return Some(signed(a != 0 || b != 0)),
        _ => return compare(sign, x, y),
    };
    Some(Constant::Integer { bits, unsigned })
}

fn compare<T: PartialOrd>(sign: &str, a: T, b: T) -> Option<Constant> {
    let results =
        [("==", a == b), ("!=", a != b), ("<", a < b), (">", a > b), ("<=", a <= b), (">=", a >= b)];
    results.into_iter().find(|entry| entry.0 == sign).map(|entry| signed(entry.1))
}
