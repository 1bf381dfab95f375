//! Checks the shape rules against working each lane out.

use super::shape::{LowBits, Regular};
use super::transfer::{Assumption, Operation};
use crate::Gang;
use crate::ir::{Binary, Cast, NoWrap, Op, Predicate, Type, fold, low_mask, sign_extend};

struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0 ^ self.0 >> 29
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.next() >> 20) as usize % choices.len()]
    }

    /// Often at or near a power of two, where carries and wrapping happen.
    fn number(&mut self) -> i64 {
        let (power, near, any) =
            (1i64 << (self.next() % 64), (self.next() % 70) as i64 - 35, self.next() as i64);
        self.pick(&[
            near,
            near,
            power,
            power.wrapping_sub(1),
            power.wrapping_neg(),
            power.wrapping_add(near),
            any,
        ])
    }

    /// A shape, and lanes that have it.
    fn operand(&mut self, gang: Gang, ty: Type) -> (Regular, Vec<i128>) {
        let per_row = gang.rows() > 1 && self.pick(&[false, false, true]);
        let (step, row_step) = (self.pick(&[0, 0, 0, 1, 1, -1, 2, 4, 3]), self.pick(&[0, 1, 16, 64]));
        let span = if per_row { gang.row_lanes } else { gang.lanes };
        let offset = |lane: usize| {
            (lane % gang.row_lanes) as i64 * step + (lane % span / gang.row_lanes) as i64 * row_step
        };
        let low = LowBits::new(self.pick(&[0, 2, 5, 7, 64, 64]), self.number() as u64);
        let bases: Vec<i64> = (0..gang.rows())
            .map(|_| self.number() & !(low_mask(low.count) as i64) | low.value as i64)
            .collect();
        let lane =
            |lane: usize| sign_extend(bases[lane / span].wrapping_add(offset(lane)) as u128, ty.bits());
        (Regular::new(gang, ty, per_row, low, offset), (0..gang.lanes).map(lane).collect())
    }

    fn operation(&mut self, ty: Type) -> (Op, Type, usize) {
        use Binary::*;
        let signed = self.pick(&[false, true]);
        let binary = self.pick(&[
            Add,
            Sub,
            Mul,
            And,
            And,
            Or,
            Xor,
            Shl,
            Shr { signed },
            Div { signed },
            Rem { signed },
            Min { signed },
            Max { signed },
        ]);
        let binary = (Op::Binary(binary, NoWrap::default()), ty, 2);
        let compare = (Op::Compare(Predicate::Less { signed }), Type::BOOL, 2);
        let cast =
            if ty == Type::I64 { (Cast::Truncate, Type::I32) } else { (Cast::Extend { signed }, Type::I64) };
        self.pick(&[binary, binary, binary, binary, compare, (Op::Cast(cast.0), cast.1, 1)])
    }
}

/// What the emitted test of an assumption works out, for one gang or row.
fn holds(assumption: Assumption, op: Op, bits: u32, left: &Regular, base: i128, right: i128) -> Option<bool> {
    let ends = [left.span().0, left.span().1].map(|offset| base + i128::from(offset));
    let in_order = |signed| fold(Op::Compare(Predicate::AtMost { signed }), bits, &ends) == Some(1);
    let spread = || {
        Some(
            (fold(op, bits, &[ends[1], right])? - fold(op, bits, &[ends[0], right])?) as u128
                & low_mask(bits),
        )
    };
    Some(match assumption {
        Assumption::NoWrap { signed } => in_order(signed),
        Assumption::NotNegative => in_order(true) && sign_extend(ends[0] as u128, bits) >= 0,
        Assumption::SameResult { signed } => in_order(signed) && spread()? == 0,
        Assumption::SameSpan { signed } => in_order(signed) && spread()? == (ends[1] - ends[0]) as u128,
        Assumption::DifferingBits { ones } => {
            let wanted = if ones { right } else { !right } as u128;
            (ends[0] ^ ends[1]) as u128 & low_mask(bits) <= wanted & !wanted.wrapping_add(1) & low_mask(bits)
        }
        Assumption::Unanimous => return None,
    })
}

#[test]
fn shapes_agree_with_each_lane() {
    let mut random = Random(1);
    let mut checked = [0; 2];
    for _ in 0..100_000 {
        let gang = Gang { lanes: 16, row_lanes: random.pick(&[4, 6, 16]), tile: None };
        let ty = random.pick(&[Type::Int(8), Type::I32, Type::I32, Type::I64]);
        let (op, result_type, count) = random.operation(ty);
        let (shapes, lanes): (Vec<_>, Vec<_>) = (0..count).map(|_| random.operand(gang, ty)).unzip();
        let looks_like_mask = random.pick(&[false, true]);
        let operation =
            Operation { gang, op, operand_type: ty, result_type, operands: &shapes, looks_like_mask };
        let result =
            |lane: usize| fold(op, ty.bits(), &lanes.iter().map(|lanes| lanes[lane]).collect::<Vec<_>>());
        let (Some((shape, assumption)), Some(results)) =
            (operation.shape(), (0..gang.lanes).map(result).collect::<Option<Vec<_>>>())
        else {
            continue;
        };
        let span = if shape.per_row { gang.row_lanes } else { gang.lanes };
        let left = if shape.per_row { shapes[0].by_rows(gang, ty) } else { shapes[0].clone() };
        let passes = |assumption, first: usize| {
            holds(assumption, op, ty.bits(), &left, lanes[0][first], lanes[count - 1][first])
        };
        if assumption.is_some_and(|assumption| {
            (0..gang.lanes).step_by(span).any(|first| passes(assumption, first) != Some(true))
        }) {
            continue;
        }
        checked[usize::from(assumption.is_some())] += 1;
        for lane in 0..gang.lanes {
            let base = results[lane - lane % span];
            let wrong = (base + i128::from(shape.offset(lane)) - results[lane]) as u128
                & low_mask(result_type.bits());
            let low = LowBits::new(shape.low.count, base as u64);
            assert!(
                wrong == 0 && low == shape.low,
                "{op:?} of {lanes:?} as {shapes:?} is {results:?}, not {shape:?}"
            );
        }
    }
    assert!(checked.iter().all(|&count| count > 1000), "too few shapes were found: {checked:?}");
}
