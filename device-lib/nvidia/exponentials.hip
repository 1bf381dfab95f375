// Exponentials and hyperbolic functions. Those of a float come from the special-function unit, and are within 2 ulp.

#include "quick.h"

// 2^n is always a normal number, and the unit gives the rest, which is small unless the result is extreme.
HELPER f32 exponential(f32 x, Wide<f32> log2_of_base) {
  constexpr f32 SPAN = 252, BIAS = 127, ROUNDER = Constants<f32>::ROUNDER;
  f32 biased = mad(nvvm::saturate(mad(x, log2_of_base.high / SPAN, 0.5f)), SPAN, ROUNDER + 1);
  f32 rest = mad(x, log2_of_base.low, mad(x, log2_of_base.high, (ROUNDER + BIAS) - biased));
  {
#pragma clang fp contract(fast)
    return unit_exp2(rest) * as<f32>(as<u32>(biased) << 23);
  }
}

EXPORTED f32 __rosehip_expf(f32 x) { return exponential(x, FLOAT_LOG2_E); }
EXPORTED f32 __rosehip_exp2f(f32 x) { return nvvm::exp2(x); }
QUICK(exp10, f32, f32 x) { return exponential(x, {0x1.a934fp1f, 0x1.2f346ep-24f}); }

QUICK(exp, f64, f64 x) {
  auto [n, bits] = nearest(x, LOG2_E.high);
  f64 result = scaled(exp_of_small(less_doublings(x, n)), bits);
  // A Gaussian's tail is no rare argument.
  if (RARELY(!is_within(x, 708))) return x < -Constants<f64>::EXP_LIMIT ? 0 : general_exp(x);
  return result;
}

QUICK(exp2, f64, f64 x) {
  auto [n, bits] = nearest(x, 1.0);
  f64 result = scaled(mad(fit<Exp2>(x - n), x - n, 1.0), bits);
  return RARELY(!is_within(x, 1021)) ? general_exp2(x) : result;
}

QUICK(exp10, f64, f64 x) {
  auto [n, bits] = nearest(x, 0x1.a934f0979a371p1);
  f64 r = mad(n, -LOG10_2.low, mad(n, -LOG10_2.high, x)), result = scaled(mad(fit<Exp10>(r), r, 1.0), bits);
  return RARELY(!is_within(x, 307)) ? general_exp10(x) : result;
}

// (e^a + sign e^-a) / 2. A quarter of e^a comes first, because the whole may overflow.
HELPER f32 half_sum_of_exponentials(f32 a, f32 sign) {
  auto [n, bits] = nearest(min_number(a, 90.0f), FLOAT_LOG2_E.high);
  f32 quarter = unit_exp2(mad(a, FLOAT_LOG2_E.low, mad(a, FLOAT_LOG2_E.high, -n))) * scaled(0.25f, bits);
  return mad(quarter, 2.0f, sign / 8 * reciprocal(quarter));
}

QUICK(cosh, f32, f32 x) {
  f32 result = half_sum_of_exponentials(magnitude(x), 1);
  return result < 1 ? 1 : result;
}

QUICK(sinh, f32, f32 x) {
  f32 near = odd_fit<Sinh>(x), far = with_sign_of(half_sum_of_exponentials(magnitude(x), -1), x);
  return is_within(x, 1) ? near : far;
}

// By the addition theorem, for n log(2) + r.
QUICK(cosh, f64, f64 x) {
  if (RARELY(!is_within(x, 700))) return general_cosh(x);
  auto [n, bits] = nearest(magnitude(x), LOG2_E.high);
  f64 r = less_doublings(magnitude(x), n), z = r * r, large = scaled(0.5, bits), small = scaled(0.5, -bits);
  Wide<f64> sum = sum_of(large, small);
  return sum.high + mad(large - small, odd_fit<Sinh>(r), mad(sum.high * z, fit<Cosh>(z), sum.low));
}

QUICK(tanh, f32, f32 x) {
  f32 power = unit_exp2(magnitude(x) * (2 * FLOAT_LOG2_E.high));
  f32 near = odd_fit<Tanh>(x), far = with_sign_of(mad(-2.0f, reciprocal(power + 1), 1.0f), x);
  return is_within(x, 0.625f) ? near : far;
}

QUICK(tanh, f64, f64 x) {
  if (is_within(x, 0.75)) return odd_fit<Tanh>(x);
  f64 twice = 2 * magnitude(x);
  twice = twice > 40 ? 40 : twice;
  auto [n, bits] = nearest(twice, LOG2_E.high);
  f64 divisor = mad(exp_of_small(less_doublings(twice, n)), scaled(1.0, bits), 1.0);
  return __builtin_copysign(mad(-2.0, reciprocal(divisor), 1.0), x);
}
