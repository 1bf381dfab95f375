// The device's maths library under its C names. Each function is one instruction, an operation of the target
// library, or a call into OCML, which hipcc links.
#pragma once
#pragma clang system_header

#include <rosehip/fast_math.h>
#include <rosehip/saturate.h>

// OCML returns second results through pointers to private memory.
#define ROSEHIP_PRIVATE(Type) __attribute__((address_space(5))) Type*

// Defines `name` as OCML's function `ocml`, in one precision.
#define ROSEHIP_OCML(Result, name, ocml, parameters, arguments) \
  extern "C" ROSEHIP_PURE Result __ocml_##ocml parameters;      \
  ROSEHIP_DEVICE Result name parameters { return __ocml_##ocml arguments; }

#define ROSEHIP_DOUBLE_1(name, ocml) ROSEHIP_OCML(double, name, ocml##_f64, (double x), (x))
#define ROSEHIP_FLOAT_1(name, ocml) ROSEHIP_OCML(float, name##f, ocml##_f32, (float x), (x))
#define ROSEHIP_RENAMED_1(name, ocml) \
  ROSEHIP_DOUBLE_1(name, ocml)        \
  ROSEHIP_FLOAT_1(name, ocml)
#define ROSEHIP_BOTH_1(name) ROSEHIP_RENAMED_1(name, name)
#define ROSEHIP_BOTH_2(name)                                           \
  ROSEHIP_OCML(double, name, name##_f64, (double x, double y), (x, y)) \
  ROSEHIP_OCML(float, name##f, name##_f32, (float x, float y), (x, y))

ROSEHIP_BOTH_1(acos)
ROSEHIP_BOTH_1(acosh)
ROSEHIP_BOTH_1(asin)
ROSEHIP_BOTH_1(asinh)
ROSEHIP_BOTH_1(atan)
ROSEHIP_BOTH_1(atanh)
ROSEHIP_BOTH_1(cosh)
ROSEHIP_BOTH_1(sinh)
ROSEHIP_BOTH_1(tanh)
ROSEHIP_BOTH_1(cospi)
ROSEHIP_BOTH_1(sinpi)
ROSEHIP_BOTH_1(cbrt)
ROSEHIP_BOTH_1(rcbrt)
ROSEHIP_BOTH_1(logb)
ROSEHIP_BOTH_1(lgamma)
ROSEHIP_BOTH_1(erf)
ROSEHIP_BOTH_1(erfc)
ROSEHIP_BOTH_1(j0)
ROSEHIP_BOTH_1(j1)
ROSEHIP_BOTH_1(y0)
ROSEHIP_BOTH_1(y1)
ROSEHIP_RENAMED_1(normcdf, ncdf)
ROSEHIP_RENAMED_1(normcdfinv, ncdfinv)
ROSEHIP_RENAMED_1(cyl_bessel_i0, i0)
ROSEHIP_RENAMED_1(cyl_bessel_i1, i1)
ROSEHIP_BOTH_2(atan2)
ROSEHIP_BOTH_2(fmod)
ROSEHIP_BOTH_2(remainder)
ROSEHIP_BOTH_2(nextafter)
ROSEHIP_BOTH_2(hypot)
ROSEHIP_BOTH_2(rhypot)

ROSEHIP_DOUBLE_1(exp, exp)
ROSEHIP_DOUBLE_1(exp2, exp2)
ROSEHIP_DOUBLE_1(exp10, exp10)
ROSEHIP_DOUBLE_1(log, log)
ROSEHIP_DOUBLE_1(log2, log2)
ROSEHIP_DOUBLE_1(log10, log10)
ROSEHIP_DOUBLE_1(sin, sin)
ROSEHIP_DOUBLE_1(cos, cos)
ROSEHIP_DOUBLE_1(tan, tan)
ROSEHIP_DOUBLE_1(rsqrt, rsqrt)

// OCML's float versions of these miss HIP's error bounds.
#define ROSEHIP_THROUGH_DOUBLE(name) \
  ROSEHIP_DOUBLE_1(name, name)       \
  ROSEHIP_DEVICE float name##f(float x) { return static_cast<float>(name(static_cast<double>(x))); }
ROSEHIP_THROUGH_DOUBLE(tgamma)
ROSEHIP_THROUGH_DOUBLE(erfcinv)
#undef ROSEHIP_THROUGH_DOUBLE
ROSEHIP_DOUBLE_1(erfinv, erfinv)
extern "C" ROSEHIP_STANDS_FOR("quick") float __rosehip_erfinv_f32(float x) {
  return static_cast<float>(erfinv(static_cast<double>(x)));
}
ROSEHIP_DEVICE float erfinvf(float x) { return __rosehip_erfinv_f32(x); }

// OCML's loses up to 6 ulps for large arguments, where a continued fraction soon converges.
extern "C" ROSEHIP_PURE double __ocml_erfcx_f64(double);
ROSEHIP_DEVICE double erfcx(double x) {
  if (!(x >= 4)) return __ocml_erfcx_f64(x);
  double denominator = x;
  for (int term = 24; term > 0; --term) denominator = x + 0.5 * term / denominator;
  return 0.56418958354775629 / denominator;
}
ROSEHIP_DEVICE float erfcxf(float x) { return static_cast<float>(erfcx(static_cast<double>(x))); }

#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
#define ROSEHIP_APPROXIMATE(name) \
  ROSEHIP_DEVICE float name(float x) { return __##name(x); }
ROSEHIP_APPROXIMATE(expf)
ROSEHIP_APPROXIMATE(exp2f)
ROSEHIP_APPROXIMATE(exp10f)
ROSEHIP_APPROXIMATE(logf)
ROSEHIP_APPROXIMATE(log2f)
ROSEHIP_APPROXIMATE(log10f)
ROSEHIP_APPROXIMATE(sinf)
ROSEHIP_APPROXIMATE(cosf)
ROSEHIP_APPROXIMATE(tanf)
#undef ROSEHIP_APPROXIMATE
ROSEHIP_DEVICE float rsqrtf(float x) { return __rosehip_fast_rsqrtf(x); }
#else
ROSEHIP_DEVICE float expf(float x) { return __rosehip_expf(x); }
ROSEHIP_DEVICE float exp2f(float x) { return __rosehip_exp2f(x); }
ROSEHIP_DEVICE float logf(float x) { return __rosehip_logf(x); }
ROSEHIP_DEVICE float log2f(float x) { return __rosehip_log2f(x); }
ROSEHIP_DEVICE float rsqrtf(float x) { return __rosehip_rsqrtf(x); }
ROSEHIP_FLOAT_1(exp10, exp10)
ROSEHIP_FLOAT_1(log10, log10)
ROSEHIP_FLOAT_1(sin, sin)
ROSEHIP_FLOAT_1(cos, cos)
ROSEHIP_FLOAT_1(tan, tan)
#endif

namespace rosehip_detail {

// Bessel functions of any order, by recurrence from orders 0 and 1. In double precision for both types, as the
// recurrence loses digits.
ROSEHIP_DEVICE double bessel_upward(unsigned order, double x, double order0, double order1) {
  for (unsigned k = 1; k < order && !__builtin_isinf(order1); ++k) {
    const double next = 2.0 * k / x * order1 - order0;
    order0 = order1;
    order1 = next;
  }
  return order ? order1 : order0;
}

// Above x the upward recurrence for J diverges, so the ratios J(k) / J(k - 1) are found downward instead, from an
// order high enough that the starting error has died away.
ROSEHIP_DEVICE double bessel_j(unsigned order, double x) {
  if (order < 2 || !(__builtin_fabs(x) < order)) return bessel_upward(order, x, j0(x), j1(x));
  const unsigned stable = static_cast<unsigned>(__builtin_fabs(x));
  double ratio = 0, product = 1;
  for (unsigned k = order + 24 + static_cast<unsigned>(__builtin_elementwise_sqrt(64.0 * order)); k > stable;
       --k) {
    ratio = x / (2.0 * k - x * ratio);
    if (k <= order) product *= ratio;
  }
  return product * bessel_upward(stable, x, j0(x), j1(x));
}

ROSEHIP_DEVICE double bessel_y(unsigned order, double x) { return bessel_upward(order, x, y0(x), y1(x)); }

// Z(-n) = (-1)^n Z(n).
template <double (*Bessel)(unsigned, double)>
ROSEHIP_DEVICE double bessel(int order, double x) {
  const double value = Bessel(static_cast<unsigned>(__builtin_elementwise_abs(order)), x);
  return order < 0 && (order & 1) ? -value : value;
}

// The Euclidean length, scaled by the largest coordinate so that no square overflows or vanishes.
template <class Real>
ROSEHIP_DEVICE double length(int count, const Real* coordinates) {
  double largest = 0, sum = 0;
  for (int i = 0; i < count; ++i) largest = __builtin_fmax(largest, __builtin_fabs(coordinates[i]));
  const double scale = largest > 1e150    ? 2.409919865102884e-181
                       : largest < 1e-150 ? 4.149515568880993e180
                                          : 1.0;
  for (int i = 0; i < count; ++i) sum += (coordinates[i] * scale) * (coordinates[i] * scale);
  return __builtin_isinf(largest) ? largest : __builtin_elementwise_sqrt(sum) / scale;
}

// The payload that nan("...") asks for: a C integer literal, or else 0.
ROSEHIP_DEVICE unsigned long long nan_payload(const char* text) {
  if (!text) return 0;
  unsigned base = 10;
  if (text[0] == '0') base = (text[1] | 0x20) == 'x' ? 16 : 8;
  unsigned long long payload = 0;
  for (text += base == 16 ? 2 : 0; *text; ++text) {
    const unsigned digit = *text <= '9'            ? *text - '0'
                           : (*text | 0x20) >= 'a' ? (*text | 0x20) - 'a' + 10
                                                   : base;
    if (digit >= base) return 0;
    payload = payload * base + digit;
  }
  return payload;
}

}  // namespace rosehip_detail

// Everything below is the same in both precisions: `f` is the C suffix and `bits` OCML's.
#define ROSEHIP_INSTRUCTION(Real, name, builtin) \
  ROSEHIP_DEVICE Real name(Real x) { return builtin(x); }

#define ROSEHIP_TO_INTEGER(Real, Integer, name, rounding) \
  ROSEHIP_DEVICE Integer name(Real x) { return rosehip_detail::Saturate<long long>::from(rounding(x)); }

// For functions that have their argument's sign, which OCML loses at zero.
#define ROSEHIP_KEEP_SIGN(Real, name, ocml)         \
  extern "C" ROSEHIP_PURE Real __ocml_##ocml(Real); \
  ROSEHIP_DEVICE Real name(Real x) { return __builtin_elementwise_copysign(__ocml_##ocml(x), x); }

#define ROSEHIP_SINE_AND_COSINE(Real, name, bits)                                                  \
  extern "C" ROSEHIP_PURE rosehip_detail::Pair<Real> __ocml_sine_and_cosine_##bits(Real);          \
  ROSEHIP_DEVICE void name(Real x, Real* sine, Real* cosine) {                                     \
    const rosehip_detail::Pair<Real> both = __ocml_sine_and_cosine_##bits(x);                      \
    *sine = both[0];                                                                               \
    *cosine = both[1];                                                                             \
  }

#define ROSEHIP_PRECISION(Real, f, bits)                                                                     \
  ROSEHIP_INSTRUCTION(Real, ceil##f, __builtin_ceil##f)                                                      \
  ROSEHIP_INSTRUCTION(Real, floor##f, __builtin_floor##f)                                                    \
  ROSEHIP_INSTRUCTION(Real, trunc##f, __builtin_trunc##f)                                                    \
  ROSEHIP_INSTRUCTION(Real, round##f, __builtin_round##f)                                                    \
  ROSEHIP_INSTRUCTION(Real, rint##f, __builtin_rint##f)                                                      \
  ROSEHIP_INSTRUCTION(Real, nearbyint##f, __builtin_rint##f)                                                 \
  ROSEHIP_INSTRUCTION(Real, fabs##f, __builtin_fabs##f)                                                      \
  ROSEHIP_INSTRUCTION(Real, sqrt##f, __builtin_elementwise_sqrt)                                             \
  ROSEHIP_TO_INTEGER(Real, long, lrint##f, rint##f)                                                          \
  ROSEHIP_TO_INTEGER(Real, long, lround##f, round##f)                                                        \
  ROSEHIP_TO_INTEGER(Real, long long, llrint##f, rint##f)                                                    \
  ROSEHIP_TO_INTEGER(Real, long long, llround##f, round##f)                                                  \
  ROSEHIP_DEVICE Real copysign##f(Real x, Real y) { return __builtin_copysign##f(x, y); }                    \
  ROSEHIP_DEVICE Real fmax##f(Real x, Real y) { return __builtin_fmax##f(x, y); }                            \
  ROSEHIP_DEVICE Real fmin##f(Real x, Real y) { return __builtin_fmin##f(x, y); }                            \
  ROSEHIP_DEVICE Real fdim##f(Real x, Real y) { return x <= y ? 0 : x - y; }                                 \
  ROSEHIP_DEVICE Real fma##f(Real x, Real y, Real z) { return __builtin_elementwise_fma(x, y, z); }          \
  ROSEHIP_KEEP_SIGN(Real, expm1##f, expm1_##bits)                                                            \
  ROSEHIP_KEEP_SIGN(Real, log1p##f, log1p_##bits)                                                            \
  extern "C" ROSEHIP_PURE int __ocml_ilogb_##bits(Real);                                                     \
  /* A NaN gives the host's FP_ILOGBNAN, as it does in CUDA. */                                              \
  ROSEHIP_DEVICE int ilogb##f(Real x) { return x != x ? -__INT_MAX__ - 1 : __ocml_ilogb_##bits(x); }         \
  ROSEHIP_OCML(Real, ldexp##f, ldexp_##bits, (Real x, int exponent), (x, exponent))                          \
  ROSEHIP_OCML(Real, norm3d##f, len3_##bits, (Real x, Real y, Real z), (x, y, z))                            \
  ROSEHIP_OCML(Real, rnorm3d##f, rlen3_##bits, (Real x, Real y, Real z), (x, y, z))                          \
  ROSEHIP_OCML(Real, norm4d##f, len4_##bits, (Real x, Real y, Real z, Real w), (x, y, z, w))                 \
  ROSEHIP_OCML(Real, rnorm4d##f, rlen4_##bits, (Real x, Real y, Real z, Real w), (x, y, z, w))               \
  extern "C" __device__ Real __ocml_sincospi_##bits(Real, ROSEHIP_PRIVATE(Real));                            \
  ROSEHIP_DEVICE void sincospi##f(Real x, Real* sine, Real* cosine) {                                        \
    Real second;                                                                                             \
    *sine = __ocml_sincospi_##bits(x, (ROSEHIP_PRIVATE(Real)) & second);                                     \
    *cosine = second;                                                                                        \
  }                                                                                                          \
  extern "C" ROSEHIP_PURE Real __ocml_pow_##bits(Real, Real);                                                \
  extern "C" ROSEHIP_PURE Real __ocml_pown_##bits(Real, int);                                                \
  extern "C" __device__ Real __ocml_frexp_##bits(Real, ROSEHIP_PRIVATE(int));                                \
  extern "C" __device__ Real __ocml_remquo_##bits(Real, Real, ROSEHIP_PRIVATE(int));                         \
  /* Squares are most powers, and their exponent is nearly always a literal. */                              \
  ROSEHIP_DEVICE Real pow##f(Real x, Real y) {                                                               \
    return y == 2 ? rosehip_detail::square(x) : __ocml_pow_##bits(x, y);                                     \
  }                                                                                                          \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Real powi##f(Real x, int y) {                                           \
    return y == 2 ? rosehip_detail::square(x) : __ocml_pown_##bits(x, y);                                    \
  }                                                                                                          \
  ROSEHIP_DEVICE Real scalbn##f(Real x, int exponent) { return ldexp##f(x, exponent); }                      \
  ROSEHIP_DEVICE Real scalbln##f(Real x, long exponent) {                                                    \
    return ldexp##f(x, static_cast<int>(exponent < -9999 ? -9999 : exponent > 9999 ? 9999 : exponent));      \
  }                                                                                                          \
  ROSEHIP_DEVICE Real frexp##f(Real x, int* exponent) {                                                      \
    int second;                                                                                              \
    const Real fraction = __ocml_frexp_##bits(x, (ROSEHIP_PRIVATE(int)) & second);                           \
    *exponent = second;                                                                                      \
    return fraction;                                                                                         \
  }                                                                                                          \
  ROSEHIP_DEVICE Real remquo##f(Real x, Real y, int* quotient) {                                             \
    int second;                                                                                              \
    const Real rest = __ocml_remquo_##bits(x, y, (ROSEHIP_PRIVATE(int)) & second);                           \
    *quotient = second;                                                                                      \
    return rest;                                                                                             \
  }                                                                                                          \
  ROSEHIP_DEVICE Real modf##f(Real x, Real* whole) {                                                         \
    *whole = trunc##f(x);                                                                                    \
    return copysign##f(x == trunc##f(x) ? 0 : x - trunc##f(x), x);                                           \
  }                                                                                                          \
  ROSEHIP_DEVICE Real jn##f(int order, Real x) {                                                             \
    return rosehip_detail::bessel<rosehip_detail::bessel_j>(order, x);                                       \
  }                                                                                                          \
  ROSEHIP_DEVICE Real yn##f(int order, Real x) {                                                             \
    return rosehip_detail::bessel<rosehip_detail::bessel_y>(order, x);                                       \
  }                                                                                                          \
  ROSEHIP_DEVICE Real norm##f(int count, const Real* point) { return rosehip_detail::length(count, point); } \
  ROSEHIP_DEVICE Real rnorm##f(int count, const Real* point) {                                               \
    return 1 / rosehip_detail::length(count, point);                                                         \
  }

namespace rosehip_detail {
template <class Real>
using Pair = Real __attribute__((ext_vector_type(2)));

// Rounded, as a call's result is: it must not fuse with the caller's addition.
template <class Real>
ROSEHIP_DEVICE Real square(Real x) {
#pragma clang fp contract(off)
  return x * x;
}
}  // namespace rosehip_detail

ROSEHIP_PRECISION(float, f, f32)
ROSEHIP_PRECISION(double, , f64)

ROSEHIP_SINE_AND_COSINE(double, sincos, f64)
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
ROSEHIP_DEVICE void sincosf(float x, float* sine, float* cosine) { __sincosf(x, sine, cosine); }
ROSEHIP_DEVICE float fdividef(float x, float y) { return __fdividef(x, y); }
#else
ROSEHIP_SINE_AND_COSINE(float, sincosf, f32)
ROSEHIP_DEVICE float fdividef(float x, float y) { return x / y; }
#endif

ROSEHIP_DEVICE float nanf(const char* payload) {
  return __builtin_bit_cast(
      float, 0x7fc00000u | (static_cast<unsigned>(rosehip_detail::nan_payload(payload)) & 0x3fffffu));
}
ROSEHIP_DEVICE double nan(const char* payload) {
  return __builtin_bit_cast(
      double, 0x7ff8000000000000ull | (rosehip_detail::nan_payload(payload) & 0x7ffffffffffffull));
}

#undef ROSEHIP_PRECISION
#undef ROSEHIP_SINE_AND_COSINE
#undef ROSEHIP_KEEP_SIGN
#undef ROSEHIP_TO_INTEGER
#undef ROSEHIP_INSTRUCTION
#undef ROSEHIP_BOTH_2
#undef ROSEHIP_BOTH_1
#undef ROSEHIP_RENAMED_1
#undef ROSEHIP_FLOAT_1
#undef ROSEHIP_DOUBLE_1
#undef ROSEHIP_OCML
#undef ROSEHIP_PRIVATE
