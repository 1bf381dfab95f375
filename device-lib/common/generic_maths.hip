// LLVM's maths intrinsics that a target would otherwise hand to a C library, one lane at a time, or refuse.

#include "floats.h"

#define OCML_1(name, T) extern "C" __device__ __attribute__((const)) T __ocml_##name##_##T(T);
#define OCML_2(name, T) extern "C" __device__ __attribute__((const)) T __ocml_##name##_##T(T, T);

#define UNARY(name, single)                                                 \
  OCML_1(name, f64)                                                         \
  INTRINSIC(#name ".f16", f16, (f16 x)) { return single(x); }               \
  INTRINSIC(#name ".bf16", __bf16, (__bf16 x)) { return __bf16(single(x)); } \
  INTRINSIC(#name ".f32", f32, (f32 x)) { return single(x); }               \
  INTRINSIC(#name ".f64", f64, (f64 x)) { return __ocml_##name##_f64(x); }
#define UNARY_FROM_OCML(name) OCML_1(name, f32) UNARY(name, __ocml_##name##_f32)
#define BINARY_FROM_OCML(name)                                                        \
  OCML_2(name, f32) OCML_2(name, f64)                                                 \
  INTRINSIC(#name ".f16", f16, (f16 x, f16 y)) { return __ocml_##name##_f32(x, y); }  \
  INTRINSIC(#name ".f32", f32, (f32 x, f32 y)) { return __ocml_##name##_f32(x, y); }  \
  INTRINSIC(#name ".f64", f64, (f64 x, f64 y)) { return __ocml_##name##_f64(x, y); }

UNARY(exp, __rosehip_expf)
UNARY(exp2, __rosehip_exp2f)
UNARY(log, __rosehip_logf)
UNARY(log2, __rosehip_log2f)
UNARY_FROM_OCML(exp10)
UNARY_FROM_OCML(log10)
UNARY_FROM_OCML(sin)
UNARY_FROM_OCML(cos)
UNARY_FROM_OCML(tan)
UNARY_FROM_OCML(asin)
UNARY_FROM_OCML(acos)
UNARY_FROM_OCML(atan)
UNARY_FROM_OCML(sinh)
UNARY_FROM_OCML(cosh)
UNARY_FROM_OCML(tanh)
BINARY_FROM_OCML(atan2)
BINARY_FROM_OCML(pow)

// Chosen for calls under -ffast-math, and by the maths library's names for the same thing.
#define APPROXIMATE(name, value)                                   \
  INTRINSIC(#name ".f32.approximate", f32, (f32 x)) { return value; } \
  EXPORT f32 __ocml_native_##name##_f32(f32 x) { return value; }
APPROXIMATE(exp2, __rosehip_fast_exp2f(x))
APPROXIMATE(exp, __rosehip_fast_exp2f(x * 0x1.715476p0f))
APPROXIMATE(exp10, __rosehip_fast_exp2f(x * 0x1.a934fp1f))
APPROXIMATE(log2, __rosehip_fast_log2f(x))
APPROXIMATE(log, __rosehip_fast_log2f(x) * 0x1.62e43p-1f)
APPROXIMATE(log10, __rosehip_fast_log2f(x) * 0x1.344136p-2f)
APPROXIMATE(sin, __rosehip_fast_sinf(x))
APPROXIMATE(cos, __rosehip_fast_cosf(x))

EXPORT f32 __ocml_exp_f32(f32 x) { return __rosehip_expf(x); }
EXPORT f32 __ocml_exp2_f32(f32 x) { return __rosehip_exp2f(x); }
EXPORT f32 __ocml_log_f32(f32 x) { return __rosehip_logf(x); }
EXPORT f32 __ocml_log2_f32(f32 x) { return __rosehip_log2f(x); }
EXPORT f32 __ocml_rsqrt_f32(f32 x) { return __rosehip_rsqrtf(x); }

#define PAIR(name, T, Second, first, second)      \
  INTRINSIC(name ".0", T, (T x)) { return first; } \
  INTRINSIC(name ".1", Second, (T x)) { return second; }
#define PAIRS(T, Wide)                                                                          \
  OCML_1(sinpi, Wide) OCML_1(cospi, Wide)                                                       \
  PAIR("frexp." #T ".i32", T, i32, split(x).mantissa, split(x).exponent)                        \
  PAIR("modf." #T, T, T, signed_fraction(x), __builtin_elementwise_trunc(x))                    \
  PAIR("sincos." #T, T, T, __ocml_sin_##Wide(x), __ocml_cos_##Wide(x))                          \
  PAIR("sincospi." #T, T, T, __ocml_sinpi_##Wide(x), __ocml_cospi_##Wide(x))

template <class Float>
HELPER Float signed_fraction(Float x) {
  Float whole = __builtin_elementwise_trunc(x);
  return __builtin_elementwise_copysign(x == whole ? Float(0) : Float(x - whole), x);
}
PAIRS(f16, f32)
PAIRS(f32, f32)
PAIRS(f64, f64)

#define FOR_FLOAT(T)                                                                                  \
  extern "C" __device__ T __ocml_pown_##T(T, i32);                                                    \
  __device__ i64 saturate_##T(T) __asm("llvm.fptosi.sat.i64." #T);                                    \
  INTRINSIC("ldexp." #T ".i32", T, (T x, i32 exponent)) { return scale(x, exponent); }                \
  INTRINSIC("ldexp." #T ".i16", T, (T x, i16 exponent)) { return scale(x, exponent); }                \
  INTRINSIC("powi." #T ".i32", T, (T x, i32 exponent)) { return __ocml_pown_##T(x, exponent); }       \
  INTRINSIC("lround.i64." #T, i64, (T x)) { return saturate_##T(__builtin_elementwise_round(x)); }    \
  INTRINSIC("llround.i64." #T, i64, (T x)) { return saturate_##T(__builtin_elementwise_round(x)); }   \
  INTRINSIC("lrint.i64." #T, i64, (T x)) { return saturate_##T(__builtin_elementwise_rint(x)); }      \
  INTRINSIC("llrint.i64." #T, i64, (T x)) { return saturate_##T(__builtin_elementwise_rint(x)); }
FOR_FLOAT(f16)
FOR_FLOAT(f32)
FOR_FLOAT(f64)

// With no pointer, so that a target can put its own in place of it.
#define SINE_AND_COSINE(T)                                                             \
  extern "C" __device__ T __ocml_sincos_##T(T, __attribute__((address_space(5))) T*);  \
  extern "C" __device__ __attribute__((const)) Pair<T> __ocml_sine_and_cosine_##T(T x) { \
    T cosine, sine = __ocml_sincos_##T(x, (__attribute__((address_space(5))) T*)&cosine); \
    return {sine, cosine};                                                             \
  }
SINE_AND_COSINE(f32)
SINE_AND_COSINE(f64)
