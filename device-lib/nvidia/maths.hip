// The approximate functions, from the special-function unit, and dot products.

#include "nvvm.h"

EXPORTED float __rosehip_fast_exp2f(float x) { return nvvm::exp2(x); }
EXPORTED float __rosehip_fast_log2f(float x) { return nvvm::log2(x); }
EXPORTED float __rosehip_fast_sinf(float x) { return nvvm::sin(x); }
EXPORTED float __rosehip_fast_cosf(float x) { return nvvm::cos(x); }
EXPORTED float __rosehip_fast_rcpf(float x) { return nvvm::reciprocal_flushed(x); }
EXPORTED float __rosehip_fast_rsqrtf(float x) { return nvvm::rsqrt(x); }
EXPORTED float __rosehip_fast_sqrtf(float x) { return nvvm::sqrt(x); }

// The unit gives 20 bits of a double, and one of Newton's steps doubles them. It knows no subnormals, and the
// optimiser could not fold `pow(2.0, 23)` through it.
static __device__ bool suits_unit(double magnitude) {
  return !is_constant(magnitude) && magnitude > 0x1p-1000 && magnitude < 0x1p1000;
}

EXPORTED double __rosehip_fast_rcp(double x) {
  if (__builtin_expect(!suits_unit(__builtin_fabs(x)), false)) return 1 / x;
  double rough = nvvm::reciprocal_flushed(x);
  return __builtin_fma(__builtin_fma(-x, rough, 1), rough, rough);
}

EXPORTED double __rosehip_fast_rsqrt(double x) {
  if (__builtin_expect(!suits_unit(x), false)) return 1 / __builtin_sqrt(x);
  double rough = nvvm::rsqrt_flushed(x);
  return __builtin_fma(__builtin_fma(-x * rough, rough, 1), 0.5 * rough, rough);
}

EXPORTED int __rosehip_dot4_i8(int a, int b, int sum) { return nvvm::dot4_signed(a, b, sum); }
EXPORTED int __rosehip_dot4_u8(int a, int b, int sum) { return nvvm::dot4_unsigned(a, b, sum); }
