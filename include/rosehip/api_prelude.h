/* What the generated declarations rest on. */
#pragma once

#include <hip/hip_vector_types.h>
#include <hip/host_defines.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#ifndef ROSEHIP_CUDA_ABI
#include <hip/hip_common.h>
#endif

/* Names a function's symbol, and that of its twin whose default stream is the thread's own. */
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define ROSEHIP_SYMBOLS(plain, per_thread) __asm__(#per_thread)
#else
#define ROSEHIP_SYMBOLS(plain, per_thread) __asm__(#plain)
#endif

#ifdef __cplusplus
#define ROSEHIP_BEGIN_API _Pragma("GCC visibility push(default)") extern "C" {
#define ROSEHIP_END_API } _Pragma("GCC visibility pop")
#define ROSEHIP_DEFAULT(value) = value
#define ROSEHIP_C_INLINE inline
#else
#define ROSEHIP_BEGIN_API _Pragma("GCC visibility push(default)")
#define ROSEHIP_END_API _Pragma("GCC visibility pop")
#define ROSEHIP_DEFAULT(value)
#define ROSEHIP_C_INLINE static __inline__
#endif

#ifdef __cplusplus
extern "C++" {
struct dim3 {
  uint32_t x, y, z;
  constexpr __host__ __device__ dim3(uint32_t width = 1, uint32_t height = 1, uint32_t depth = 1)
      : x(width), y(height), z(depth) {}
  /* As a template it gives way to the copy constructor, for `gridDim`, which converts to both types. */
  template <int = 0> constexpr __host__ __device__ dim3(const uint3& size) : x(size.x), y(size.y), z(size.z) {}
  __host__ __device__ operator uint3() const { return make_uint3(x, y, z); }
};
}
#else
typedef struct dim3 {
  uint32_t x, y, z;
} dim3;
#endif
