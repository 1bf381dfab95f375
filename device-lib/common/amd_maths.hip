// AMD's floating-point intrinsics.

#include "floats.h"

#define FOR_FLOAT(T, Exponent)                                                                \
  INTRINSIC("amdgcn.class." #T, bool, (T x, u32 classes)) { return has_class(x, classes); }   \
  INTRINSIC("amdgcn.fract." #T, T, (T x)) { return fraction(x); }                             \
  INTRINSIC("amdgcn.frexp.mant." #T, T, (T x)) { return split(x).mantissa; }                  \
  INTRINSIC("amdgcn.frexp.exp." #Exponent "." #T, Exponent, (T x)) { return split(x).exponent; }
FOR_FLOAT(f16, i16)
FOR_FLOAT(f32, i32)
FOR_FLOAT(f64, i32)

#define FOR_SPECIAL_FUNCTION_UNIT(T)                                                          \
  INTRINSIC("amdgcn.rcp." #T, T, (T x)) { return __rosehip_fast_rcpf(x); }                    \
  INTRINSIC("amdgcn.rsq." #T, T, (T x)) { return __rosehip_fast_rsqrtf(x); }                  \
  INTRINSIC("amdgcn.sqrt." #T, T, (T x)) { return __rosehip_fast_sqrtf(x); }                  \
  INTRINSIC("amdgcn.exp2." #T, T, (T x)) { return __rosehip_fast_exp2f(x); }                  \
  INTRINSIC("amdgcn.log." #T, T, (T x)) { return __rosehip_fast_log2f(x); }                   \
  INTRINSIC("amdgcn.sin." #T, T, (T turns)) { return __rosehip_fast_sinf(radians(turns)); }   \
  INTRINSIC("amdgcn.cos." #T, T, (T turns)) { return __rosehip_fast_cosf(radians(turns)); }   \
  INTRINSIC("amdgcn.fmed3." #T, T, (T a, T b, T c)) { return median(a, b, c); }
FOR_SPECIAL_FUNCTION_UNIT(f16)
FOR_SPECIAL_FUNCTION_UNIT(f32)

INTRINSIC("amdgcn.rcp.f64", f64, (f64 x)) { return __rosehip_fast_rcp(x); }
INTRINSIC("amdgcn.rsq.f64", f64, (f64 x)) { return __rosehip_fast_rsqrt(x); }
INTRINSIC("amdgcn.sqrt.f64", f64, (f64 x)) { return __builtin_sqrt(x); }
INTRINSIC("amdgcn.fmul.legacy", f32, (f32 a, f32 b)) { return legacy_product(a, b); }
INTRINSIC("amdgcn.cvt.pkrtz", f16x2, (f32 a, f32 b)) { return {half_towards_zero(a), half_towards_zero(b)}; }
INTRINSIC("amdgcn.cvt.pknorm.i16", i16x2, (f32 a, f32 b)) { return {to_signed_norm(a), to_signed_norm(b)}; }
INTRINSIC("amdgcn.cvt.pknorm.u16", u16x2, (f32 a, f32 b)) { return {to_unsigned_norm(a), to_unsigned_norm(b)}; }
INTRINSIC("amdgcn.cvt.pk.u8.f32", u32, (f32 x, u32 index, u32 word)) { return insert_as_byte(x, index, word); }
INTRINSIC("amdgcn.cvt.off.f32.i4", f32, (u32 x)) { return f32(i32(x << 28) >> 28) / 16; }

INTRINSIC("amdgcn.fdot2", f32, (f16x2 a, f16x2 b, f32 sum, bool clamped)) {
  return clamped ? clamp_number(dot2(a, b, sum), 0.0f, 1.0f) : dot2(a, b, sum);
}
INTRINSIC("amdgcn.fdot2.f16.f16", f16, (f16x2 a, f16x2 b, f16 sum)) { return dot2(a, b, sum); }

// The binary fraction of 2/pi.
static constexpr __device__ u64 TWO_OVER_PI[] = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
    0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
    0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab, 0xf0cfbc209af4361d,
};

// The 53 bits of 2/pi that reducing the angle x needs in round `segment`, scaled up when x is huge.
INTRINSIC("amdgcn.trig.preop.f64", f64, (f64 x, u32 segment)) {
  int exponent = biased_exponent(x);
  int skipped = int(segment & 31) * 53 + larger(exponent - 1077, 0);
  int word = smaller(skipped >> 6, 18), bit = skipped & 63;
  u64 window = TWO_OVER_PI[word] << bit | TWO_OVER_PI[word + 1] >> 1 >> (63 - bit);
  f64 digits = skipped >> 6 > 18 ? 0 : f64(i64(window >> 11));
  return scale(digits, (exponent >= 1968 ? 128 : 0) - 53 - skipped);
}
