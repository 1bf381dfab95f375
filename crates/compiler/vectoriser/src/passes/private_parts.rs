//! Accesses part of a private array's word through the whole word. The lanes' words lie side by side, so that is
//! a vector load and store, where the parts alone would be stored a lane at a time.

use crate::Gang;
use crate::analysis::shapes::Shapes;
use crate::ir::{Access, Binary, Builder, Function, Op, Space, Type, Value};

pub fn run(function: &mut Function, shapes: &Shapes, gang: Gang) {
    function.rewrite(|build, value| match word_type(build.function, shapes, gang, value) {
        Some(word) => through_word(build, value, word),
        None => build.keep(value),
    });
}

fn word_type(function: &Function, shapes: &Shapes, gang: Gang, value: Value) -> Option<Type> {
    let (Op::Load(access) | Op::Store(access)) = function[value].op else { return None };
    let (shape, part) = (shapes[function[value].operands[0]].exact()?, function.accessed_type(value));
    let is_part = |word: &Type| {
        let follows = |lane: usize| shape.offset(lane) == (lane as u32 * word.bytes()).into();
        matches!(part, Type::Int(8 | 16 | 32)) && part.bits() < word.bits() && (0..gang.lanes).all(follows)
    };
    let is_plain = access.space == Space::Private && !access.volatile && access.alignment >= part.bytes();
    [Type::Int(16), Type::I32, Type::I64]
        .into_iter()
        .find(is_part)
        .filter(|_| is_plain && shape.has_offsets())
}

fn through_word(build: &mut Builder, value: Value, word: Type) {
    let (original, part) = (build.function[value].clone(), build.function.accessed_type(value));
    let access = Access { space: Space::Private, alignment: word.bytes(), scale: 0, volatile: false };
    // Going by the first lane keeps the shift uniform.
    let lane = build.function.floating(Op::Lane, Type::I32);
    let lane = build.resize(lane, Type::I64, true);
    let column = build.with_constant(Binary::Mul, lane, word.bytes().into());
    let first = build.binary(Binary::Sub, original.operands[0], column);
    let within = build.with_constant(Binary::And, first, (word.bytes() - 1).into());
    let address = build.binary(Binary::Sub, original.operands[0], within);
    let within = build.resize(within, word, false);
    let shift = build.with_constant(Binary::Shl, within, 3);
    let old = build.push(Op::Load(access), word, &[address, original.operands[1]]);
    if let Op::Load(_) = original.op {
        let shifted = build.binary(Binary::Shr { signed: false }, old, shift);
        let loaded = build.resize(shifted, part, false);
        (build.function[value].op, build.function[value].operands) = (Op::Copy, vec![loaded]);
        return build.keep(value);
    }
    let [ones, new] = [build.function.constant(part, -1), original.operands[2]].map(|bits| {
        let wide = build.resize(bits, word, false);
        build.binary(Binary::Shl, wide, shift)
    });
    let others = build.not(ones);
    let kept = build.binary(Binary::And, old, others);
    let merged = build.binary(Binary::Or, kept, new);
    build.push(Op::Store(access), Type::Void, &[address, original.operands[1], merged]);
}
