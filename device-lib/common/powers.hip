// Powers, and the exponentials and logarithms that no target has its own form of. They replace OCML's, which
// take two to three times as many instructions.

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

// Chebyshev fits of (e^r - 1 - r) / r^2, and of (2 atanh(s) - 2 s - 2 s^3 / 3) / s^5 in z = s^2.
HELPER f32 exp_series(f32 r) {
  return polynomial(r, 0x1.a125f6p-13f, 0x1.6d444ap-10f, 0x1.1110ep-7f, 0x1.5554e8p-5f, 0x1.555556p-3f, 0.5f);
}
HELPER f64 exp_series(f64 r) {
  return polynomial(r, 0x1.af390ba7e6f47p-26, 0x1.2891d4ffbb0f9p-22, 0x1.71de0d85293b8p-19,
                    0x1.a019b8ca26fcfp-16, 0x1.a01a01a7cebcdp-13, 0x1.6c16c1789d1d7p-10, 0x1.11111111109a6p-7,
                    0x1.5555555553d37p-5, 0x1.5555555555556p-3, 0x1.0000000000001p-1);
}
HELPER f32 atanh_series(f32 z) { return polynomial(z, 0x1.d80726p-3f, 0x1.247a3p-2f, 0x1.9999a4p-2f); }
HELPER f64 atanh_series(f64 z) {
  return polynomial(z, 0x1.e02e6fff27908p-4, 0x1.df7cc8e5fa539p-4, 0x1.1118c7e4b0917p-3, 0x1.3b1395d2190c1p-3,
                    0x1.745d177a96056p-3, 0x1.c71c71c6eaa1p-3, 0x1.2492492492521p-2, 0x1.999999999999ap-2);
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

REPLACEMENT f64 __ocml_exp_f64(f64 x) {
  auto [rounded, rest] = reduce_exponent<f64>({x, -0.0}, -Constants<f64>::EXP_LIMIT, Constants<f64>::EXP_LIMIT);
  return times_power_of_two(mad(mad(exp_series(rest.high), rest.high, 1.0), rest.high, 1.0), rounded);
}

// Half of the result comes first, because 2^n itself may overflow.
REPLACEMENT f64 __ocml_expm1_f64(f64 x) {
  auto [rounded, rest] = reduce_exponent<f64>({x, -0.0}, -40, 710);
  f64 half_power = as<f64>((as<u64>(rounded) << 52) + as<u64>(0.5));
  f64 half = mad(half_power, exp_tail(rest), mad(half_power, rest.high, half_power - 0.5));
  return magnitude(x) < 0x1p-54 ? x : 2 * half;
}

// x is 2^exponent (1 + fraction), with 1 + fraction between the square roots of a half and of two.
template <class Float>
struct Factors {
  Float exponent, fraction;
};

template <class Float, class F = Format<Float>, class Bits = typename F::Bits>
HELPER Factors<Float> factorise(Float x) {
  constexpr Float ROUNDER = Constants<Float>::ROUNDER;
  const Bits lowest = as<Bits>(Float(0x1.6a09e667f3bcdp-1)), one = as<Bits>(Float(1));
  bool subnormal = x < power_of_two<Float>(1 - F::BIAS);
  Bits shifted = as<Bits>(x * (subnormal ? power_of_two<Float>(F::FRACTION_BITS) : Float(1))) + (one - lowest);
  Float offset = ROUNDER + (subnormal ? Float(F::BIAS + F::FRACTION_BITS) : Float(F::BIAS));
  return {as<Float>(as<Bits>(ROUNDER) + (shifted >> F::FRACTION_BITS)) - offset,
          as<Float>((shifted & ((Bits(1) << F::FRACTION_BITS) - 1)) + lowest) - 1};
}

// log(1 + f) - f, from log(1 + f) = 2 atanh(s) and 2 s = f - f^2 / 2 + s f^2 / 2.
template <class Float>
HELPER Float log_tail(Float f) {
  Float s = f / (2 + f), z = s * s, half_square = Float(0.5) * f * f;
  return mad(s, mad(z, mad(z, atanh_series(z), Constants<Float>::TWO_THIRDS.high), half_square), -half_square);
}

template <class Float>
HELPER Float with_log_limits(Float x, Float logarithm) {
  Float result = x < INFINITE ? logarithm : x;
  result = x == 0 ? -INFINITE : result;
  return x < 0 ? NOT_A_NUMBER : result;
}

// log(x) + small
template <class Float, class C = Constants<Float>>
HELPER Float log_plus(Float x, Float small) {
  auto [e, f] = factorise(x);
  return with_log_limits(x, mad(e, C::LN_2.high, log_tail(f) + mad(e, C::LN_2.low, small) + f));
}

template <class Float>
HELPER Float log_of_one_plus(Float x) {
  auto [sum, lost] = sum_of(Float(1), x);
  return log_plus(sum, lost / sum);
}

REPLACEMENT f64 __ocml_log_f64(f64 x) { return log_plus(x, -0.0); }
REPLACEMENT f32 __ocml_log1p_f32(f32 x) { return log_of_one_plus(x); }
REPLACEMENT f64 __ocml_log1p_f64(f64 x) { return log_of_one_plus(x); }

REPLACEMENT f64 __ocml_log2_f64(f64 x) {
  auto [e, f] = factorise(x);
  return with_log_limits(x, e + mad(f, LOG2_E.high, mad(log_tail(f), LOG2_E.high, f * LOG2_E.low)));
}

REPLACEMENT f64 __ocml_log10_f64(f64 x) {
  auto [e, f] = factorise(x);
  f64 small = mad(log_tail(f), LOG10_E.high, mad(f, LOG10_E.low, e * LOG10_2.low));
  return with_log_limits(x, mad(e, LOG10_2.high, mad(f, LOG10_E.high, small)));
}

// The logarithm of a number that is not negative, with the ten or so more bits that a power needs.
template <class Float, class C = Constants<Float>>
HELPER Wide<Float> wide_log(Float x) {
  auto [e, f] = factorise(x);
  Wide<Float> divisor = sum_of(Float(2), f);
  Float reciprocal = 1 / divisor.high, s = f * reciprocal;
  Float s_low = mad(-s, divisor.low, mad(-s, divisor.high, f)) * reciprocal;

  Wide<Float> z = product(s, s), cube = product(z.high, s);
  Float series = atanh_series(z.high), factor = mad(z.high, series, C::TWO_THIRDS.high);
  Float factor_low = mad(z.high, series, C::TWO_THIRDS.high - factor) + C::TWO_THIRDS.low;
  Wide<Float> rest = product(cube.high, factor);
  Float low = mad(cube.high, factor_low, mad(mad(z.low, s, cube.low), factor, rest.low));
  // The slope of 2 atanh(s) makes up for what s lacks.
  low = mad(s_low, polynomial(z.high, Float(2), Float(2), Float(2)), mad(e, C::LN_2.low, low));

  Wide<Float> of_fraction = sum_of(2 * s, rest.high), whole = sum_of(e * C::LN_2.high, of_fraction.high);
  Float high = x < INFINITE ? whole.high : x;
  return {x == 0 ? -INFINITE : high, whole.low + (of_fraction.low + low)};
}

// The error before the last rounding is under half an ulp, so a result that can be exact is.
template <class Float, class C = Constants<Float>>
HELPER Float power_of_magnitude(Float x, Wide<Float> y) {
  Wide<Float> log = wide_log(magnitude(x)), exponent = product(y.high, log.high);
  exponent.low = mad(y.high, log.low, mad(y.low, log.high, exponent.low));
  exponent.low = magnitude(exponent.high) < C::EXP_LIMIT ? exponent.low : 0;
  auto [rounded, rest] = reduce_exponent(exponent, -C::EXP_LIMIT, C::EXP_LIMIT);
  Wide<Float> leading = sum_of(Float(1), rest.high);
  Float result = times_power_of_two(leading.high + (leading.low + exp_tail(rest)), rounded);
  return ((y.high == 0) | (magnitude(x) == 1)) ? 1 : result;
}

// x times its square, or the square's square. The headers deal with squares.
template <class Float>
HELPER Float small_power(Float x, bool is_fourth) {
  Wide<Float> square = product(x, x);
  Float other = is_fourth ? square.high : x, plain = square.high * other;
  Float corrected = mad(square.high, other, square.low * (is_fourth ? 2 * other : other));
  return magnitude(plain) < INFINITE ? corrected : plain;
}

template <class Float>
HELPER Float power(Float x, Float y) {
  if (y == 3 || y == 4) return small_power(x, y == 4);
  Float result = power_of_magnitude<Float>(x, {y, 0});
  bool is_whole = __builtin_elementwise_trunc(y) == y, is_even = __builtin_elementwise_trunc(y / 2) == y / 2;
  result = is_whole & !is_even ? __builtin_elementwise_copysign(result, x) : result;
  return !is_whole & (x < 0) & (x > -INFINITE) ? NOT_A_NUMBER : result;
}

template <class Float>
HELPER Float whole_power(Float x, i32 n) {
  if (n == 3 || n == 4) return small_power(x, n == 4);
  // A float holds either part of n exactly, but perhaps not n.
  Float result = power_of_magnitude(x, sum_of(Float(n & ~0xff), Float(n & 0xff)));
  return n & 1 ? __builtin_elementwise_copysign(result, x) : result;
}

REPLACEMENT f32 __ocml_pow_f32(f32 x, f32 y) { return power(x, y); }
REPLACEMENT f64 __ocml_pow_f64(f64 x, f64 y) { return power(x, y); }
REPLACEMENT f32 __ocml_pown_f32(f32 x, i32 n) { return whole_power(x, n); }
REPLACEMENT f64 __ocml_pown_f64(f64 x, i32 n) { return whole_power(x, n); }
