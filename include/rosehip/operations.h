// The operations of the portable form, which each device implements. See docs/portable-form.md.
#pragma once

#include <hip/host_defines.h>

#define ROSEHIP_PURE __device__ __attribute__((const))

extern "C" {

#define ROSEHIP_COORDINATE(name)                \
  ROSEHIP_PURE unsigned __rosehip_##name##_x(); \
  ROSEHIP_PURE unsigned __rosehip_##name##_y(); \
  ROSEHIP_PURE unsigned __rosehip_##name##_z();
ROSEHIP_COORDINATE(thread_idx)
ROSEHIP_COORDINATE(block_idx)
ROSEHIP_COORDINATE(block_dim)
ROSEHIP_COORDINATE(grid_dim)
#undef ROSEHIP_COORDINATE
ROSEHIP_PURE unsigned __rosehip_lane_id();

__device__ void __rosehip_barrier();
__device__ unsigned __rosehip_barrier_count(unsigned predicate);
__device__ void __rosehip_warp_barrier(unsigned long long mask);
__device__ void __rosehip_grid_barrier();
__device__ void __rosehip_sleep();

__device__ unsigned long long __rosehip_active_mask();
__device__ unsigned long long __rosehip_ballot(unsigned long long mask, unsigned predicate);
__device__ unsigned __rosehip_shuffle_idx(unsigned long long mask, unsigned value, unsigned operand,
                                          unsigned width);
__device__ unsigned __rosehip_shuffle_up(unsigned long long mask, unsigned value, unsigned operand,
                                         unsigned width);
__device__ unsigned __rosehip_shuffle_down(unsigned long long mask, unsigned value, unsigned operand,
                                           unsigned width);
__device__ unsigned __rosehip_shuffle_xor(unsigned long long mask, unsigned value, unsigned operand,
                                          unsigned width);

__device__ unsigned long long __rosehip_clock();
__device__ unsigned long long __rosehip_wall_clock();
__device__ void __rosehip_assert_fail(const char* text, const char* file, unsigned line,
                                      const char* function);
__device__ void* __rosehip_malloc(unsigned long bytes);
__device__ void __rosehip_free(void* pointer);

ROSEHIP_PURE float __rosehip_expf(float);
ROSEHIP_PURE float __rosehip_exp2f(float);
ROSEHIP_PURE float __rosehip_logf(float);
ROSEHIP_PURE float __rosehip_log2f(float);
ROSEHIP_PURE float __rosehip_rsqrtf(float);
ROSEHIP_PURE float __rosehip_fast_exp2f(float);
ROSEHIP_PURE float __rosehip_fast_log2f(float);
ROSEHIP_PURE float __rosehip_fast_sinf(float);
ROSEHIP_PURE float __rosehip_fast_cosf(float);
ROSEHIP_PURE float __rosehip_fast_rcpf(float);
ROSEHIP_PURE float __rosehip_fast_rsqrtf(float);
ROSEHIP_PURE float __rosehip_fast_sqrtf(float);
ROSEHIP_PURE int __rosehip_dot4_i8(int a, int b, int sum);
ROSEHIP_PURE int __rosehip_dot4_u8(int a, int b, int sum);

// Not an operation: see ROSEHIP_IN_SCOPE.
__device__ void __rosehip_atomic_scope(int scope);

}  // extern "C"

// The scopes, as clang's `__hip_atomic_` builtins number them.
#define ROSEHIP_BLOCK_SCOPE 3
#define ROSEHIP_DEVICE_SCOPE 4
#define ROSEHIP_SYSTEM_SCOPE 5

// clang's NVPTX target drops the scope of an atomic builtin. This gives it back to all those of one function.
#ifdef __ROSEHIP_NVCC__
#define ROSEHIP_IN_SCOPE(scope) __rosehip_atomic_scope(scope)
#else
#define ROSEHIP_IN_SCOPE(scope) static_cast<void>(0)
#endif
