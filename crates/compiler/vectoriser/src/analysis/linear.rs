//! An integer as a sum of multiples of other values.

use std::collections::BTreeMap;

use crate::ir::{Binary, Builder, Function, Op, Type, Value};

/// Bounds the work on long chains of arithmetic.
const MAX_STEPS: usize = 64;

/// The arithmetic wraps at the width of the value's type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub terms: BTreeMap<Value, i64>,
    pub constant: i64,
}

impl Linear {
    /// Looks inside only the values for which `opens` holds.
    pub fn of(function: &Function, value: Value, opens: impl Fn(Value) -> bool) -> Self {
        let mut sum = Self::default();
        let mut pending = vec![(value, 1i64)];
        let mut steps = 0..MAX_STEPS;
        while let Some((value, factor)) = pending.pop() {
            if let Some(constant) = function.as_constant(value) {
                sum.constant = sum.constant.wrapping_add(factor.wrapping_mul(constant as i64));
                continue;
            }
            match parts(function, value).filter(|_| opens(value) && steps.next().is_some()) {
                Some(parts) => {
                    pending.extend(parts.into_iter().map(|(part, by)| (part, factor.wrapping_mul(by))))
                }
                None => {
                    let total = sum.terms.entry(value).or_default();
                    *total = total.wrapping_add(factor);
                }
            }
        }
        sum.terms.retain(|_, factor| *factor != 0);
        sum
    }
}

fn parts(function: &Function, value: Value) -> Option<Vec<(Value, i64)>> {
    let instruction = &function[value];
    let (Op::Binary(binary, _), &[left, right]) = (instruction.op, &*instruction.operands) else {
        return None;
    };
    match (binary, function.as_constant(right)) {
        (Binary::Add, _) => Some(vec![(left, 1), (right, 1)]),
        (Binary::Sub, _) => Some(vec![(left, 1), (right, -1)]),
        (Binary::Mul, Some(factor)) => Some(vec![(left, factor as i64)]),
        (Binary::Shl, Some(amount @ 0..31)) => Some(vec![(left, 1 << amount)]),
        _ => None,
    }
}

/// Computes a sum of multiples, in the order given.
pub fn add_up(
    build: &mut Builder,
    ty: Type,
    terms: impl IntoIterator<Item = (Value, i64)>,
    constant: i64,
) -> Value {
    let start = build.function.constant(ty, constant.into());
    terms.into_iter().fold(start, |sum, (term, factor)| {
        let term = build.resize(term, ty, true);
        let product = build.with_constant(Binary::Mul, term, factor.into());
        build.binary(Binary::Add, sum, product)
    })
}
