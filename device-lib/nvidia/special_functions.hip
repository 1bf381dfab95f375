// The error and gamma functions.

#include "logarithms.h"

QUICK(erf, f32, f32 x) {
  f32 near = mad(fit<SmallErf>(x * x), x, x), far = 1 - unit_exp2(fit<LargeErf>(min_number(magnitude(x), 4.0f)));
  return magnitude(x) >= 1 ? with_sign_of(far, x) : near;
}

// 1 - e^-u, for the u that makes it so.
QUICK(erf, f64, f64 x) {
  f64 a = magnitude(x) > 6 ? 6 : magnitude(x), exponent = mad(fit<Erf>(a), -a, -a);
  auto [n, bits] = nearest(exponent, LOG2_E.high);
  f64 r = less_doublings(exponent, n), power = scaled(1.0, bits);
  return __builtin_copysign(mad(-power, mad(r * r, fit<Exp>(r), r), 1 - power), x);
}

// e^(x - n log(2))
HELPER f32 reduced_exp(Wide<f32> x, f32 n) {
  return unit_exp2(mad(x.high, FLOAT_LOG2_E.high, -n) + mad(x.high, FLOAT_LOG2_E.low, x.low * FLOAT_LOG2_E.high));
}
HELPER f64 reduced_exp(Wide<f64> x, f64 n) {
  return exp_of_small(mad(n, -Constants<f64>::LN_2.low, x.low) + mad(n, -Constants<f64>::LN_2.high, x.high));
}

// `whole` times half of erfc(x stretch). The square of `stretch` is given exactly.
template <class Float>
HELPER Float upper_tail(Float x, Float stretch, Float squared_stretch, Float whole) {
  // Beyond this the result is zero.
  const Float limit = Float(sizeof(Float) == 4 ? 10.1 : 27.3) / stretch, middle = sizeof(Float) == 4 ? 2 : 4;
  Float size = magnitude(x) > limit ? limit : magnitude(x), a = size * stretch;
  Float t = a * reciprocal(a + middle), numerator = mad(t, fit<ScaledErfc>(t - Float(0.5)), Float(1));
  Float inverse = coarse_reciprocal(mad(a, Float(2), Float(1))), rough = numerator * inverse;
  Wide<Float> erfcx = {rough, mad(-2 * rough, a, numerator - rough) * inverse};

  Wide<Float> exponent = product(-squared_stretch * size, size);
  auto [n, bits] = nearest(exponent.high, Float(LOG2_E.high));
  // In two steps, so that it can become subnormal.
  Float power = reduced_exp(exponent, n) * scaled(Float(0x1p64), bits);
  Float tail = mad(power, erfcx.high, power * erfcx.low) * (whole * Float(0x1p-65));
  return x < 0 ? whole - tail : tail;
}

#define TAILS(Float)                                                    \
  QUICK(erfc, Float, Float x) { return upper_tail<Float>(x, 1, 1, 2); } \
  QUICK(ncdf, Float, Float x) { return upper_tail<Float>(-x, 0x1.6a09e667f3bcdp-1, 0.5, 1); }
FOR_BOTH_PRECISIONS(TAILS)

// The polynomial is small beside its linear term, so its rounding hardly counts. The factor keeps the logarithm
// under 4, where its own rounding is small enough.
QUICK_FOR("__rosehip_erfinv_f32", erfinv, f32, f32 x) {
  if (RARELY(!is_within(x, 0.992f))) return general_erfinv(x);
  f32 w = unit_log2(mad(-4 * x, x, 4.0f));
  return with_sign_of(mad(x, mad(w, -0.1640625f, fit<FloatErfinv>(w)), x), x);
}

QUICK(erfinv, f64, f64 x) {
  if (RARELY(!is_within(x, 0.9987))) return general_erfinv(x);
  return x * fit<Erfinv>(-3 - natural_log(factorise(mad(-x, x, 1.0))));
}

// The polynomial serves from 3/4 to 8. Below that, it gives the value at x + 1.
template <class Float, class General>
HELPER Float log_gamma(Float x, General general) {
  Float step = 0, log = 0;
  if (!is_between(x, Float(0.75), Float(8))) {
    if (RARELY(!is_moderate(x))) return general(x);
    step = 1, log = natural_log(factorise_moderate(x));
    if (!is_within(x, Float(1))) {
      constexpr Float CONSTANT = 0.41893853320467274178;
      Float inverse = reciprocal(x);
      return mad(x - Float(0.5), log - 1, mad(inverse, fit<Stirling>(inverse * inverse), CONSTANT));
    }
  }
  Float q = (x + (step - Float(2.5))) * reciprocal(x + (step + Float(2.5)));
  return mad((x + (step - 1)) * (x + (step - 2)), fit<Lgamma>(q), 0 - log);
}

QUICK(lgamma, f32, f32 x) {
  return log_gamma(x, [](f32 x) { return general_lgamma(x); });
}
QUICK(lgamma, f64, f64 x) {
  return log_gamma(x, [](f64 x) { return general_lgamma(x); });
}

// By steps down to within a half of 1.
QUICK(tgamma, f64, f64 x) {
  if (RARELY(!is_between(x, 0x1p-969, 16.0))) return general_tgamma(x);
  auto [n, steps] = nearest(x, 1.0);
  f64 f = x - n, inverse = mad(f, fit<InverseGamma>(f), 1.0), rising = 1;
#pragma nounroll
  for (u32 step = 1; step < steps; step++) rising *= --x;
  return quotient(rising, steps ? inverse : inverse * f);
}
