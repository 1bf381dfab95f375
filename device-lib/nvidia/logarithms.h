// The steps of a logarithm.
#pragma once

#include "quick.h"

// A number as 2^exponent (1 + fraction), and log(1 + fraction) - fraction.
template <class Float>
struct Factors {
  Float exponent, fraction, tail;
};

// The exponent that leaves a number between `lowest` and twice that. The special-function unit is too coarse for a
// logarithm, but finds this. It is infinite or NaN wherever the logarithm is, so no special value needs a test.
HELPER Nearest<f32> exponent_of(f32 x, f32 lowest) {
  return nearest(unit_log2(x) - (__builtin_log2f(lowest) + 0.5f), 1.0f);
}

// Of a positive, normal number.
HELPER Nearest<f64> exponent_of(f64 x, f64 lowest) {
  i32 exponent = i32(high_word(x) - high_word(lowest)) >> EXPONENT_SHIFT<f64>;
  return {f64(exponent), u32(exponent)};
}

// Leaves it between the square roots of a half and of two.
HELPER Nearest<f32> centred_exponent(f32 x) { return nearest(unit_log2(x), 1.0f); }
HELPER Nearest<f64> centred_exponent(f64 x) { return exponent_of(x, 0x1.6a09ep-1); }

// Keeps a small term from making a NaN of an infinite logarithm.
HELPER f32 finite(f32 term) { return min_number(term, 1.0f); }
HELPER f64 finite(f64 term) { return term; }

template <class FloatFit>
HELPER Factors<f32> factors(f32 exponent, f32 f) {
  return {exponent, f, f * f * fit<FloatFit>(f)};
}

// From log(1 + f) = 2 atanh(s) and 2 s = f - f^2 / 2 + s f^2 / 2, for s = f / (2 + f).
template <class FloatFit>
HELPER Factors<f64> factors(f64 exponent, f64 f) {
  f64 s = f * reciprocal(2 + f), z = s * s, half_square = 0.5 * f * f;
  return {exponent, f, mad(s, mad(z, fit<Atanh>(z), half_square), -half_square)};
}

template <class Float>
HELPER Factors<Float> factorise(Float x) {
  bool is_subnormal = sizeof(Float) == 4 && x < 0x1p-126f;
  Float normal = is_subnormal ? x * 0x1p23f : x;
  auto [exponent, bits] = centred_exponent(normal);
  return factors<Log>(is_subnormal ? exponent - 23 : exponent, finite(scaled(normal, -bits) - 1));
}

template <class Float>
HELPER Factors<Float> factorise_moderate(Float x) {
  auto [exponent, bits] = centred_exponent(x);
  return factors<Log>(exponent, scaled(x, -bits) - 1);
}

// Of 1 + x. From 3/4 up, the fraction needs no rounding. A double must be above -1.
template <class Float>
HELPER Factors<Float> factorise_one_plus(Float x) {
  auto [exponent, bits] = exponent_of(1 + x, Float(0.75));
  // 2^-exponent itself might be subnormal.
  return factors<Log1p>(exponent, finite(scaled(x, -bits) + mad(scaled(Float(4), -bits), Float(0.25), Float(-1))));
}

template <class Float, class C = Constants<Float>>
HELPER Float natural_log(Factors<Float> x) {
  return mad(x.exponent, C::LN_2.high, mad(x.exponent, C::LN_2.low, x.tail) + x.fraction);
}

// To a base in which 2 and e have the given logarithms.
template <class Float>
HELPER Float log_to_base(Factors<Float> x, Wide<Float> of_two, Wide<Float> of_e) {
  auto [e, f, tail] = x;
  Float small = of_two.low ? mad(f, of_e.low, e * of_two.low) : f * of_e.low;
  return mad(e, of_two.high, mad(f, of_e.high, mad(tail, of_e.high, small)));
}
