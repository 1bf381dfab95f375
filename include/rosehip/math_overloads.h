// C++'s overloads of the device maths library, for float and for integers. <cmath> takes them into std.
#pragma once
#pragma clang system_header

#include <rosehip/math_library.h>
#include <rosehip/traits.h>

#define ROSEHIP_STANDARD_1(name)                                                         \
  ROSEHIP_DEVICE decltype(name##f(0)) name(float x) { return name##f(x); }               \
  template <class Integer, rosehip_detail::enable_if_t<__is_integral(Integer), int> = 0> \
  ROSEHIP_DEVICE decltype(name(0.0)) name(Integer x) {                                   \
    return name(static_cast<double>(x));                                                 \
  }

// With arguments of different types, the standard's templates convert them and then call these.
#ifdef __HIPCC_RTC__
#define ROSEHIP_MIXED_2(name)                                                                        \
  template <class First, class Second,                                                               \
            rosehip_detail::enable_if_t<__is_arithmetic(First) && __is_arithmetic(Second), int> = 0> \
  ROSEHIP_DEVICE double name(First x, Second y) {                                                    \
    return name(static_cast<double>(x), static_cast<double>(y));                                     \
  }
#else
#define ROSEHIP_MIXED_2(name)
#endif

#define ROSEHIP_STANDARD_2(name)                                        \
  ROSEHIP_DEVICE float name(float x, float y) { return name##f(x, y); } \
  ROSEHIP_MIXED_2(name)

#define ROSEHIP_EACH(apply, a, b, c, d, e) apply(a) apply(b) apply(c) apply(d) apply(e)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, sin, cos, tan, asin, acos)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, sinh, cosh, tanh, asinh, acosh)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, atan, atanh, exp, exp2, expm1)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, log, log2, log10, log1p, logb)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, sqrt, cbrt, erf, erfc, fabs)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, ceil, floor, trunc, round, rint)
ROSEHIP_EACH(ROSEHIP_STANDARD_1, nearbyint, lrint, llrint, lround, llround)
ROSEHIP_STANDARD_1(ilogb)
ROSEHIP_STANDARD_1(lgamma)
ROSEHIP_STANDARD_1(tgamma)
ROSEHIP_EACH(ROSEHIP_STANDARD_2, atan2, copysign, fdim, fmax, fmin)
ROSEHIP_EACH(ROSEHIP_STANDARD_2, fmod, hypot, nextafter, pow, remainder)

ROSEHIP_DEVICE float fma(float x, float y, float z) { return fmaf(x, y, z); }
ROSEHIP_DEVICE float frexp(float x, int* exponent) { return frexpf(x, exponent); }
ROSEHIP_DEVICE float ldexp(float x, int exponent) { return ldexpf(x, exponent); }
ROSEHIP_DEVICE float scalbn(float x, int exponent) { return scalbnf(x, exponent); }
ROSEHIP_DEVICE float scalbln(float x, long exponent) { return scalblnf(x, exponent); }
ROSEHIP_DEVICE float modf(float x, float* whole) { return modff(x, whole); }
ROSEHIP_DEVICE float remquo(float x, float y, int* quotient) { return remquof(x, y, quotient); }
ROSEHIP_DEVICE float pow(float x, int y) { return powif(x, y); }
ROSEHIP_DEVICE double pow(double x, int y) { return powi(x, y); }

#define ROSEHIP_EXACTLY(Type)                                                        \
  template <class Real, rosehip_detail::enable_if_t<__is_same(Real, Type), int> = 0> \
  ROSEHIP_DEVICE
ROSEHIP_EXACTLY(_Float16) Real pow(Real x, int y) { return static_cast<Real>(powif(x, y)); }
ROSEHIP_EXACTLY(_Float16) Real fma(Real x, Real y, Real z) { return __builtin_elementwise_fma(x, y, z); }
template <
    class First, class Second, class Third,
    rosehip_detail::enable_if_t<
        __is_same(First, _Float16) || __is_same(Second, _Float16) || __is_same(Third, _Float16), int> = 0>
ROSEHIP_DEVICE double fma(First x, Second y, Third z) {
  return fma(static_cast<double>(x), static_cast<double>(y), static_cast<double>(z));
}

// Beyond the standard, only CUDA has these. As templates that take exactly float, they leave integer arguments to
// the double function, and a program's own float overload alone.
#define ROSEHIP_EXTENSION_1(name) \
  ROSEHIP_EXACTLY(float) float name(Real x) { return name##f(x); }
ROSEHIP_EACH(ROSEHIP_EXTENSION_1, rsqrt, rcbrt, exp10, sinpi, cospi)
ROSEHIP_EACH(ROSEHIP_EXTENSION_1, erfinv, erfcinv, erfcx, normcdf, normcdfinv)
ROSEHIP_EACH(ROSEHIP_EXTENSION_1, j0, j1, y0, y1, cyl_bessel_i0)
ROSEHIP_EXTENSION_1(cyl_bessel_i1)
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float __tanhf(float x) { return tanhf(x); }
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}

#undef ROSEHIP_EXTENSION_1
#undef ROSEHIP_EXACTLY
#undef ROSEHIP_EACH
#undef ROSEHIP_STANDARD_2
#undef ROSEHIP_MIXED_2
#undef ROSEHIP_STANDARD_1
