//! The dot product of each lane's four bytes, by what instructions the processor has.

use rosehip_isa::Abilities;
use rosehip_llvm::{Builder, Opcode, Value};

/// Whether [`dot`] is quicker than four products, for vectors that fill a register.
pub fn has_instructions(isa: &Abilities) -> bool {
    isa.byte_dot_products.is_some() || isa.paired_products.is_some()
}

/// The operands are words, or vectors of them.
pub fn dot<'c>(
    builder: &Builder<'c>,
    isa: &Abilities,
    signed: bool,
    [left, right, sum]: [Value<'c>; 3],
) -> Value<'c> {
    let ty = sum.ty();
    let lanes = ty.lanes();
    let (fills, bytes) = (lanes as usize == isa.register_lanes, builder.context().i8().vector_of(4 * lanes));
    match (isa.byte_dot_products, isa.paired_products) {
        (Some(names), _) if fills => {
            let [left, right] = [left, right].map(|side| builder.bitcast(side, bytes));
            builder.intrinsic(names[usize::from(signed)], &[ty, bytes], &[sum, left, right])
        }
        _ if fills
            && signed
            && let Some(name) = isa.mixed_dot_product =>
        {
            let add_products = |sum: Value<'c>, [unsigned, signed]: [Value<'c>; 2]| {
                builder.intrinsic(
                    name,
                    &[],
                    &[sum, builder.bitcast(unsigned, bytes), builder.bitcast(signed, bytes)],
                )
            };
            let (magnitudes, signs) = with_one_unsigned(builder, [left, right]);
            let sum = add_products(sum, magnitudes);
            signs.map_or(sum, |signs| builder.sub(sum, add_products(ty.zero(), signs)))
        }
        (_, Some(names)) if fills && signed => {
            builder.add(sum, by_paired_bytes(builder, names, [left, right]))
        }
        _ => [8, 0].into_iter().fold(sum, |sum, raise| {
            builder.add(sum, builder.bitcast(by_halves(builder, signed, [left, right], lanes, raise), ty))
        }),
    }
}

type Factors<'c> = [Value<'c>; 2];

/// Products of unsigned by signed bytes: of the low 7 bits of one side, and of its sign bits, which are to be
/// subtracted. Quantised weights often have no sign.
fn with_one_unsigned<'c>(builder: &Builder<'c>, sides: Factors<'c>) -> (Factors<'c>, Option<Factors<'c>>) {
    if let Some(small) = (0..2).find(|&side| has_no_signs(sides[side])) {
        return ([sides[small], sides[1 - small]], None);
    }
    // A broadcast is best left to its load.
    let split =
        usize::from(sides[0].is(Opcode::ShuffleVector) && sides[0].operand(0).is(Opcode::InsertElement));
    let part = |bits: u64| [builder.and(sides[split], sides[split].ty().const_int(bits)), sides[1 - split]];
    (part(0x7f7f_7f7f), Some(part(0x8080_8080)))
}

/// Two such products cannot saturate. The whole sum of two may be 2^15, but its negative fits.
fn by_paired_bytes<'c>(
    builder: &Builder<'c>,
    [of_bytes, of_halves]: [&str; 2],
    sides: Factors<'c>,
) -> Value<'c> {
    let bytes = builder.context().i8().vector_of(4 * sides[0].ty().length() as u32);
    let pairs = |factors: Factors<'c>| {
        builder.intrinsic(of_bytes, &[], &factors.map(|side| builder.bitcast(side, bytes)))
    };
    let (magnitudes, signs) = with_one_unsigned(builder, sides);
    let sums = pairs(magnitudes);
    let operands = match signs {
        Some(signs) => [builder.sub(pairs(signs), sums), sums.ty().all_ones()],
        None => [sums, sums.ty().const_int(1)],
    };
    builder.intrinsic(of_halves, &[], &operands)
}

/// For two of the bytes: those that are on top of their halves once these are shifted left by `raise`.
fn by_halves<'c>(
    builder: &Builder<'c>,
    signed: bool,
    sides: [Value<'c>; 2],
    lanes: u32,
    raise: u64,
) -> Value<'c> {
    let context = builder.context();
    let [halves, words] = [context.i16(), context.i32()].map(|element| element.vector_of(2 * lanes));
    let [left, right] = sides.map(|side| {
        let raised = builder.shl(builder.bitcast(side, halves), halves.const_int(raise));
        let shift = if signed { Opcode::AShr } else { Opcode::LShr };
        builder.resize_signed(builder.binary(shift, raised, halves.const_int(8)), words)
    });
    let products = builder.mul(left, right);
    let [even, odd] = [0, 1].map(|first| {
        let order: Vec<_> = (0..lanes).map(|lane| Some(2 * lane + first)).collect();
        builder.shuffle_vector(products, words.poison(), &order)
    });
    builder.add(even, odd)
}

/// Whether masks have cleared the sign of every byte.
fn has_no_signs(word: Value<'_>) -> bool {
    fn within(word: Value<'_>, depth: u32) -> bool {
        let of = |position: usize| depth > 0 && within(word.operand(position), depth - 1);
        match word.opcode() {
            Some(Opcode::And) => of(0) || of(1),
            Some(Opcode::Or | Opcode::Xor) => of(0) && of(1),
            _ => constant(word).is_some_and(|bits| bits & 0x8080_8080 == 0),
        }
    }
    within(word, 6)
}

/// What a constant has in every lane.
pub fn constant(value: Value<'_>) -> Option<u64> {
    if !value.is_constant() || !value.ty().is_vector() {
        return value.as_u64();
    }
    let lane = |lane: u64| value.const_element(lane as u32)?.as_u64();
    lane(0).filter(|&first| (1..value.ty().length()).all(|other| lane(other) == Some(first)))
}
