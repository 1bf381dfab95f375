//! Finds sums of four products of bytes in vector code, for processors that have instructions for them.

use rosehip_isa::Abilities;
use rosehip_llvm::{Builder, Module, Opcode, Type, Value};

use super::dots::{constant, dot};

/// One byte of each lane of `word`, or of a scalar `word` in every lane, extended to 32 bits.
#[derive(Clone, Copy)]
struct Byte<'c> {
    word: Value<'c>,
    index: u64,
    signed: bool,
}

pub fn select(module: &Module<'_>, isa: &Abilities) {
    let is_last = |step: &Value<'_>| {
        let ty = step.ty();
        let has_word_lanes =
            ty.is_vector() && ty.length() == isa.register_lanes as u64 && ty.element().bits() == Some(32);
        step.is(Opcode::Add) && has_word_lanes && !is_partial_sum(*step)
    };
    let sums: Vec<_> =
        module.defined_functions().into_iter().flat_map(Value::instructions).filter(is_last).collect();
    sums.into_iter().for_each(|sum| rewrite(sum, isa));
}

fn is_partial_sum(value: Value<'_>) -> bool {
    value.is_instruction()
        && value.is(Opcode::Add)
        && matches!(value.users()[..], [user] if user.is(Opcode::Add) && user.block() == value.block())
}

fn rewrite(sum: Value<'_>, isa: &Abilities) {
    let (mut terms, mut pending) = (Vec::new(), sum.operands());
    while let Some(term) = pending.pop() {
        if is_partial_sum(term) { pending.extend(term.operands()) } else { terms.push((term, factors(term))) }
    }
    let dots: Vec<_> = std::iter::from_fn(|| take_dot(&mut terms)).collect();
    if dots.is_empty() {
        return;
    }
    let (builder, ty) = (Builder::before(sum), sum.ty());
    let rest = terms.into_iter().map(|(term, _)| term).reduce(|sum, term| builder.add(sum, term));
    sum.replace_with(dots.into_iter().fold(rest.unwrap_or(ty.zero()), |total, sides| {
        let [left, right] = sides.map(|side| words(&builder, side, ty));
        dot(&builder, isa, sides[0][0].signed, [left, right, total])
    }));
}

type Term<'c> = (Value<'c>, Option<[Byte<'c>; 2]>);

/// Removes four products that take each byte of one vector. The other factors are the same bytes of a second, or scalars.
fn take_dot<'c>(terms: &mut Vec<Term<'c>>) -> Option<[[Byte<'c>; 4]; 2]> {
    let products = || {
        let products = terms.iter().enumerate().filter_map(|(position, term)| Some((position, term.1?)));
        products.flat_map(|(position, [a, b])| [(position, [a, b]), (position, [b, a])])
    };
    let complete = |(_, [first, other]): (usize, [Byte<'c>; 2])| {
        let fits = |index: u64, [a, b]: [Byte<'c>; 2]| {
            let pairs_up = match other.word.ty().is_vector() {
                true => b.word == other.word && b.index == index,
                false => !b.word.ty().is_vector(),
            };
            a.word == first.word && a.index == index && a.signed == first.signed && pairs_up
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| products().find(|product| fits(index, product.1)));
        Some([a?, b?, c?, d?])
    };
    let found = products()
        .filter(|(_, [first, _])| first.index == 0 && first.word.ty().is_vector())
        .find_map(complete)?;
    let mut positions = 0..;
    terms.retain(|_| positions.next().is_some_and(|position| found.iter().all(|taken| taken.0 != position)));
    Some([0, 1].map(|side| found.map(|(_, product)| product[side])))
}

/// A vector that has these bytes in each lane.
fn words<'c>(builder: &Builder<'c>, bytes: [Byte<'c>; 4], ty: Type<'c>) -> Value<'c> {
    let (word, first) = (builder.context().i32(), bytes[0].word);
    if first.ty().is_vector() {
        return builder.resize_unsigned(first, ty);
    }
    let place = |(byte, index): (Byte<'c>, u64)| {
        let low = builder.lshr(byte.word, byte.word.ty().const_int(8 * byte.index));
        let alone = builder.and(builder.resize_unsigned(low, word), word.const_int(0xff));
        builder.shl(alone, word.const_int(8 * index))
    };
    let packed = bytes.into_iter().zip(0..).map(place).fold(word.zero(), |all, byte| builder.or(all, byte));
    let single = builder.insert_element(ty.poison(), packed, word.zero());
    builder.shuffle_vector(single, ty.poison(), &vec![Some(0); ty.length() as usize])
}

fn factors(term: Value<'_>) -> Option<[Byte<'_>; 2]> {
    let [a, b] = [0, 1].map(|side| term.is(Opcode::Mul).then(|| extended_byte(term.operand(side)))?);
    Some([a?, b?]).filter(|[a, b]| a.signed == b.signed)
}

fn extended_byte(value: Value<'_>) -> Option<Byte<'_>> {
    let (index, signed) = match value.opcode()? {
        Opcode::ShuffleVector => return extended_byte(splatted(value)?),
        opcode @ (Opcode::SExt | Opcode::ZExt) if value.operand(0).ty().scalar().bits() == Some(8) => {
            (0, opcode == Opcode::SExt)
        }
        opcode @ (Opcode::AShr | Opcode::LShr) if constant(value.operand(1)) == Some(24) => {
            (3, opcode == Opcode::AShr)
        }
        Opcode::And if constant(value.operand(1)) == Some(0xff) => (0, false),
        _ => return None,
    };
    let mut byte = Byte { word: value.operand(0), index, signed };
    while let Some(earlier) = origin(byte) {
        byte = earlier;
    }
    Some(byte)
}

/// The same byte before a shift or a truncation moved it.
fn origin(byte: Byte<'_>) -> Option<Byte<'_>> {
    let shift = || constant(byte.word.operand(1)).filter(|bits| bits % 8 == 0).map(|bits| bits / 8);
    let index = match byte.word.opcode()? {
        Opcode::Trunc => byte.index,
        Opcode::Shl => byte.index.checked_sub(shift()?)?,
        Opcode::LShr | Opcode::AShr => byte.index + shift()?,
        _ => return None,
    };
    let word = byte.word.operand(0);
    (index < 4 && 8 * (index + 1) <= word.ty().scalar().bits()?.into()).then_some(Byte {
        word,
        index,
        ..byte
    })
}

fn splatted(shuffle: Value<'_>) -> Option<Value<'_>> {
    let source = shuffle.operand(0);
    let takes_first = shuffle.shuffle_mask().iter().all(|&lane| lane == Some(0));
    (takes_first && source.is(Opcode::InsertElement) && source.operand(2).is_zero())
        .then(|| source.operand(1))
}
