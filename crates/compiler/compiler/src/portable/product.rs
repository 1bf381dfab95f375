//! A warp's matrix product, as shuffles and multiply-adds.
//!
//! Each lane computes the elements of the result that it holds. Every shuffle reads a lane that depends on the
//! lane's own number alone, so on the CPU's vector path it is one permute, and the sums stay in registers.

use std::collections::{BTreeMap, HashMap};

use rosehip_llvm::{Builder, Context, IntPredicate, Opcode, Type, Value};
use rosehip_ptx::Class;
use rosehip_ptx::matrix::{Axis, Bit, Fragment};

use super::{Operation, Shuffle, reinterpret};

/// More sums than this would not stay in registers.
const PLACES_AT_ONCE: usize = 2;

/// A lane's part of a matrix, with an element for each place.
pub struct Matrix<'c> {
    pub fragment: Fragment,
    pub elements: Vec<Value<'c>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sum {
    Plain,
    /// Of integers, clamped to 32 bits.
    Saturating,
    /// Of the bits that this operation leaves set.
    Count(Opcode),
}

impl<'c> Matrix<'c> {
    /// Small floats become `float`s. So do small integers, whose products sum exactly there, and faster.
    /// Single bits stay in their words. `widen` converts the 8-bit floats.
    pub fn unpack(
        builder: &Builder<'c>,
        mut fragment: Fragment,
        registers: &[Value<'c>],
        widen: impl Fn(Value<'c>) -> Value<'c>,
    ) -> Self {
        let (context, element) = (builder.context(), fragment.element);
        let (word, float) = (context.i32(), context.f32());
        if element.bits == 1 {
            let in_words =
                |bit: &Bit| bit.map(|(axis, bit)| (axis, if axis == Axis::K { bit - 5 } else { bit }));
            fragment.place = fragment.place[5..].iter().map(in_words).collect();
            fragment.lane = fragment.lane.iter().map(in_words).collect();
            return Self { fragment, elements: registers.to_vec() };
        }
        let per_register = (32 / element.bits).max(1) as usize;
        let unpack = |place: usize| {
            let (register, start) =
                (registers[place / per_register], (place % per_register) as u32 * element.bits);
            let at_top = || {
                builder
                    .shl(reinterpret(builder, register, word), context.const_i32(32 - element.bits - start))
            };
            let at_bottom = || builder.lshr(register, context.const_i32(start));
            let top_bits = |count: u32| {
                builder.bitcast(builder.and(at_top(), context.const_i32(!0 << (32 - count))), float)
            };
            let spare = || context.const_i32(32 - element.bits);
            match (element.name, element.class) {
                ("f32", _) => reinterpret(builder, register, float),
                ("f64" | "s32", _) => register,
                ("f16", _) => {
                    builder.cast(Opcode::FPExt, reinterpret(builder, at_bottom(), context.f16()), float)
                }
                ("bf16", _) => top_bits(16),
                ("tf32", _) => top_bits(19),
                (_, Class::Signed) => builder.cast(Opcode::SIToFP, builder.ashr(at_top(), spare()), float),
                (_, Class::Unsigned) => builder.cast(Opcode::SIToFP, builder.lshr(at_top(), spare()), float),
                _ => widen(at_bottom()),
            }
        };
        Self { elements: (0..fragment.places()).map(unpack).collect(), fragment }
    }
}

/// Rounds the elements of a result to its type, and packs them.
pub fn pack<'c>(builder: &Builder<'c>, fragment: &Fragment, elements: Vec<Value<'c>>) -> Vec<Value<'c>> {
    let context: &'c Context = builder.context();
    let half: Type<'c> = match fragment.element.name {
        "f16" => context.f16(),
        "bf16" => context.bf16(),
        _ => return elements,
    };
    let narrow = |element| reinterpret(builder, builder.cast(Opcode::FPTrunc, element, half), context.i32());
    let join =
        |pair: &[Value<'c>]| builder.or(narrow(pair[0]), builder.shl(narrow(pair[1]), context.const_i32(16)));
    elements.chunks(2).map(join).collect()
}

/// One bit of an index, as the lane that wants the element knows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Known {
    Constant(bool),
    LaneBit(u32),
}

/// The lanes of a warp, which must all be here.
pub struct Warp<'a, 'c> {
    builder: &'a Builder<'c>,
    pub lane: Value<'c>,
    lanes: Value<'c>,
    size: u32,
    moved: HashMap<(Value<'c>, Vec<Known>), Value<'c>>,
}

impl<'a, 'c> Warp<'a, 'c> {
    pub fn new(builder: &'a Builder<'c>, size: u32) -> Self {
        let (lane, lanes) = (Operation::LaneId.call(builder, &[]), Operation::ActiveMask.call(builder, &[]));
        Self { builder, lane, lanes, size, moved: HashMap::new() }
    }

