//! The selectors of the video instructions, such as `a.b3210`, packed as `device-lib/ptx/video.hip` reads them.

use crate::syntax::Operand;
use crate::{Class, Instruction, Reason};

const SIGNED: u64 = 1 << 16;
const FIELD_BITS: usize = 20;

/// A field for the result and for each of the first two sources.
pub fn selectors(instruction: &Instruction, operands: &[Operand<'_>]) -> Result<u64, Reason> {
    let lanes = instruction.opcode().chars().last().and_then(|last| last.to_digit(10)).map_or(1, u64::from);
    // A comparison names only its sources' types.
    let types: Vec<_> = instruction.types().collect();
    let type_of = |place: usize| (place + types.len()).checked_sub(3).map(|index| types[index]);
    let field = |(place, operand): (usize, &Operand<'_>)| {
        let suffix = if let Operand::Name(name) = operand { name.suffix } else { None };
        let selector = match suffix {
            None if lanes == 1 => 0,
            None if place == 0 => (1 << lanes) - 1,
            None => (0..lanes).map(|lane| (lane + lanes * (place as u64 - 1)) << (4 * lane)).sum(),
            Some(suffix) => {
                parse(suffix, lanes, place == 0).ok_or_else(|| format!("'.{suffix}' is no selector here"))?
            }
        };
        let is_signed = type_of(place).is_some_and(|ty| ty.class == Class::Signed);
        Ok((selector | if is_signed { SIGNED } else { 0 }) << (FIELD_BITS * place))
    };
    operands.iter().take(3).enumerate().map(field).sum()
}

/// For one lane: its width in bytes, then its index, in four bits each. For more: a source's index for each
/// lane, or a result's mask.
fn parse(suffix: &str, lanes: u64, is_result: bool) -> Option<u64> {
    let (unit, digits) = suffix.split_at_checked(1)?;
    let bytes = [("b", 1), ("h", 2)].into_iter().find(|entry| entry.0 == unit)?.1;
    let digits: Vec<u64> =
        digits.chars().map(|digit| digit.to_digit(8).map(u64::from)).collect::<Option<_>>()?;
    let are_below = |end: u64| !digits.is_empty() && digits.iter().all(|&digit| digit < end);
    match lanes {
        1 => (digits.len() == 1 && are_below(4 / bytes)).then(|| bytes << 4 | digits[0]),
        _ if lanes * bytes != 4 => None,
        _ if is_result => are_below(lanes).then(|| digits.iter().fold(0, |mask, digit| mask | 1 << digit)),
        _ => (digits.len() as u64 == lanes && are_below(2 * lanes))
            .then(|| digits.iter().fold(0, |packed, digit| packed << 4 | digit)),
    }
}
