// __half and __half2: IEEE binary16, for the host and the device.
#pragma once

#include <rosehip/small_float/common.h>

// AMD's types also show their bits as the compiler's own type.
#if defined(__clang__) && defined(__FLT16_MAX__)
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));
#define ROSEHIP_NATIVE_TWO _Float16_2
struct __half_raw {
  union {
    unsigned short x;
    _Float16 data;
  };
};
struct __half2_raw {
  union {
    __extension__ struct alignas(4) {
      unsigned short x, y;
    };
    _Float16_2 data;
  };
};
#else
struct __half_raw {
  unsigned short x;
};
struct alignas(4) __half2_raw {
  unsigned short x, y;
};
#endif

#define ROSEHIP_ONE __half
#define ROSEHIP_TWO __half2
#define ROSEHIP_ONE_RAW __half_raw
#define ROSEHIP_TWO_RAW __half2_raw
#define ROSEHIP_FORMAT rosehip_detail::Binary16
#define ROSEHIP_NAME(before, after) before##half##after
#if defined(__HIP_NO_HALF_OPERATORS__) || \
    (defined(__CUDA_NO_HALF_OPERATORS__) && defined(__CUDA_NO_HALF2_OPERATORS__))
#define ROSEHIP_NO_OPERATORS
#endif
#include <rosehip/small_float/family.inc>

typedef __half half;
typedef __half2 half2;

ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE __half2 __half2half2(__half x) { return {x, x}; }

#ifdef ROSEHIP_KERNELS
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float amd_mixed_dot(__half2 a, __half2 b, float sum, bool saturate) {
  const float total = fmaf(a.y, b.y, fmaf(a.x, b.x, sum));
  return saturate ? __saturatef(total) : total;
}
#endif

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)
