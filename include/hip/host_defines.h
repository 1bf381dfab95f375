/* The function and variable qualifiers. Outside a HIP compilation they mean nothing, so that headers
 * shared with kernels also build with the host's C and C++ compilers. */
#pragma once

#include <rosehip/dialect.h>

/* Libraries test for the guard of AMD's header. */
#ifndef ROSEHIP_CUDA_ABI
#define HIP_INCLUDE_HIP_AMD_DETAIL_HOST_DEFINES_H
#endif

#if defined(__clang__) && (defined(__HIP__) || defined(__ROSEHIP_NVCC__))

#define ROSEHIP_KERNELS
#if defined(__HIP_DEVICE_COMPILE__) || (defined(__ROSEHIP_NVCC__) && defined(__CUDA_ARCH__))
#define ROSEHIP_DEVICE_PASS
#endif

#define __host__ __attribute__((host))
#if defined(__ROSEHIP_NVCC__) && defined(__CUDA_ARCH__)
/* The annotation tells lowering which constants the host may name. */
#define __device__ __attribute__((device, annotate("rosehip.device")))
#else
#define __device__ __attribute__((device))
#endif
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))

/* __noinline__ is a keyword of clang's HIP dialect. */

extern "C++" {
namespace rosehip_detail {
template <long long Bound>
struct LaunchBound {
  static_assert(Bound >= 0, "__launch_bounds__ takes no negative number");
  static constexpr unsigned value = Bound;
};
}  // namespace rosehip_detail
}

#ifdef __ROSEHIP_NVCC__
#define __grid_constant__ __attribute__((grid_constant))
#define __cluster_dims__(...) __attribute__((unavailable("rosehip does not support thread block clusters")))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define ROSEHIP_BOUND_THREADS(threads) \
  __attribute__((amdgpu_flat_work_group_size(1, rosehip_detail::LaunchBound<(threads)>::value)))
#define ROSEHIP_BOUND_BLOCKS(threads, blocks) \
  ROSEHIP_BOUND_THREADS(threads)              \
  __attribute__((amdgpu_waves_per_eu(rosehip_detail::LaunchBound<(blocks)>::value)))
#define ROSEHIP_BOUND_CLUSTERS(threads, blocks, clusters) ROSEHIP_BOUND_BLOCKS(threads, blocks)
#define ROSEHIP_FOURTH(first, second, third, fourth, ...) fourth
#define __launch_bounds__(...)                                              \
  ROSEHIP_FOURTH(__VA_ARGS__, ROSEHIP_BOUND_CLUSTERS, ROSEHIP_BOUND_BLOCKS, \
                 ROSEHIP_BOUND_THREADS, )(__VA_ARGS__)
#endif

/* With no debug information of their own, our functions are attributed to the user's line that calls them. */
#define ROSEHIP_INLINE inline __attribute__((always_inline, nodebug))

#else

#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __noinline__
#define __launch_bounds__(...)

#define ROSEHIP_INLINE inline

#endif

#ifndef __forceinline__
#define __forceinline__ inline __attribute__((always_inline))
#endif
#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#define __builtin_align__(bytes) __align__(bytes)

/* Hints to NVIDIA's compiler that do not change a program's meaning. */
#define __device_builtin__
#ifndef __grid_constant__
#define __grid_constant__
#endif
#define __inline_hint__
#define __maxnreg__(registers)

#define ROSEHIP_DEVICE __device__ ROSEHIP_INLINE
#define ROSEHIP_HOST_DEVICE __host__ __device__ ROSEHIP_INLINE
/* For a function that LLVM's `llvm.nvvm.` intrinsic of this name replaces on NVIDIA's GPUs. Elsewhere it is inlined. */
#define ROSEHIP_STANDS_FOR(name) __device__ inline __attribute__((noinline, nodebug, section("rosehip.stands_for." name)))

/* Makes a function a template, so that a program's own function of the same signature takes its place. For names
 * that only one vendor, or only a newer toolkit, declares: portable programs define those themselves. */
#define ROSEHIP_OVERRIDABLE template <int = 0>
