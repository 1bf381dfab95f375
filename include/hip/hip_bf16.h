// __hip_bfloat16 and __hip_bfloat162: the upper half of a float, for the host and the device.
#pragma once

#include <rosehip/small_float/common.h>

// Under CUDA's ABI the types have CUDA's names, which show in symbols and in declarations made ahead.
#ifdef ROSEHIP_CUDA_ABI
#define __hip_bfloat16 __nv_bfloat16
#define __hip_bfloat162 __nv_bfloat162
#define __hip_bfloat16_raw __nv_bfloat16_raw
#define __hip_bfloat162_raw __nv_bfloat162_raw
#endif

struct __hip_bfloat16_raw {
  unsigned short x;
};
struct alignas(4) __hip_bfloat162_raw {
  unsigned short x, y;
};

#define ROSEHIP_ONE __hip_bfloat16
#define ROSEHIP_TWO __hip_bfloat162
#define ROSEHIP_ONE_RAW __hip_bfloat16_raw
#define ROSEHIP_TWO_RAW __hip_bfloat162_raw
#define ROSEHIP_FORMAT rosehip_detail::Bfloat16
#define ROSEHIP_NAME(before, after) before##bfloat16##after
#if defined(__CUDA_NO_BFLOAT16_OPERATORS__) && defined(__CUDA_NO_BFLOAT162_OPERATORS__)
#define ROSEHIP_NO_OPERATORS
#endif
#include <rosehip/small_float/family.inc>

ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 x) {
  return {x, x};
}

#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)

// Both vendors' headers bring half with them.
#include <hip/hip_fp16.h>
