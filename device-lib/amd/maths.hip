// The hot maths functions, and the kinds of memory, on AMD GPUs.

#include "amd.h"

EXPORTED float __rosehip_expf(float x) { return __builtin_expf(x); }
EXPORTED float __rosehip_exp2f(float x) { return __builtin_exp2f(x); }
EXPORTED float __rosehip_logf(float x) { return __builtin_logf(x); }
EXPORTED float __rosehip_log2f(float x) { return __builtin_log2f(x); }

// The special-function unit takes subnormals for zero.
EXPORTED float __rosehip_rsqrtf(float x) {
  bool is_small = x < 0x1p-126f;
  float root = __builtin_amdgcn_rsqf(is_small ? x * 0x1p24f : x);
  return is_small ? root * 0x1p12f : root;
}

constexpr float TURNS_PER_RADIAN = 0x1.45f306p-3f;

EXPORTED float __rosehip_fast_exp2f(float x) { return __builtin_amdgcn_exp2f(x); }
EXPORTED float __rosehip_fast_log2f(float x) { return __builtin_amdgcn_logf(x); }
EXPORTED float __rosehip_fast_sinf(float x) { return __builtin_amdgcn_sinf(x * TURNS_PER_RADIAN); }
EXPORTED float __rosehip_fast_cosf(float x) { return __builtin_amdgcn_cosf(x * TURNS_PER_RADIAN); }
EXPORTED float __rosehip_fast_rcpf(float x) { return __builtin_amdgcn_rcpf(x); }
EXPORTED float __rosehip_fast_rsqrtf(float x) { return __builtin_amdgcn_rsqf(x); }
EXPORTED float __rosehip_fast_sqrtf(float x) { return __builtin_amdgcn_sqrtf(x); }
EXPORTED double __rosehip_fast_rcp(double x) { return __builtin_amdgcn_rcp(x); }
EXPORTED double __rosehip_fast_rsqrt(double x) { return __builtin_amdgcn_rsq(x); }

EXPORTED int __rosehip_dot4_i8(int a, int b, int sum) { return __builtin_amdgcn_sdot4(a, b, sum, false); }
EXPORTED int __rosehip_dot4_u8(int a, int b, int sum) { return __builtin_amdgcn_udot4(a, b, sum, false); }

EXPORTED bool __rosehip_is_shared(const void *pointer) { return __builtin_amdgcn_is_shared(pointer); }
EXPORTED bool __rosehip_is_local(const void *pointer) { return __builtin_amdgcn_is_private(pointer); }

// A kernel is told the size only if it uses the memory.
extern __attribute__((shared)) char __rosehip_dynamic_shared[];
EXPORTED u32 __rosehip_dynamic_shared_bytes() {
  asm volatile("" ::"v"((__attribute__((address_space(3))) char *)__rosehip_dynamic_shared));
  return hidden_argument<u32>(120);
}
