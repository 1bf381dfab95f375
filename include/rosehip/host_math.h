// The functions beyond the C library that CUDA also offers to host code.
#pragma once

#include <hip/host_defines.h>
#include <math.h>

namespace rosehip_detail {

// sin(pi x), shifted by `quarter_turns` of pi / 2. Reduced exactly first, so that whole multiples are exact.
inline double host_sinpi(double x, int quarter_turns) {
  int quadrant = 0;
  const double angle = M_PI * remquo(x, 0.5, &quadrant);
  quadrant += quarter_turns;
  const double magnitude = quadrant & 1 ? cos(angle) : sin(angle);
  return quadrant & 2 ? 0 - magnitude : magnitude;
}

// Solves erfc(y) = x for x in (0, 1], by Newton's method on the logarithm, which is concave.
inline double host_erfcinv_tail(double x) {
  long double y = sqrtl(-logl(x));
  for (int round = 0; round < 12; ++round)
    y += (logl(erfcl(y)) - logl(x)) * erfcl(y) * expl(y * y) / 1.1283791670955125739L;
  return static_cast<double>(y);
}

inline double host_erfcinv(double x) {
  return x == 0 || x == 2 ? (1 - x) * HUGE_VAL : x > 1 ? -host_erfcinv_tail(2 - x) : host_erfcinv_tail(x);
}

// 1 - x has lost the low digits of a small x; Newton's method on erf itself brings them back.
inline double host_erfinv(double x) {
  double y = copysign(host_erfcinv(1 - fabs(x)), x);
  for (int round = 0; round < 2 && fabs(x) < 0.5; ++round) y -= (erf(y) - x) * exp(y * y) / M_2_SQRTPI;
  return y;
}

// Beyond 100, where erfc underflows even in long double, the asymptotic series has converged.
inline double host_erfcx(double x) {
  const long double square = static_cast<long double>(x) * x, term = 0.5L / square;
  const long double series = 1 - term * (1 - 3 * term * (1 - 5 * term * (1 - 7 * term)));
  return static_cast<double>(x > 100 ? series * M_2_SQRTPI / 2 / x : expl(square) * erfcl(x));
}

}  // namespace rosehip_detail

// Newer C libraries declare some of these themselves, and then theirs are used.
#define ROSEHIP_HOST_MATH(name, value)                               \
  ROSEHIP_OVERRIDABLE inline double name(double x) { return value; } \
  ROSEHIP_OVERRIDABLE inline float name##f(float x) {                \
    return static_cast<float>(name(static_cast<double>(x)));         \
  }
ROSEHIP_HOST_MATH(rsqrt, 1 / sqrt(x))
ROSEHIP_HOST_MATH(rcbrt, 1 / cbrt(x))
ROSEHIP_HOST_MATH(sinpi, rosehip_detail::host_sinpi(x, 0))
ROSEHIP_HOST_MATH(cospi, rosehip_detail::host_sinpi(x, 1))
ROSEHIP_HOST_MATH(erfinv, rosehip_detail::host_erfinv(x))
ROSEHIP_HOST_MATH(erfcinv, rosehip_detail::host_erfcinv(x))
ROSEHIP_HOST_MATH(erfcx, rosehip_detail::host_erfcx(x))
ROSEHIP_HOST_MATH(normcdf, 0.5 * erfc(-M_SQRT1_2 * x))
ROSEHIP_HOST_MATH(normcdfinv, -M_SQRT2* rosehip_detail::host_erfcinv(2 * x))
#undef ROSEHIP_HOST_MATH

ROSEHIP_OVERRIDABLE inline void sincospi(double x, double* sine, double* cosine) {
  *sine = sinpi(x), *cosine = cospi(x);
}
ROSEHIP_OVERRIDABLE inline void sincospif(float x, float* sine, float* cosine) {
  *sine = sinpif(x), *cosine = cospif(x);
}
