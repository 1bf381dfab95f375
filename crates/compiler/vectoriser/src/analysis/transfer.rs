//! The shape of an integer operation's result, from its operands' shapes.
//!
//! A regular result's base is always the operation applied to the operands' bases, so these rules only
//! have to find its offsets and low bits.

use super::shape::{LowBits, Regular};
use crate::Gang;
use crate::ir::{Binary, Cast, NoWrap, Op, Predicate, Type, fold, low_mask, sign_extend};

/// A condition under which a result is regular. It is tested on the lowest and the highest lane of
/// each operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The lanes of the first operand do not wrap round.
    NoWrap { signed: bool },
    /// They do not wrap, and none is negative.
    NotNegative,
    /// They do not wrap, and both ends give the same result.
    SameResult { signed: bool },
    /// They do not wrap, and the results at both ends are as far apart as the ends are.
    SameSpan { signed: bool },
    /// In the bits where the first operand's lanes differ, the second has only ones, or only zeros.
    DifferingBits { ones: bool },
    /// A comparison has one outcome in all lanes.
    Unanimous,
}

pub struct Operation<'a> {
    pub gang: Gang,
    pub op: Op,
    pub operand_type: Type,
    pub result_type: Type,
    /// Of a commutative operation, the one with offsets comes first.
    pub operands: &'a [Regular],
    /// The second operand was computed as `2^n - 1` often is.
    pub looks_like_mask: bool,
}

