/* What the generated declarations rest on. */
#pragma once

#include <hip/hip_common.h>
#include <hip/hip_vector_types.h>
#include <hip/host_defines.h>
#include <limits.h>
#include <stddef.h>
#include <stdint.h>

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

typedef struct dim3 {
  uint32_t x, y, z;
#ifdef __cplusplus
  constexpr __host__ __device__ dim3(uint32_t __x = 1, uint32_t __y = 1, uint32_t __z = 1) : x(__x), y(__y), z(__z) {}
  __host__ __device__ dim3(const uint3& __v) : x(__v.x), y(__v.y), z(__v.z) {}
  __host__ __device__ operator uint3() const { return make_uint3(x, y, z); }
#endif
} dim3;
