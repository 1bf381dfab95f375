//! Tests, with a few scalar instructions, whether an assumption about a gang's lanes holds.

use rosehip_llvm::{IntPredicate, Value};
use rosehip_vectoriser::ir::{Binary, NoWrap, Op, Predicate};
use rosehip_vectoriser::{Assumption, Regular};

use super::code::Code;
use super::lanes::Held;

/// The lowest and the highest value in a gang or row, unless they wrap round.
#[derive(Clone, Copy)]
struct Ends<'c> {
    base: Value<'c>,
    low: Value<'c>,
    high: Value<'c>,
    may_wrap: bool,
}

fn lead(&[left, right]: &[i64; 2]) -> i128 {
    i128::from(left) - i128::from(right)
}

impl<'c> Code<'c, '_> {
    pub fn holds(
        &self,
        assumption: Assumption,
        op: Op,
        operands: &[Held<'c>],
        result_per_row: bool,
    ) -> Value<'c> {
        let per_row = result_per_row
            || operands.iter().any(|held| held.shape.regular().is_some_and(|shape| shape.per_row));
        let ends: Vec<Vec<Ends<'c>>> = operands.iter().map(|held| self.ends(held, per_row)).collect();
        let mut outcome = None;
        let tests = (0..ends[0].len()).flat_map(|row| {
            let (left, right) = (ends[0][row], ends[ends.len() - 1][row]);
            match op {
                Op::Compare(predicate) => self.unanimous(
                    predicate,
                    [left, right],
                    self.extreme_lanes(operands, per_row),
                    &mut outcome,
                ),
                Op::Binary(binary, _) => self.keeps_shape(assumption, binary, left, right.low),
                _ => self
                    .in_order(left, assumption == Assumption::NoWrap { signed: true })
                    .into_iter()
                    .collect(),
            }
        });
        tests.reduce(|all, test| self.and(all, test)).unwrap_or(self.context().const_bool(true))
    }

    fn shape_of(&self, held: &Held<'c>, per_row: bool) -> Regular {
        let whole = held.shape.regular().expect("assumptions are about regular operands");
        if per_row { whole.by_rows(self.gang, held.ty) } else { whole.clone() }
    }

    /// Two operands' offsets in the lanes where the first is least and most ahead of the second.
    fn extreme_lanes(&self, operands: &[Held<'c>], per_row: bool) -> [[i64; 2]; 2] {
        let shapes = [0, 1].map(|side| self.shape_of(&operands[side], per_row));
        let offsets = (0..self.gang.lanes).map(|lane| shapes.each_ref().map(|shape| shape.offset(lane)));
        [offsets.clone().min_by_key(lead), offsets.max_by_key(lead)].map(Option::unwrap_or_default)
    }

    fn ends(&self, held: &Held<'c>, per_row: bool) -> Vec<Ends<'c>> {
        let shape = self.shape_of(held, per_row);
        let (least, most) = shape.span();
        let confined = shape.never_carries() && shape.low.count < held.ty.bits();
        let ends = |base: Value<'c>| Ends {
            base,
            low: self.plus(base, least),
            high: self.plus(base, most),
            may_wrap: shape.has_offsets() && !confined,
        };
        self.bases(held, per_row).into_iter().map(ends).collect()
    }

    fn in_order(&self, ends: Ends<'c>, signed: bool) -> Option<Value<'c>> {
        ends.may_wrap.then(|| self.compare(Predicate::AtMost { signed }, ends.low, ends.high))
    }

    fn equal(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.icmp(IntPredicate::Eq, left, right)
    }

    fn keeps_shape(
        &self,
        assumption: Assumption,
        binary: Binary,
        left: Ends<'c>,
        right: Value<'c>,
    ) -> Vec<Value<'c>> {
        let results = || [left.low, left.high].map(|end| self.integer(binary, NoWrap::default(), end, right));
        let (signed, test) = match assumption {
            Assumption::NoWrap { signed } => (signed, None),
            Assumption::NotNegative => {
                (true, Some(self.icmp(IntPredicate::Sge, left.low, right.ty().zero())))
            }
            Assumption::SameResult { signed } => {
                let [low, high] = results();
                (signed, Some(self.equal(low, high)))
            }
            Assumption::SameSpan { signed } => {
                let [low, high] = results();
                (signed, Some(self.equal(self.sub(high, low), self.sub(left.high, left.low))))
            }
            Assumption::DifferingBits { ones } => {
                let wanted = if ones { right } else { self.not(right) };
                let trailing_ones = self.and(wanted, self.not(self.plus(wanted, 1)));
                return vec![self.icmp(IntPredicate::Ule, self.xor(left.low, left.high), trailing_ones)];
            }
            Assumption::Unanimous => unreachable!("only comparisons are unanimous"),
        };
        self.in_order(left, signed).into_iter().chain(test).collect()
    }

    /// `outcome` is that of the rows before this one.
    fn unanimous(
        &self,
        predicate: Predicate,
        [left, right]: [Ends<'c>; 2],
        [least, most]: [[i64; 2]; 2],
        outcome: &mut Option<Value<'c>>,
    ) -> Vec<Value<'c>> {
        let in_lane =
            |[a, b]: [i64; 2]| self.compare(predicate, self.plus(left.base, a), self.plus(right.base, b));
        let own = in_lane(most);
        let mut tests: Vec<Value<'c>> =
            outcome.replace(own).map(|earlier| self.equal(earlier, own)).into_iter().collect();
        match predicate {
            _ if left.low == left.high && right.low == right.high => {}
            Predicate::Less { signed } | Predicate::AtMost { signed } => {
                tests.extend([left, right].into_iter().filter_map(|ends| self.in_order(ends, signed)));
                tests.push(self.equal(own, in_lane(least)));
            }
            Predicate::Equal | Predicate::NotEqual if lead(&least) == lead(&most) => {}
            Predicate::Equal | Predicate::NotEqual => {
                // Two ranges are apart if neither starts within the other.
                for (range, other) in [(left, right), (right, left)] {
                    if range.low != range.high {
                        let (distance, span) =
                            (self.sub(other.low, range.low), self.sub(range.high, range.low));
                        tests.push(self.icmp(IntPredicate::Ugt, distance, span));
                    }
                }
            }
        }
        tests
    }
}
