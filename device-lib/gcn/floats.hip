// The floating-point operations of GCN assembly.

#include "../common/floats.h"
#include "../common/integers.h"

// To AMD's minimum and maximum, -0 is less than +0.
template <class Float, class Bits = typename Format<Float>::Bits>
HELPER Float least(Float a, Float b) {
  return a == b ? as<Float>(Bits(as<Bits>(a) | as<Bits>(b))) : min_number(a, b);
}

template <class Float>
HELPER Float greatest(Float a, Float b) {
  return -least<Float>(-a, -b);
}

#define FOR_FLOAT(T, Exponent)                                                                  \
  OPERATION("neg_" #T, T, (T x), -x)                                                            \
  OPERATION("abs_" #T, T, (T x), __builtin_elementwise_abs(x))                                  \
  OPERATION("unit_clamp_" #T, T, (T x), x > 0 ? smaller(x, T(1)) : T(0))                        \
  OPERATION("add_" #T, T, (T a, T b), a + b)                                                    \
  OPERATION("sub_" #T, T, (T a, T b), a - b)                                                    \
  OPERATION("mul_" #T, T, (T a, T b), a * b)                                                    \
  OPERATION("fma_" #T, T, (T a, T b, T c), __builtin_elementwise_fma(a, b, c))                  \
  OPERATION("mad_" #T, T, (T a, T b, T c), T(a * b) + c)                                        \
  OPERATION("min_" #T, T, (T a, T b), least(a, b))                                              \
  OPERATION("max_" #T, T, (T a, T b), greatest(a, b))                                           \
  OPERATION("min3_" #T, T, (T a, T b, T c), least(least(a, b), c))                              \
  OPERATION("max3_" #T, T, (T a, T b, T c), greatest(greatest(a, b), c))                        \
  OPERATION("med3_" #T, T, (T a, T b, T c), median(a, b, c))                                    \
  OPERATION("minmax_" #T, T, (T a, T b, T c), greatest(least(a, b), c))                         \
  OPERATION("maxmin_" #T, T, (T a, T b, T c), least(greatest(a, b), c))                         \
  OPERATION("floor_" #T, T, (T x), __builtin_elementwise_floor(x))                              \
  OPERATION("ceil_" #T, T, (T x), __builtin_elementwise_ceil(x))                                \
  OPERATION("trunc_" #T, T, (T x), __builtin_elementwise_trunc(x))                              \
  OPERATION("rndne_" #T, T, (T x), __builtin_elementwise_rint(x))                               \
  OPERATION("fract_" #T, T, (T x), fraction(x))                                                 \
  OPERATION("frexp_mant_" #T, T, (T x), split(x).mantissa)                                      \
  OPERATION("frexp_exp_" #Exponent "_" #T, Exponent, (T x), split(x).exponent)                  \
  OPERATION("ldexp_" #T, T, (T x, Exponent exponent), scale(x, exponent))                       \
  OPERATION("compare_" #T, bool, (T a, T b, u32 outcomes), compare(a, b, outcomes))             \
  OPERATION("cmp_class_" #T, bool, (T x, u32 classes), has_class(x, classes))
FOR_FLOAT(f16, i16)
FOR_FLOAT(f32, i32)
FOR_FLOAT(f64, i32)

#define FOR_SPECIAL_FUNCTION_UNIT(T)                                  \
  OPERATION("rcp_" #T, T, (T x), __rosehip_fast_rcpf(x))              \
  OPERATION("rsq_" #T, T, (T x), __rosehip_fast_rsqrtf(x))            \
  OPERATION("sqrt_" #T, T, (T x), __rosehip_fast_sqrtf(x))            \
  OPERATION("exp_" #T, T, (T x), __rosehip_fast_exp2f(x))             \
  OPERATION("log_" #T, T, (T x), __rosehip_fast_log2f(x))             \
  OPERATION("sin_" #T, T, (T x), __rosehip_fast_sinf(radians(x)))     \
  OPERATION("cos_" #T, T, (T x), __rosehip_fast_cosf(radians(x)))
FOR_SPECIAL_FUNCTION_UNIT(f16)
FOR_SPECIAL_FUNCTION_UNIT(f32)

OPERATION("rcp_f64", f64, (f64 x), 1 / x)
OPERATION("rsq_f64", f64, (f64 x), 1 / __builtin_sqrt(x))
OPERATION("sqrt_f64", f64, (f64 x), __builtin_sqrt(x))
OPERATION("mul_legacy_f32", f32, (f32 a, f32 b), legacy_product(a, b))
OPERATION("mad_legacy_f32", f32, (f32 a, f32 b, f32 c), legacy_product(a, b) + c)
OPERATION("fma_legacy_f32", f32, (f32 a, f32 b, f32 c), a == 0 || b == 0 ? c : __builtin_fmaf(a, b, c))
OPERATION("fma_mix_f16", f16, (f32 a, f32 b, f32 c), __builtin_fmaf(a, b, c))
OPERATION("mad_mix_f16", f16, (f32 a, f32 b, f32 c), a * b + c)
OPERATION("dot2_f32_f16", f32, (u32 a, u32 b, f32 sum), dot2(as<f16x2>(a), as<f16x2>(b), sum))

#define CONVERT(To, From) OPERATION("cvt_" #To "_" #From, To, (From x), x)
CONVERT(f16, f32)
CONVERT(f32, f16)
CONVERT(f32, f64)
CONVERT(f64, f32)
CONVERT(f16, i16)
CONVERT(f16, u16)
CONVERT(f32, i32)
CONVERT(f32, u32)
CONVERT(f64, i32)
CONVERT(f64, u32)

#define TRUNCATE(bits, From)                                                                   \
  __device__ i##bits truncate_to_i##bits(From) __asm("llvm.fptosi.sat.i" #bits "." #From);     \
  __device__ u##bits truncate_to_u##bits(From) __asm("llvm.fptoui.sat.i" #bits "." #From);     \
  OPERATION("cvt_i" #bits "_" #From, i##bits, (From x), truncate_to_i##bits(x))                \
  OPERATION("cvt_u" #bits "_" #From, u##bits, (From x), truncate_to_u##bits(x))
TRUNCATE(32, f32)
TRUNCATE(32, f64)
OPERATION("cvt_i16_f16", i16, (f16 x), saturate<i16>(truncate_to_i32(f32(x))))
OPERATION("cvt_u16_f16", u16, (f16 x), saturate<u16>(truncate_to_i32(f32(x))))
OPERATION("cvt_floor_i32_f32", i32, (f32 x), truncate_to_i32(__builtin_floorf(x)))
OPERATION("cvt_nearest_i32_f32", i32, (f32 x), truncate_to_i32(__builtin_floorf(x + 0.5f)))

OPERATION("cvt_f32_ubyte", f32, (u32 word, u32 index), u8(word >> 8 * index))
OPERATION("cvt_pk_u8_f32", u32, (f32 x, u32 index, u32 word), insert_as_byte(x, index, word))
OPERATION("cvt_pkrtz_f16_f32", u32, (f32 a, f32 b), as<u32>(f16x2{half_towards_zero(a), half_towards_zero(b)}))
OPERATION("cvt_pknorm_i16_f32", u32, (f32 a, f32 b), pack_halves(to_signed_norm(a), to_signed_norm(b)))
OPERATION("cvt_pknorm_u16_f32", u32, (f32 a, f32 b), pack_halves(to_unsigned_norm(a), to_unsigned_norm(b)))
