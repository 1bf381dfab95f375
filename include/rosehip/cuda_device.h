/* The part of CUDA's kernel language that HIP lacks. cuda_runtime.h includes it. */
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP__

#include <rosehip/simd_in_word.h>
#ifndef __HIPCC_RTC__
#include <rosehip/host_math.h>
#endif

#define ROSEHIP_TYPED_MIN_MAX(prefix, Type)                                                         \
  ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE Type prefix##min(Type a, Type b) { return a < b ? a : b; } \
  ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE Type prefix##max(Type a, Type b) { return a > b ? a : b; }
ROSEHIP_TYPED_MIN_MAX(u, unsigned)
ROSEHIP_TYPED_MIN_MAX(ll, long long)
ROSEHIP_TYPED_MIN_MAX(ull, unsigned long long)
#undef ROSEHIP_TYPED_MIN_MAX

ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float saturate(float x) { return __saturatef(x); }
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float __tanhf(float x) { return tanhf(x); }
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void __brkpt() { __builtin_trap(); }

#endif