impl Operation<'_> {
    pub fn shape(&self) -> Option<(Regular, Option<Assumption>)> {
        let rows: Vec<Regular> =
            self.operands.iter().map(|a| a.by_rows(self.gang, self.operand_type)).collect();
        let by_rows = Operation { operands: &rows, ..*self };
        let whole = self.operands.iter().all(|operand| !operand.per_row).then_some(self);
        let exact = whole.and_then(Operation::exact).or_else(|| by_rows.exact());
        exact.map(|shape| (shape, None)).or_else(|| {
            let (shape, assumption) = whole.and_then(Operation::likely).or_else(|| by_rows.likely())?;
            Some((shape, Some(assumption)))
        })
    }

    fn bits(&self) -> u32 {
        self.operand_type.bits()
    }

    fn result(&self, low: LowBits, offset: impl Fn(usize) -> i64) -> Regular {
        Regular::new(self.gang, self.result_type, self.operands[0].per_row, low, offset)
    }

    /// The second operand, if it is one known number.
    fn constant(&self) -> Option<i64> {
        let right =
            self.operands.get(1).filter(|right| !right.has_offsets() && right.low.count >= self.bits())?;
        Some(sign_extend(right.low.value.into(), self.bits()) as i64)
    }

    fn shift(&self) -> Option<u32> {
        u32::try_from(self.constant()?).ok().filter(|&amount| amount < self.bits())
    }

    fn low_bits(&self) -> LowBits {
        let left = self.operands[0].low;
        let right = self.operands.get(1).map_or(left, |right| right.low);
        let both = left.count.min(right.count);
        match self.op {
            Op::Cast(_) => left,
            Op::Binary(binary, _) => match (binary, self.shift()) {
                (Binary::Add, _) => LowBits::new(both, left.value.wrapping_add(right.value)),
                (Binary::Sub, _) => LowBits::new(both, left.value.wrapping_sub(right.value)),
                (Binary::Mul, _) => {
                    let count = (left.count + right.zeros()).min(right.count + left.zeros());
                    LowBits::new(count, left.value.wrapping_mul(right.value))
                }
                (Binary::And, _) => {
                    let cleared =
                        (!right.value & low_mask(right.count) as u64).unbounded_shr(both).trailing_ones();
                    LowBits::new((both + cleared).max(left.zeros()), left.value & right.value)
                }
                (Binary::Or, _) => LowBits::new(both, left.value | right.value),
                (Binary::Xor, _) => LowBits::new(both, left.value ^ right.value),
                (Binary::Shl, Some(amount)) => LowBits::new(left.count + amount, left.value << amount),
                (Binary::Shl, None) => LowBits::new(left.zeros(), 0),
                (Binary::Shr { .. }, Some(amount)) => {
                    LowBits::new(left.count.saturating_sub(amount), left.value >> amount)
                }
                (Binary::Min { .. } | Binary::Max { .. }, _) => left.join(right),
                _ => LowBits::default(),
            },
            _ => LowBits::default(),
        }
    }

    fn folded(&self) -> Option<Regular> {
        if !self.operands.iter().all(|operand| operand.is_constant(self.operand_type)) {
            return None;
        }
        let lanes = if self.operands.iter().any(Regular::has_offsets) { self.gang.lanes } else { 1 };
        let values = (0..lanes).map(|lane| {
            let operands: Vec<i128> =
                self.operands.iter().map(|operand| operand.low_part(lane).into()).collect();
            fold(self.op, self.bits(), &operands)
        });
        let values: Vec<i128> = values.collect::<Option<_>>()?;
        Some(Regular::constant(self.gang, self.result_type, |lane| values[lane % lanes] as i64))
    }

    fn exact(&self) -> Option<Regular> {
        if let Some(constant) = self.folded() {
            return Some(constant);
        }
        let (left, low) = (&self.operands[0], self.low_bits());
        if !self.operands.iter().any(Regular::has_offsets) {
            return Some(self.result(low, |_| 0));
        }
        let scaled = |factor: i64| Some(self.result(low, |lane| left.offset(lane).wrapping_mul(factor)));
        // The unknown high bits are the same in every lane, so only the low parts make the offsets.
        let on_low_parts = |apply: &dyn Fn(i64) -> i64| {
            Some(self.result(low, |lane| apply(left.low_part(lane)).wrapping_sub(apply(left.low_part(0)))))
        };
        if let Op::Compare(predicate) = self.op {
            let move_together = matches!(predicate, Predicate::Equal | Predicate::NotEqual)
                && (0..self.gang.lanes).all(|lane| left.offset(lane) == self.operands[1].offset(lane));
            return (move_together || self.low_parts_agree()).then(|| self.result(low, |_| 0));
        }
        let Op::Binary(binary, _) = self.op else {
            let keeps_offsets =
                self.op == Op::Cast(Cast::Truncate) || matches!(self.op, Op::Cast(_)) && self.is_confined();
            return scaled(1).filter(|_| keeps_offsets);
        };
        let right = &self.operands[1];
        let known = low_mask(left.low.count) as i64;
        let right_low =
            (!right.has_offsets() && right.low.count >= left.low.count).then_some(right.low.value as i64);
        match (binary, self.constant()) {
            (Binary::Add, _) => {
                Some(self.result(low, |lane| left.offset(lane).wrapping_add(right.offset(lane))))
            }
            (Binary::Sub, _) => {
                Some(self.result(low, |lane| left.offset(lane).wrapping_sub(right.offset(lane))))
            }
            (Binary::Mul, Some(factor)) => scaled(factor),
            (Binary::Shl, _) => scaled(1 << self.shift()?),
            (Binary::Xor, Some(-1)) => scaled(-1),
            (Binary::And, Some(mask)) if mask & !known == 0 => on_low_parts(&|part| part & mask),
            // All the bits above the known ones pass, and so does any carry into them.
            (Binary::And, Some(mask)) if mask | known == -1 => on_low_parts(&|part| part & mask),
            (Binary::And, _) if self.is_confined() => {
                right_low.and_then(|mask| on_low_parts(&|part| part & mask))
            }
            (Binary::Or, _) if self.is_confined() => {
                right_low.and_then(|mask| on_low_parts(&|part| part | mask))
            }
            (Binary::Xor, _) if self.is_confined() => {
                right_low.and_then(|mask| on_low_parts(&|part| part ^ mask))
            }
            (Binary::Shr { .. }, _) if self.is_confined() => {
                self.shift().and_then(|amount| on_low_parts(&|part| part >> amount))
            }
            _ => None,
        }
    }

    /// Where a comparison's high bits are equal, its known low bits give one outcome in all lanes.
    fn low_parts_agree(&self) -> bool {
        let Some(side) = self.operands.iter().position(Regular::has_offsets) else { return false };
        let (own, other) = (&self.operands[side], &self.operands[1 - side]);
        let outcome = |lane: usize| {
            let mut parts = [(u128::from(other.low.value) & low_mask(own.low.count)) as i128; 2];
            parts[side] = own.low_part(lane).into();
            fold(self.op, self.bits(), &parts)
        };
        own.never_carries()
            && own.low.count < self.bits()
            && !other.has_offsets()
            && other.low.count >= own.low.count
            && (1..self.gang.lanes).all(|lane| outcome(lane) == outcome(0))
    }

    /// The first operand's lanes differ only in known low bits, below the sign.
    fn is_confined(&self) -> bool {
        self.operands[0].never_carries() && self.operands[0].low.count < self.bits()
    }

    fn likely(&self) -> Option<(Regular, Assumption)> {
        let left = &self.operands[0];
        let width = |operand: &Regular| i128::from(operand.span().1) - i128::from(operand.span().0);
        if self.bits() < 8 || self.operands.iter().any(|operand| width(operand) >= 1 << (self.bits() - 2)) {
            return None;
        }
        let low = self.low_bits();
        let (uniform, kept) = (self.result(low, |_| 0), self.result(low, |lane| left.offset(lane)));
        let binary = match self.op {
            Op::Cast(cast) => {
                return Some((kept, Assumption::NoWrap { signed: cast != Cast::Extend { signed: false } }));
            }
            Op::Compare(predicate) => return self.likely_unanimous(predicate),
            Op::Binary(binary, _) if !self.operands[1].has_offsets() => binary,
            _ => return None,
        };
        // Lanes would straddle a multiple of a small period too often.
        let roomy = |period: Option<i128>| period.is_none_or(|period| period > 2 * width(left));
        let constant = self.constant().map(i128::from);
        let lowest_bit = |number: i128| 1i128 << number.trailing_zeros().min(self.bits());
        if let Some(shape) = self.as_if_unsigned(binary) {
            return Some((shape, Assumption::NotNegative));
        }
        match (binary, self.shift()) {
            (Binary::Div { signed }, _) if roomy(constant) => {
                Some((uniform, Assumption::SameResult { signed }))
            }
            (Binary::Rem { signed }, _) if roomy(constant) => Some((kept, Assumption::SameSpan { signed })),
            (Binary::Shr { signed }, Some(amount)) if amount <= left.low.count => {
                let offset = |lane| (left.low_part(lane) >> amount) - (left.low_part(0) >> amount);
                Some((self.result(low, offset), Assumption::NoWrap { signed }))
            }
            (Binary::Shr { signed }, amount) if roomy(amount.map(|amount| 1 << amount)) => {
                Some((uniform, Assumption::SameResult { signed }))
            }
            (Binary::Min { signed } | Binary::Max { signed }, _) if !left.is_constant(self.operand_type) => {
                Some((
                    self.result(LowBits::default(), |lane| left.offset(lane)),
                    Assumption::SameSpan { signed },
                ))
            }
            (Binary::And, _) if constant.map_or(self.looks_like_mask, |mask| mask & 1 == 1) => {
                roomy(constant.map(|mask| lowest_bit(!mask)))
                    .then_some((kept, Assumption::DifferingBits { ones: true }))
            }
            (Binary::And | Binary::Or | Binary::Xor, _) if roomy(constant.map(lowest_bit)) => Some((
                if binary == Binary::And { uniform } else { kept },
                Assumption::DifferingBits { ones: false },
            )),
            _ => None,
        }
    }

    /// The shape of `i / 32` or `i % 8`, for an `int` that is not negative.
    fn as_if_unsigned(&self, binary: Binary) -> Option<Regular> {
        let divisor = self.constant().filter(|&divisor| divisor > 0 && divisor.count_ones() == 1)?;
        let (binary, right) = match binary {
            Binary::Div { signed: true } => (Binary::Shr { signed: false }, divisor.ilog2().into()),
            Binary::Rem { signed: true } => (Binary::And, divisor as u64 - 1),
            _ => return None,
        };
        let left = &self.operands[0];
        let right = Regular::new(self.gang, self.operand_type, left.per_row, LowBits::new(64, right), |_| 0);
        let op = Op::Binary(binary, NoWrap::default());
        let unsigned = Operation { op, operands: &[left.clone(), right], ..*self };
        unsigned.exact().or_else(|| match unsigned.likely()? {
            (shape, Assumption::NoWrap { .. }) => Some(shape),
            _ => None,
        })
    }

    /// Bounds checks cut through one gang of many. A test that singles out a lane or a row of every
    /// gang is no such check.
    fn likely_unanimous(&self, predicate: Predicate) -> Option<(Regular, Assumption)> {
        let numbers_lanes = |operand: &Regular| operand.has_offsets() && operand.low.count >= self.bits();
        let singles_out = matches!(predicate, Predicate::Equal | Predicate::NotEqual)
            && (self.operands.iter().any(numbers_lanes) || self.operands.iter().all(Regular::has_offsets));
        (!singles_out).then_some((Regular::UNIFORM, Assumption::Unanimous))
    }
}
