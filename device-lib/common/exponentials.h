// Arithmetic in twice the precision, and the steps of an exponential.
#pragma once

#include "floats.h"

// Not forced inline, so that a code object holds one copy.
#define REPLACEMENT extern "C" __device__

// A number with twice the precision: the unrounded sum of its parts.
template <class Float>
struct Wide {
  Float high, low;
};

template <class Float>
HELPER Float mad(Float a, Float b, Float c) {
  return __builtin_elementwise_fma(a, b, c);
}

template <class Float>
HELPER Float magnitude(Float x) {
  return __builtin_elementwise_abs(x);
}

template <class Float, class... Rest>
HELPER Float polynomial(Float x, Float sum, Rest... rest) {
  ((sum = mad(sum, x, rest)), ...);
  return sum;
}

template <class Float>
HELPER Wide<Float> product(Float a, Float b) {
  return {a * b, mad(a, b, -(a * b))};
}

template <class Float>
HELPER Wide<Float> sum_of(Float large, Float small) {
  return {large + small, small - (large + small - large)};
}

// To single precision at least.
HELPER f32 rough_reciprocal(f32 x) { return __rosehip_fast_rcpf(x); }
HELPER f64 rough_reciprocal(f64 x) { return __rosehip_fast_rcp(x); }

template <class Float>
struct Constants;
template <>
struct Constants<f32> {
  // The high part is short, so that its product with any exponent is exact.
  static constexpr Wide<f32> LN_2 = {0x1.62e4p-1f, 0x1.7f7d1cp-20f};
  static constexpr Wide<f32> TWO_THIRDS = {0x1.555556p-1f, -0x1.555556p-26f};
  // Adding this rounds a small number to an integer, which then sits in the sum's low bits.
  static constexpr f32 ROUNDER = 0x1.8p23f;
  // Beyond this, e^x is zero or infinite.
  static constexpr f32 EXP_LIMIT = 105;
};
template <>
struct Constants<f64> {
  static constexpr Wide<f64> LN_2 = {0x1.62e42fefa38p-1, 0x1.ef35793c7673p-45};
  static constexpr Wide<f64> TWO_THIRDS = {0x1.5555555555555p-1, 0x1.5555555555555p-55};
  static constexpr f64 ROUNDER = 0x1.8p52, EXP_LIMIT = 746;
};
constexpr Wide<f64> LOG2_E = {0x1.71547652b82fep0, 0x1.777d0ffda0d24p-56};
constexpr Wide<f64> LOG10_E = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
constexpr Wide<f64> LOG10_2 = {0x1.34413509f79ffp-2, -0x1.9dc1da994fd21p-59};
constexpr f32 INFINITE = __builtin_inff(), NOT_A_NUMBER = __builtin_nanf("");

// Chebyshev fits of (e^r - 1 - r) / r^2.
HELPER f32 exp_series(f32 r) {
  return polynomial(r, 0x1.a125f6p-13f, 0x1.6d444ap-10f, 0x1.1110ep-7f, 0x1.5554e8p-5f, 0x1.555556p-3f, 0.5f);
}
HELPER f64 exp_series(f64 r) {
  return polynomial(r, 0x1.af390ba7e6f47p-26, 0x1.2891d4ffbb0f9p-22, 0x1.71de0d85293b8p-19,
                    0x1.a019b8ca26fcfp-16, 0x1.a01a01a7cebcdp-13, 0x1.6c16c1789d1d7p-10, 0x1.11111111109a6p-7,
                    0x1.5555555553d37p-5, 0x1.5555555555556p-3, 0x1.0000000000001p-1);
}

// e^x is 2^n e^rest, where `rounded` holds n in its low bits and `rest` is within half of log(2).
template <class Float>
struct Exponent {
  Float rounded;
  Wide<Float> rest;
};

// A NaN passes through.
template <class Float, class C = Constants<Float>>
HELPER Exponent<Float> reduce_exponent(Wide<Float> x, Float lowest, Float highest) {
  Float within = lowest > x.high ? lowest : x.high;
  within = highest < within ? highest : within;
  Float rounded = mad(within, Float(LOG2_E.high), C::ROUNDER), n = rounded - C::ROUNDER;
  return {rounded, sum_of(mad(n, -C::LN_2.high, within), mad(n, -C::LN_2.low, x.low))};
}

// e^rest - 1 - rest.high
template <class Float>
HELPER Float exp_tail(Wide<Float> rest) {
  return mad(rest.high * rest.high, exp_series(rest.high), mad(rest.low, rest.high, rest.low));
}

// In two steps, so that the result can overflow or become subnormal.
template <class Float, class F = Format<Float>, class Bits = typename F::Bits>
HELPER Float times_power_of_two(Float x, Float rounded) {
  Bits whole = as<Bits>(rounded) << F::FRACTION_BITS, half = as<Bits>(rounded) >> 1 << F::FRACTION_BITS;
  return x * as<Float>(half + as<Bits>(Float(1))) * as<Float>(whole - half + as<Bits>(Float(1)));
}

// x times its square, or the square's square. The headers deal with squares.
template <class Float>
HELPER Float small_power(Float x, bool is_fourth) {
  Wide<Float> square = product(x, x);
  Float other = is_fourth ? square.high : x, plain = square.high * other;
  Float corrected = mad(square.high, other, square.low * (is_fourth ? 2 * other : other));
  return magnitude(plain) < INFINITE ? corrected : plain;
}
