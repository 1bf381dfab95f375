// The hyperbolic functions. They replace OCML's, which take two to five times as many instructions.

#include "exponentials.h"

// Chebyshev fits in z = r^2 of (cosh(r) - 1) / z, (sinh(r) / r - 1) / z and (tanh(r) / r - 1) / z.
HELPER f32 cosh_series(f32 z) { return polynomial(z, 0x1.6d43bp-10f, 0x1.5554e8p-5f, 0x1p-1f); }
HELPER f32 sinh_series(f32 z) { return polynomial(z, 0x1.a1256cp-13f, 0x1.1110ep-7f, 0x1.555556p-3f); }
HELPER f32 tanh_series(f32 z) {
  return polynomial(z, 0x1.f4908ap-10f, -0x1.03f99ap-7f, 0x1.622538p-6f, -0x1.b9d7aep-5f, 0x1.111042p-3f,
                    -0x1.555554p-2f);
}
HELPER f64 cosh_series(f64 z) {
  return polynomial(z, 0x1.1f7f6aa421e2bp-29, 0x1.27e4d3f50d87fp-22, 0x1.a01a01a9f72adp-16, 0x1.6c16c16c15a48p-10,
                    0x1.5555555555557p-5, 0x1p-1);
}
HELPER f64 sinh_series(f64 z) {
  return polynomial(z, 0x1.af390ba7e6fc1p-26, 0x1.71de0d85293b8p-19, 0x1.a01a01a7cebcdp-13, 0x1.11111111109a6p-7,
                    0x1.5555555555556p-3);
}

// cosh(|x|) if `Sign` is 1, or sinh(|x|) if it is -1, by the addition theorem for n log(2) + r. Half of the result
// comes first, because 2^n may overflow.
template <int Sign, class Float, class F = Format<Float>, class Bits = typename F::Bits>
HELPER Float hyperbolic(Float x, Float highest) {
  auto [rounded, r] = reduce_exponent<Float>({magnitude(x), -0.0}, 0, highest);
  const Float negligible = Constants<Float>::ROUNDER + 60;
  Float large = as<Float>(as<Bits>(Float(0.25)) + (as<Bits>(rounded) << F::FRACTION_BITS));
  Float small = Sign * as<Float>(as<Bits>(Float(0.25)) -
                                 (as<Bits>(rounded < negligible ? rounded : negligible) << F::FRACTION_BITS));
  Wide<Float> same = sum_of(large, small);
  Float other = large - small, z = r.high * r.high;
  Float tails = mad(other, mad(r.high * z, sinh_series(z), r.low), mad(same.high * z, cosh_series(z), same.low));
  return 2 * (same.high + mad(other, r.high, tails));
}

template <class Float>
HELPER Float odd(Float x, Float of_magnitude) {
  return magnitude(x) < Float(0x1p-30) ? x : __builtin_elementwise_copysign(of_magnitude, x);
}

REPLACEMENT f32 __ocml_cosh_f32(f32 x) { return hyperbolic<1>(x, 89.5f); }
REPLACEMENT f64 __ocml_cosh_f64(f64 x) { return hyperbolic<1>(x, 710.6); }
REPLACEMENT f32 __ocml_sinh_f32(f32 x) { return odd(x, hyperbolic<-1>(x, 89.5f)); }
REPLACEMENT f64 __ocml_sinh_f64(f64 x) { return odd(x, hyperbolic<-1>(x, 710.6)); }

REPLACEMENT f32 __ocml_tanh_f32(f32 x) {
  f32 size = magnitude(x), z = x * x;
  f32 far = mad(-2.0f, rough_reciprocal(__rosehip_fast_exp2f(size * f32(2 * LOG2_E.high)) + 1), 1.0f);
  return __builtin_elementwise_copysign(size < 0.75f ? mad(size * z, tanh_series(z), size) : far, x);
}

// t / (t + 2) for t = e^2x - 1, with the quotient's error put right.
REPLACEMENT f64 __ocml_tanh_f64(f64 x) {
  auto [rounded, rest] = reduce_exponent<f64>({2 * magnitude(x), -0.0}, 0, 40);
  f64 power = as<f64>((as<u64>(rounded) << 52) + as<u64>(1.0));
  Wide<f64> leading = sum_of(power - 1, power * rest.high);
  Wide<f64> t = sum_of(leading.high, mad(power, exp_tail(rest), leading.low));
  Wide<f64> divisor = sum_of(t.high < 2 ? 2.0 : t.high, t.high < 2 ? t.high : 2.0);
  f64 rough = rough_reciprocal(divisor.high), reciprocal = mad(mad(-divisor.high, rough, 1.0), rough, rough);
  f64 q = t.high * reciprocal;
  return odd(x, mad(mad(-q, divisor.low + t.low, mad(-q, divisor.high, t.high) + t.low), reciprocal, q));
}
