// The approximate single-precision intrinsics.
#pragma once

#include <rosehip/operations.h>

ROSEHIP_DEVICE float __exp2f(float x) { return __rosehip_fast_exp2f(x); }
ROSEHIP_DEVICE float __expf(float x) { return __rosehip_fast_exp2f(x * 1.44269504f); }
ROSEHIP_DEVICE float __exp10f(float x) { return __rosehip_fast_exp2f(x * 3.32192809f); }
ROSEHIP_DEVICE float __log2f(float x) { return __rosehip_fast_log2f(x); }
ROSEHIP_DEVICE float __logf(float x) { return __rosehip_fast_log2f(x) * 0.693147181f; }
ROSEHIP_DEVICE float __log10f(float x) { return __rosehip_fast_log2f(x) * 0.301029996f; }
ROSEHIP_DEVICE float __sinf(float x) { return __rosehip_fast_sinf(x); }
ROSEHIP_DEVICE float __cosf(float x) { return __rosehip_fast_cosf(x); }
ROSEHIP_DEVICE float __fdividef(float x, float y) { return x * __rosehip_fast_rcpf(y); }
ROSEHIP_DEVICE float __tanf(float x) { return __fdividef(__sinf(x), __cosf(x)); }

ROSEHIP_DEVICE void __sincosf(float x, float* sine, float* cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}

#ifdef ROSEHIP_CUDA_ABI
ROSEHIP_DEVICE float __powf(float base, float exponent) { return __exp2f(exponent * __log2f(base)); }
#else
// AMD's takes a negative base to a whole power, where NVIDIA's gives NaN.
ROSEHIP_DEVICE float __powf(float base, float exponent) {
  const float magnitude = __exp2f(exponent * __log2f(__builtin_fabsf(base)));
  const float half = 0.5f * exponent;
  const float signed_power = __builtin_truncf(half) == half ? magnitude : -magnitude;
  const float of_negative =
      __builtin_truncf(exponent) == exponent ? signed_power : __builtin_bit_cast(float, 0x7fc00000);
  return exponent == 0 ? 1.0f : base < 0 ? of_negative : magnitude;
}
#endif

ROSEHIP_DEVICE float __saturatef(float x) { return x > 0.0f ? (x < 1.0f ? x : 1.0f) : 0.0f; }
