//! Integer operations on constants.

use super::{Binary, Cast, Op, Predicate};

pub fn low_mask(bits: u32) -> u128 {
    u128::MAX.checked_shr(128 - bits.min(128)).unwrap_or(0)
}

pub fn sign_extend(value: u128, bits: u32) -> i128 {
    (value << (128 - bits)) as i128 >> (128 - bits)
}

/// Applies `op` to operands of `bits` bits, or gives `None` if it is no integer operation or C++ leaves
/// the result open. The caller truncates the result to its type.
pub fn fold(op: Op, bits: u32, operands: &[i128]) -> Option<i128> {
    if bits > 64 {
        return None;
    }
    let read = |position: usize, signed: bool| {
        let value = operands[position] as u128;
        if signed { sign_extend(value, bits) } else { (value & low_mask(bits)) as i128 }
    };
    let amount = || u32::try_from(read(1, false)).ok().filter(|&amount| amount < bits);
    Some(match op {
        Op::Binary(binary, _) => match binary {
            Binary::Add => operands[0].wrapping_add(operands[1]),
            Binary::Sub => operands[0].wrapping_sub(operands[1]),
            Binary::Mul => operands[0].wrapping_mul(operands[1]),
            Binary::MulHigh => ((read(0, false) as u128 * read(1, false) as u128) >> bits) as i128,
            Binary::Div { signed } => read(0, signed).checked_div(read(1, signed))?,
            Binary::Rem { signed } => read(0, signed).checked_rem(read(1, signed))?,
            Binary::And => operands[0] & operands[1],
            Binary::Or => operands[0] | operands[1],
            Binary::Xor => operands[0] ^ operands[1],
            Binary::Shl => operands[0] << amount()?,
            Binary::Shr { signed } => read(0, signed) >> amount()?,
            Binary::Min { signed } => read(0, signed).min(read(1, signed)),
            Binary::Max { signed } => read(0, signed).max(read(1, signed)),
        },
        Op::Compare(predicate) => i128::from(match predicate {
            Predicate::Equal => read(0, false) == read(1, false),
            Predicate::NotEqual => read(0, false) != read(1, false),
            Predicate::Less { signed } => read(0, signed) < read(1, signed),
            Predicate::AtMost { signed } => read(0, signed) <= read(1, signed),
        }),
        Op::Cast(cast) => read(0, cast != Cast::Extend { signed: false }),
        Op::Select => operands[if operands[0] & 1 == 1 { 1 } else { 2 }],
        _ => return None,
    })
}
