// The 8-bit reals: OCP's E4M3 and E5M2, and AMD's FNUZ forms of both. They are for storage, with no arithmetic.
#pragma once

#include <hip/hip_bf16.h>

// Every device converts both families in software.
#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 1

// Under CUDA's ABI the types have CUDA's names, which show in symbols and in declarations made ahead.
#ifdef ROSEHIP_CUDA_ABI
#define __hip_fp8_e4m3 __nv_fp8_e4m3
#define __hip_fp8_e5m2 __nv_fp8_e5m2
#define __hip_fp8x2_e4m3 __nv_fp8x2_e4m3
#define __hip_fp8x2_e5m2 __nv_fp8x2_e5m2
#define __hip_fp8x4_e4m3 __nv_fp8x4_e4m3
#define __hip_fp8x4_e5m2 __nv_fp8x4_e5m2
#endif

enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned int __hip_fp8x4_storage_t;

namespace rosehip_detail {

// Above the largest finite code come infinity, in E5M2 alone, and then NaN.
template <unsigned MantissaBits, unsigned Bias, unsigned Largest>
struct OcpFormat {
  static ROSEHIP_HOST_DEVICE unsigned encode(float x, bool saturate) {
    const unsigned code = Magnitudes<MantissaBits, Bias>::encode(x), limit = saturate ? Largest : Largest + 1;
    return is_nan(x) ? 0x7f : (bit_cast<unsigned>(x) >> 24 & 0x80) | (code < limit ? code : limit);
  }
  static ROSEHIP_HOST_DEVICE float decode(unsigned bits) {
    const unsigned code = bits & 0x7f, special = code == 0x7c ? 0x7f800000 : 0x7fc00000;
    return bit_cast<float>((bits & 0x80) << 24 |
                           (code <= Largest ? Magnitudes<MantissaBits, Bias>::decode(code) : special));
  }
};

// Finite, with one NaN, which has the place of negative zero.
template <unsigned MantissaBits, unsigned Bias>
struct FnuzFormat {
  static ROSEHIP_HOST_DEVICE unsigned encode(float x, bool saturate) {
    const unsigned bits = bit_cast<unsigned>(x), code = Magnitudes<MantissaBits, Bias>::encode(x);
    const bool invalid = (bits & 0x7fffffff) >= 0x7f800000 || (code > 0x7f && !saturate);
    return invalid ? 0x80 : code == 0 ? 0 : (bits >> 24 & 0x80) | (code < 0x7f ? code : 0x7f);
  }
  static ROSEHIP_HOST_DEVICE float decode(unsigned bits) {
    return bit_cast<float>(bits == 0x80
                               ? 0x7fc00000
                               : (bits & 0x80) << 24 | Magnitudes<MantissaBits, Bias>::decode(bits & 0x7f));
  }
};

#define ROSEHIP_IN_FORMAT(format, call)                       \
  (format == __HIP_E4M3        ? OcpFormat<3, 7, 0x7e>::call  \
   : format == __HIP_E5M2      ? OcpFormat<2, 15, 0x7b>::call \
   : format == __HIP_E4M3_FNUZ ? FnuzFormat<3, 8>::call       \
                               : FnuzFormat<2, 16>::call)

template <class Number>
ROSEHIP_HOST_DEVICE __hip_fp8_storage_t to_fp8(Number x, __hip_saturation_t saturation,
                                               __hip_fp8_interpretation_t format) {
  return static_cast<__hip_fp8_storage_t>(
      ROSEHIP_IN_FORMAT(format, encode(to_odd(x), saturation == __HIP_SATFINITE)));
}
template <class Pair>
ROSEHIP_HOST_DEVICE __hip_fp8x2_storage_t to_fp8x2(Pair pair, __hip_saturation_t saturation,
                                                   __hip_fp8_interpretation_t format) {
  return static_cast<__hip_fp8x2_storage_t>(to_fp8(pair.x, saturation, format) |
                                            to_fp8(pair.y, saturation, format) << 8);
}
ROSEHIP_HOST_DEVICE float from_fp8(unsigned bytes, unsigned index, __hip_fp8_interpretation_t format) {
  return ROSEHIP_IN_FORMAT(format, decode(bytes >> 8 * index & 0xff));
}

#undef ROSEHIP_IN_FORMAT

}  // namespace rosehip_detail

#define ROSEHIP_CONVERT(name, Source, fp8, Through)                                 \
  ROSEHIP_HOST_DEVICE __hip_##fp8##_storage_t __hip_cvt_##name##_to_##fp8(          \
      Source x, __hip_saturation_t saturation, __hip_fp8_interpretation_t format) { \
    return rosehip_detail::to_##fp8(static_cast<Through>(x), saturation, format);   \
  }
ROSEHIP_CONVERT(float, float, fp8, float)
ROSEHIP_CONVERT(double, double, fp8, double)
ROSEHIP_CONVERT(halfraw, __half_raw, fp8, __half)
ROSEHIP_CONVERT(bfloat16raw, __hip_bfloat16_raw, fp8, __hip_bfloat16)
ROSEHIP_CONVERT(float2, float2, fp8x2, float2)
ROSEHIP_CONVERT(double2, double2, fp8x2, double2)
ROSEHIP_CONVERT(halfraw2, __half2_raw, fp8x2, __half2)
ROSEHIP_CONVERT(bfloat16raw2, __hip_bfloat162_raw, fp8x2, __hip_bfloat162)
#undef ROSEHIP_CONVERT

ROSEHIP_HOST_DEVICE __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t x,
                                                        __hip_fp8_interpretation_t format) {
  return __half(rosehip_detail::from_fp8(x, 0, format));
}
ROSEHIP_HOST_DEVICE __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t x,
                                                            __hip_fp8_interpretation_t format) {
  return __half2(rosehip_detail::from_fp8(x, 0, format), rosehip_detail::from_fp8(x, 1, format));
}