    /// `a` times `b` plus `c`, in the places of `result`.
    pub fn multiply(&mut self, [a, b, c]: &[Matrix<'c>; 3], result: &Fragment, sum: Sum) -> Vec<Value<'c>> {
        let (builder, context) = (self.builder, self.builder.context());
        let places = 0..result.places();
        let addends: Vec<_> = places.clone().map(|place| self.fetch(c, result, place, 0)).collect();
        let is_integer = addends[0].ty().is_int() && !matches!(sum, Sum::Count(_));
        let mut totals = if is_integer { vec![context.f32().zero(); addends.len()] } else { addends.clone() };
        let steps = |first: usize| (0..a.fragment.extent(Axis::K)).map(move |k| (first, k));
        for (first, k) in places.step_by(PLACES_AT_ONCE).flat_map(steps) {
            for (place, slot) in totals.iter_mut().enumerate().skip(first).take(PLACES_AT_ONCE) {
                let ([x, y], total) = ([a, b].map(|factor| self.fetch(factor, result, place, k)), *slot);
                *slot = match sum {
                    Sum::Count(opcode) => builder.add(
                        total,
                        builder.intrinsic("llvm.ctpop", &[x.ty()], &[builder.binary(opcode, x, y)]),
                    ),
                    // Only the products of doubles and floats are not exact without fusing.
                    _ if matches!(a.fragment.element.name, "f32" | "f64") => {
                        builder.intrinsic("llvm.fma", &[x.ty()], &[x, y, total])
                    }
                    _ => builder.intrinsic("llvm.fmuladd", &[x.ty()], &[x, y, total]),
                };
            }
        }
        let add = |(&total, addend): (&Value<'c>, Value<'c>)| {
            let total = builder.cast(Opcode::FPToSI, total, addend.ty());
            match sum {
                Sum::Saturating => builder.intrinsic("llvm.sadd.sat", &[addend.ty()], &[total, addend]),
                _ => builder.add(total, addend),
            }
        };
        if is_integer { totals.iter().zip(addends).map(add).collect() } else { totals }
    }

    /// The element of `matrix` that goes into this lane's `place` of the result, at step `k`.
    fn fetch(&mut self, matrix: &Matrix<'c>, result: &Fragment, place: usize, k: u32) -> Value<'c> {
        let know = |bit: Bit| {
            let position = |bits: &[Bit]| bits.iter().position(|&own| own == bit);
            Some(match bit? {
                (Axis::K, bit) => Known::Constant(k >> bit & 1 == 1),
                _ => match position(&result.lane) {
                    Some(position) => Known::LaneBit(position as u32),
                    None => Known::Constant(place >> position(&result.place)? & 1 == 1),
                },
            })
        };
        let Fragment { lane, place, .. } = &matrix.fragment;
        let lane: Vec<_> =
            lane.iter().zip(0..).map(|(&bit, own)| know(bit).unwrap_or(Known::LaneBit(own))).collect();
        let place: Vec<_> = place.iter().map(|&bit| know(bit).unwrap_or(Known::Constant(false))).collect();
        self.choose(&matrix.elements, &place, &lane)
    }

    fn choose(&mut self, elements: &[Value<'c>], place: &[Known], lane: &[Known]) -> Value<'c> {
        let Some((&top, place)) = place.split_last() else { return self.read(elements[0], lane) };
        let (lower, upper) = elements.split_at(elements.len() / 2);
        match top {
            Known::Constant(is_set) => self.choose(if is_set { upper } else { lower }, place, lane),
            Known::LaneBit(bit) => {
                let [upper, lower] = [upper, lower].map(|half| self.choose(half, place, lane));
                let bit = self.move_lane_bits(&[(bit, 0)]);
                self.builder.select(self.builder.icmp(IntPredicate::Ne, bit, bit.ty().zero()), upper, lower)
            }
        }
    }

    fn read(&mut self, value: Value<'c>, lane: &[Known]) -> Value<'c> {
        let key = (value, lane.to_vec());
        if lane.iter().zip(0..).all(|(&bit, own)| bit == Known::LaneBit(own)) {
            return value;
        } else if let Some(&moved) = self.moved.get(&key) {
            return moved;
        }
        let (mut moves, mut constant) = (Vec::new(), 0);
        for (&bit, to) in lane.iter().zip(0..) {
            match bit {
                Known::Constant(is_set) => constant |= u32::from(is_set) << to,
                Known::LaneBit(from) => moves.push((from, to)),
            }
        }
        let source =
            self.builder.add(self.move_lane_bits(&moves), self.builder.context().const_i32(constant));
        let moved = self.shuffle(value, source);
        self.moved.insert(key, moved);
        moved
    }

    /// A number made of bits of the lane's own, each moved from one position to another.
    pub fn move_lane_bits(&self, moves: &[(u32, u32)]) -> Value<'c> {
        let (builder, number) = (self.builder, |value: u32| self.builder.context().const_i32(value));
        let mut masks: BTreeMap<i32, u32> = BTreeMap::new();
        for &(from, to) in moves {
            *masks.entry(to as i32 - from as i32).or_default() |= 1 << from;
        }
        let moved = |(distance, mask): (i32, u32)| {
            let shift = if distance < 0 { Opcode::LShr } else { Opcode::Shl };
            builder.binary(shift, builder.and(self.lane, number(mask)), number(distance.unsigned_abs()))
        };
        masks.into_iter().map(moved).reduce(|a, b| builder.add(a, b)).unwrap_or(number(0))
    }

    /// The `value`, of 32 or 64 bits, of the lane `source`.
    pub fn shuffle(&self, value: Value<'c>, source: Value<'c>) -> Value<'c> {
        let (builder, context) = (self.builder, self.builder.context());
        let word = |value: Value<'c>| {
            let arguments = [
                self.lanes,
                reinterpret(builder, value, context.i32()),
                source,
                context.const_i32(self.size),
            ];
            Operation::Shuffle(Shuffle::Idx).call(builder, &arguments)
        };
        if value.ty().bits() == Some(32) {
            return reinterpret(builder, word(value), value.ty());
        }
        let (bits, half) = (reinterpret(builder, value, context.i64()), context.const_i64(32));
        let [low, high] =
            [bits, builder.lshr(bits, half)].map(|part| reinterpret(builder, word(part), context.i64()));
        reinterpret(builder, builder.or(low, builder.shl(high, half)), value.ty())
    }
}
