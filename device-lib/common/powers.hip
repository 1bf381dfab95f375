// Powers, roots, and the exponentials and logarithms that no target has its own form of. They replace OCML's, which
// take two to three times as many instructions.

#include "exponentials.h"

REPLACEMENT f64 __ocml_exp_f64(f64 x) {
  auto [rounded, rest] = reduce_exponent<f64>({x, -0.0}, -Constants<f64>::EXP_LIMIT, Constants<f64>::EXP_LIMIT);
  return times_power_of_two(mad(mad(exp_series(rest.high), rest.high, 1.0), rest.high, 1.0), rounded);
}

// Half of the result comes first, because 2^n itself may overflow.
template <class Float, class F = Format<Float>, class Bits = typename F::Bits>
HELPER Float exp_less_one(Float x, Float highest) {
  auto [rounded, rest] = reduce_exponent<Float>({x, -0.0}, -40, highest);
  Float half_power = as<Float>((as<Bits>(rounded) << F::FRACTION_BITS) + as<Bits>(Float(0.5)));
  Float half = mad(half_power, exp_tail(rest), mad(half_power, rest.high, half_power - Float(0.5)));
  return magnitude(x) < Float(0x1p-54) ? x : 2 * half;
}

REPLACEMENT f32 __ocml_expm1_f32(f32 x) { return exp_less_one(x, 89.0f); }
REPLACEMENT f64 __ocml_expm1_f64(f64 x) { return exp_less_one(x, 710.0); }

// To about an ulp. A GPU divides exactly in many steps.
HELPER f32 quotient(f32 a, f32 b) { return a * rough_reciprocal(b); }
HELPER f64 quotient(f64 a, f64 b) { return a / b; }

// Chebyshev fits of (2 atanh(s) - 2 s - 2 s^3 / 3) / s^5 in z = s^2.
HELPER f32 atanh_series(f32 z) { return polynomial(z, 0x1.d80726p-3f, 0x1.247a3p-2f, 0x1.9999a4p-2f); }
HELPER f64 atanh_series(f64 z) {
  return polynomial(z, 0x1.e02e6fff27908p-4, 0x1.df7cc8e5fa539p-4, 0x1.1118c7e4b0917p-3, 0x1.3b1395d2190c1p-3,
                    0x1.745d177a96056p-3, 0x1.c71c71c6eaa1p-3, 0x1.2492492492521p-2, 0x1.999999999999ap-2);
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
  Float s = quotient(f, 2 + f), z = s * s, half_square = Float(0.5) * f * f;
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
  return log_plus(sum, lost * rough_reciprocal(sum));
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
  Float reciprocal = quotient(Float(1), divisor.high), s = f * reciprocal;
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

template <class Float>
HELPER Float power(Float x, Float y) {
  if (y == 3 || y == 4) return small_power(x, y == 4);
  Float result = power_of_magnitude<Float>(x, {y, 0});
  bool is_whole = __builtin_elementwise_trunc(y) == y, is_even = __builtin_elementwise_trunc(y / 2) == y / 2;
  result = (is_whole & !is_even) ? __builtin_elementwise_copysign(result, x) : result;
  return (!is_whole & (x < 0) & (x > -INFINITE)) ? NOT_A_NUMBER : result;
}

template <class Float>
HELPER Float whole_power(Float x, i32 n) {
  if (n == 3 || n == 4) return small_power(x, n == 4);
  // A float holds either part of n exactly, but perhaps not n.
  Float result = power_of_magnitude(x, sum_of(Float(n & ~0xff), Float(n & 0xff)));
  return n & 1 ? __builtin_elementwise_copysign(result, x) : result;
}

// The squares of values near either end of the range are scaled into it.
template <class Float>
HELPER Float length(Float x, Float y, Float limit, Float scale) {
  Float larger = magnitude(x) < magnitude(y) ? magnitude(y) : magnitude(x);
  Float before = larger > limit ? 1 / scale : larger < 1 / limit ? scale : 1;
  Float after = larger > limit ? scale : larger < 1 / limit ? 1 / scale : 1;
  Float result = __builtin_elementwise_sqrt(mad(x * before, x * before, y * before * (y * before))) * after;
  return ((magnitude(x) == INFINITE) | (magnitude(y) == INFINITE)) ? INFINITE : result;
}

REPLACEMENT f32 __ocml_hypot_f32(f32 x, f32 y) { return length(x, y, 0x1p50f, 0x1p90f); }
REPLACEMENT f64 __ocml_hypot_f64(f64 x, f64 y) { return length(x, y, 0x1p500, 0x1p600); }
REPLACEMENT f32 __ocml_pow_f32(f32 x, f32 y) { return power(x, y); }
REPLACEMENT f64 __ocml_pow_f64(f64 x, f64 y) { return power(x, y); }
REPLACEMENT f32 __ocml_pown_f32(f32 x, i32 n) { return whole_power(x, n); }
REPLACEMENT f64 __ocml_pown_f64(f64 x, i32 n) { return whole_power(x, n); }
