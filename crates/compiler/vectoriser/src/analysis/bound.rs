//! The most that an integer can be, whatever its inputs are.

use crate::ir::{Binary, Cast, Function, Op, Value, low_mask};

const MAX_DEPTH: u32 = 8;

/// Taken as unsigned. It holds in every active lane.
pub fn upper_bound(function: &Function, value: Value) -> u128 {
    bound(function, value, 0)
}

fn bound(function: &Function, value: Value, depth: u32) -> u128 {
    let (instruction, all) = (&function[value], low_mask(function[value].ty.bits()));
    let of = |operand: usize| bound(function, instruction.operands[operand], depth + 1);
    let constant = || function.as_constant(instruction.operands[1]).and_then(|own| u128::try_from(own).ok());
    let shift = || constant().filter(|&amount| amount < instruction.ty.bits().into());
    let found = match instruction.op {
        Op::Constant(bits) => Some(bits),
        _ if depth == MAX_DEPTH => None,
        Op::Copy | Op::Cast(Cast::Truncate | Cast::Extend { signed: false } | Cast::ExtendPositive) => {
            Some(of(0))
        }
        Op::Cast(Cast::Extend { signed: true }) => {
            Some(of(0)).filter(|&most| most <= low_mask(function[instruction.operands[0]].ty.bits() - 1))
        }
        Op::Select => Some(of(1).max(of(2))),
        Op::Binary(Binary::And | Binary::Min { signed: false }, _) => Some(of(0).min(of(1))),
        Op::Binary(Binary::Or | Binary::Xor, _) => {
            Some(low_mask(u128::BITS - of(0).max(of(1)).leading_zeros()))
        }
        Op::Binary(Binary::Add, _) => of(0).checked_add(of(1)),
        Op::Binary(Binary::Mul, _) => of(0).checked_mul(of(1)),
        Op::Binary(Binary::Shl, _) => shift().and_then(|amount| of(0).checked_mul(1 << amount)),
        Op::Binary(Binary::Shr { signed: false }, _) => Some(of(0) >> shift().unwrap_or(0)),
        Op::Binary(Binary::Rem { signed: false }, _) => constant().and_then(|divisor| divisor.checked_sub(1)),
        _ => None,
    };
    found.map_or(all, |found| found.min(all))
}
