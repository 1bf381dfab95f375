//! Computes the halves of a 32-by-32-bit product apart, as hashes and random-number generators use them.
//! Vectors have an instruction or two for each half, where a 64-bit product takes packing and unpacking.

use std::collections::HashMap;

use crate::analysis::shapes::Shapes;
use crate::ir::{Binary, Builder, Cast, Function, Op, Type, Value};

const MAX_DEPTH: u32 = 8;

pub fn run(function: &mut Function, shapes: &Shapes) {
    let mut known = (None, HashMap::new());
    function.rewrite(|build, value| {
        if known.0.replace(build.block) != Some(build.block) {
            known.1.clear();
        }
        let instruction = &build.function[value];
        if instruction.op == Op::Cast(Cast::Truncate)
            && instruction.ty.bits() <= 32
            && let (ty, wide) = (instruction.ty, instruction.operands[0])
            && build.ty(wide) == Type::I64
            && shapes[wide].regular().is_none()
        {
            let low = low_half(build, &mut known.1, wide, 0);
            let narrow = build.resize(low, ty, false);
            (build.function[value].op, build.function[value].operands) = (Op::Copy, vec![narrow]);
        }
        build.keep(value);
    });
}

fn low_half(build: &mut Builder, known: &mut HashMap<Value, Value>, wide: Value, depth: u32) -> Value {
    if let Some(&low) = known.get(&wide) {
        return low;
    }
    let instruction = build.function[wide].clone();
    let amount = instruction.operands.get(1).and_then(|&amount| build.function.as_constant(amount));
    let low = match (instruction.op, amount) {
        (Op::Binary(binary @ (Binary::Mul | Binary::And | Binary::Or | Binary::Xor), _), _)
            if depth < MAX_DEPTH && (binary != Binary::Mul || factors(build.function, wide).is_some()) =>
        {
            let [left, right] =
                [0, 1].map(|side| low_half(build, known, instruction.operands[side], depth + 1));
            build.binary(binary, left, right)
        }
        (Op::Binary(Binary::Shr { signed: false }, _), Some(amount @ 32..64))
            if depth < MAX_DEPTH
                && let Some(factors) = factors(build.function, instruction.operands[0]) =>
        {
            let [left, right] = factors.map(|factor| low_half(build, known, factor, depth + 1));
            let high = build.binary(Binary::MulHigh, left, right);
            build.with_constant(Binary::Shr { signed: false }, high, amount - 32)
        }
        _ => build.resize(wide, Type::I32, false),
    };
    known.insert(wide, low);
    low
}

/// The operands of a product of two unsigned 32-bit numbers.
fn factors(function: &Function, product: Value) -> Option<[Value; 2]> {
    let (Op::Binary(Binary::Mul, _), &[left, right]) = (function[product].op, &*function[product].operands)
    else {
        return None;
    };
    (fits(function, left, 0) && fits(function, right, 0)).then_some([left, right])
}

fn fits(function: &Function, value: Value, depth: u32) -> bool {
    let operands = &function[value].operands;
    let mut parts = operands.iter().map(|&operand| depth < MAX_DEPTH && fits(function, operand, depth + 1));
    match function[value].op {
        Op::Constant(bits) => bits <= u32::MAX.into(),
        Op::Cast(Cast::Extend { signed: false } | Cast::ExtendPositive) => {
            function[operands[0]].ty.bits() <= 32
        }
        Op::Binary(Binary::And, _) => parts.any(|fits| fits),
        Op::Binary(Binary::Or | Binary::Xor, _) => parts.all(|fits| fits),
        Op::Binary(Binary::Shr { signed: false }, _) => {
            matches!(function.as_constant(operands[1]), Some(32..64))
        }
        _ => false,
    }
}