#define ROSEHIP_AT(index) rosehip_detail::from_fp8(__x, index, __default_interpret)
#define ROSEHIP_PACK(function, value) \
  rosehip_detail::function(value, __default_saturation, __default_interpret)
#define ROSEHIP_STORAGE(Type, fp8, format)                                    \
  __hip_##fp8##_storage_t __x;                                                \
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE; \
  static constexpr __hip_fp8_interpretation_t __default_interpret = format;   \
  Type() = default;
#define ROSEHIP_CLAMPED(Integer)                             \
  ROSEHIP_HOST_DEVICE explicit operator Integer() const {    \
    return rosehip_detail::clamp_to<Integer>(ROSEHIP_AT(0)); \
  }
#define ROSEHIP_FROM_TWO(Type, Pair) \
  ROSEHIP_HOST_DEVICE Type(const Pair& pair) : __x(ROSEHIP_PACK(to_fp8x2, pair)) {}
#define ROSEHIP_FROM_FOUR(Type, Pair, parameters, low, high)                                            \
  ROSEHIP_HOST_DEVICE Type parameters                                                                   \
      : __x(ROSEHIP_PACK(to_fp8x2, Pair low) | static_cast<unsigned>(ROSEHIP_PACK(to_fp8x2, Pair high)) \
                                                   << 16) {}

#define ROSEHIP_TYPES(One, Two, Four, format)                                                         \
  struct One {                                                                                        \
    ROSEHIP_STORAGE(One, fp8, format)                                                                 \
    template <class Number, rosehip_detail::if_number<Number> = 0>                                    \
    ROSEHIP_HOST_DEVICE One(Number x) : __x(ROSEHIP_PACK(to_fp8, x)) {}                               \
    ROSEHIP_HOST_DEVICE explicit One(__half x) : __x(ROSEHIP_PACK(to_fp8, x)) {}                      \
    ROSEHIP_HOST_DEVICE explicit One(__hip_bfloat16 x) : __x(ROSEHIP_PACK(to_fp8, x)) {}              \
    ROSEHIP_HOST_DEVICE operator float() const { return ROSEHIP_AT(0); }                              \
    ROSEHIP_HOST_DEVICE explicit operator __half_raw() const { return __half(ROSEHIP_AT(0)); }        \
    ROSEHIP_CLAMPED(signed char)                                                                      \
    ROSEHIP_CLAMPED(unsigned char)                                                                    \
    ROSEHIP_CLAMPED(char)                                                                             \
    ROSEHIP_CLAMPED(short)                                                                            \
    ROSEHIP_CLAMPED(unsigned short)                                                                   \
    ROSEHIP_CLAMPED(int)                                                                              \
    ROSEHIP_CLAMPED(unsigned)                                                                         \
    ROSEHIP_CLAMPED(long long)                                                                        \
    ROSEHIP_CLAMPED(unsigned long long)                                                               \
  };                                                                                                  \
  struct Two {                                                                                        \
    ROSEHIP_STORAGE(Two, fp8x2, format)                                                               \
    ROSEHIP_FROM_TWO(Two, float2)                                                                     \
    ROSEHIP_FROM_TWO(Two, double2)                                                                    \
    ROSEHIP_FROM_TWO(Two, __half2)                                                                    \
    ROSEHIP_FROM_TWO(Two, __hip_bfloat162)                                                            \
    ROSEHIP_HOST_DEVICE operator float2() const { return make_float2(ROSEHIP_AT(0), ROSEHIP_AT(1)); } \
    ROSEHIP_HOST_DEVICE operator __half2() const { return __half2(ROSEHIP_AT(0), ROSEHIP_AT(1)); }    \
  };                                                                                                  \
  struct Four {                                                                                       \
    ROSEHIP_STORAGE(Four, fp8x4, format)                                                              \
    ROSEHIP_FROM_FOUR(Four, make_float2, (const float4& v), (v.x, v.y), (v.z, v.w))                   \
    ROSEHIP_FROM_FOUR(Four, make_double2, (const double4& v), (v.x, v.y), (v.z, v.w))                 \
    ROSEHIP_FROM_FOUR(Four, , (__half2 low, __half2 high), low, high)                                 \
    ROSEHIP_FROM_FOUR(Four, , (__hip_bfloat162 low, __hip_bfloat162 high), low, high)                 \
    ROSEHIP_HOST_DEVICE operator float4() const {                                                     \
      return make_float4(ROSEHIP_AT(0), ROSEHIP_AT(1), ROSEHIP_AT(2), ROSEHIP_AT(3));                 \
    }                                                                                                 \
  };
ROSEHIP_TYPES(__hip_fp8_e4m3, __hip_fp8x2_e4m3, __hip_fp8x4_e4m3, __HIP_E4M3)
ROSEHIP_TYPES(__hip_fp8_e5m2, __hip_fp8x2_e5m2, __hip_fp8x4_e5m2, __HIP_E5M2)
ROSEHIP_TYPES(__hip_fp8_e4m3_fnuz, __hip_fp8x2_e4m3_fnuz, __hip_fp8x4_e4m3_fnuz, __HIP_E4M3_FNUZ)
ROSEHIP_TYPES(__hip_fp8_e5m2_fnuz, __hip_fp8x2_e5m2_fnuz, __hip_fp8x4_e5m2_fnuz, __HIP_E5M2_FNUZ)

#undef ROSEHIP_TYPES
#undef ROSEHIP_FROM_FOUR
#undef ROSEHIP_FROM_TWO
#undef ROSEHIP_CLAMPED
#undef ROSEHIP_STORAGE
#undef ROSEHIP_PACK
#undef ROSEHIP_AT
