//! Where both halves of a word go through the same arithmetic, as those of a `__half2` do, leaves them side by side.
//! Taking a vector of words apart and putting it together again costs as much as the arithmetic.

use std::collections::HashMap;

use rosehip_llvm::Opcode;
use rosehip_vectoriser::ir::{Binary, Builder, Cast, Function, Op, Type, Value};

use crate::cpu::vector::handles::{Elementwise, Handles};

/// Bounds the recursion on long chains of arithmetic.
const MOST_DEPTH: u32 = 64;

pub fn run(function: &mut Function, handles: &mut Handles<'_>) {
    let mut pairing = Pairing { handles, words: HashMap::new() };
    let mut block = None;
    function.rewrite(|build, value| {
        if block.replace(build.block) != Some(build.block) {
            pairing.words.clear();
        }
        if let Some(halves) = pairing.halves_joined_in(build.function, value)
            && pairing.common_function(build.function, halves).is_some()
        {
            let word = pairing.word_of(build, halves, 0);
            (build.function[value].op, build.function[value].operands) = (Op::Copy, vec![word]);
        }
        build.keep(value);
    });
}

struct Pairing<'a, 'c> {
    handles: &'a mut Handles<'c>,
    /// Those made so far in the current block, by their low and their high half.
    words: HashMap<[Value; 2], Value>,
}

/// The first operand of `value`, if that is made by `op`.
fn source(function: &Function, value: Value, op: Op) -> Option<Value> {
    (function[value].op == op).then(|| function[value].operands[0])
}

/// What `value` is a shift of by a constant, and that constant.
fn unshifted(function: &Function, value: Value, shift: Binary) -> Option<(Value, i128)> {
    match (function[value].op, &*function[value].operands) {
        (Op::Binary(own, _), &[word, by]) if own == shift => Some((word, function.as_constant(by)?)),
        _ => None,
    }
}

/// The integer that the low 16 bits of `value` are cut from, and the bit at which they start.
fn field(function: &Function, mut value: Value) -> (Value, i128) {
    let mut start = 0;
    loop {
        let shift = unshifted(function, value, Binary::Shr { signed: false });
        let keeps_bits =
            |&(_, by): &(Value, i128)| (0..=i128::from(function[value].ty.bits()) - 16 - start).contains(&by);
        let cut = || source(function, value, Op::Cast(Cast::Truncate)).map(|wider| (wider, 0));
        let Some((wider, by)) = shift.filter(keeps_bits).or_else(cut) else { return (value, start) };
        (value, start) = (wider, start + by);
    }
}

impl Pairing<'_, '_> {
    fn function_of(&self, function: &Function, value: Value) -> Option<&Elementwise> {
        let Op::Elementwise { handle, .. } = function[value].op else { return None };
        Some(&self.handles.functions[handle])
    }

    /// The value of type `ty` that has the same bits.
    fn before_cast(&self, function: &Function, value: Value, ty: Type) -> Option<Value> {
        let is_cast = self.function_of(function, value) == Some(&Elementwise::Cast(Opcode::BitCast));
        is_cast.then(|| function[value].operands[0]).filter(|&before| function[before].ty == ty)
    }

    fn halves_joined_in(&self, function: &Function, word: Value) -> Option<[Value; 2]> {
        let (Op::Binary(Binary::Add | Binary::Or, _), Type::I32, &[first, second]) =
            (function[word].op, function[word].ty, &*function[word].operands)
        else {
            return None;
        };
        let half = |wide: Value| {
            self.before_cast(
                function,
                source(function, wide, Op::Cast(Cast::Extend { signed: false }))?,
                Type::Half,
            )
        };
        let raised = |value: Value| unshifted(function, value, Binary::Shl).filter(|&(_, by)| by == 16);
        let in_order = |[low, high]: [Value; 2]| Some([half(low)?, half(raised(high)?.0)?]);
        in_order([first, second]).or_else(|| in_order([second, first]))
    }

    /// The integer in which these were neighbours, and the bit at which they start.
    fn origin(&self, function: &Function, halves: [Value; 2]) -> Option<(Value, i128)> {
        let [low, high] = halves.map(|half| self.before_cast(function, half, Type::Int(16)));
        let ((whole, start), next) = (field(function, low?), field(function, high?));
        (next == (whole, start + 16) && start + 32 <= function[whole].ty.bits().into())
            .then_some((whole, start))
    }

    /// What both are made by, from halves alone.
    fn common_function(&self, function: &Function, [low, high]: [Value; 2]) -> Option<(Elementwise, u32)> {
        let takes_halves = function[low].operands.iter().all(|&operand| function[operand].ty == Type::Half);
        let is_common = low != high && function[low].op == function[high].op && takes_halves;
        Some((self.function_of(function, low).filter(|_| is_common)?.clone(), function[low].op.cost()))
    }

    fn word_of(&mut self, build: &mut Builder, halves: [Value; 2], depth: u32) -> Value {
        if let Some(&word) = self.words.get(&halves) {
            return word;
        }
        if let Some((whole, start)) = self.origin(build.function, halves) {
            let shifted = build.with_constant(Binary::Shr { signed: false }, whole, start);
            return build.resize(shifted, Type::I32, false);
        }
        let narrowed = halves.map(|half| {
            let is_narrowed =
                self.function_of(build.function, half) == Some(&Elementwise::Cast(Opcode::FPTrunc));
            is_narrowed
                .then(|| build.function[half].operands[0])
                .filter(|&wide| build.function[wide].ty == Type::Float)
        });
        let (function, cost, operands) = match (self.common_function(build.function, halves), narrowed) {
            (Some((function, cost)), _) if depth < MOST_DEPTH => {
                let [low, high] = halves.map(|half| build.function[half].operands.clone());
                let words = low.into_iter().zip(high).map(|pair| self.word_of(build, pair.into(), depth + 1));
                (Elementwise::OnPairs(Box::new(function)), 2 * cost, words.collect())
            }
            (_, [Some(low), Some(high)]) if low != high => (Elementwise::Pair, 2, vec![low, high]),
            _ => (Elementwise::Pair, 2, halves.to_vec()),
        };
        let word = build.push(
            Op::Elementwise { handle: self.handles.functions.handle(function), cost },
            Type::I32,
            &operands,
        );
        self.words.insert(halves, word);
        word
    }
}
