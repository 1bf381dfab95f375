/* The HIP kernel language and the runtime API. A host compiler sees the API and the vector types. */
#pragma once

/* Programs test for the guard of AMD's header. */
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H

#include <rosehip/prelude.h>

/* Programs rely on getting these from the vendors' runtime headers. */
#ifndef __HIPCC_RTC__
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>
#ifndef __CUDACC__
#include <array>
#include <chrono>
#include <string>
#include <thread>
#include <tuple>
#endif
#endif
#endif

#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE

/* The second macro would see the commas that HIP_KERNEL_NAME was hiding, so the kernel is put in parentheses first. */
#define hipLaunchKernelGGL(kernel, ...) hipLaunchKernelGGLInternal((kernel), __VA_ARGS__)
#define hipLaunchKernelGGLInternal(kernel, grid, block, shared_bytes, stream, ...) \
  do {                                                                             \
    kernel<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__);            \
  } while (0)

#ifdef ROSEHIP_KERNELS

typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
#ifndef __CUDACC__
typedef unsigned char uchar;
typedef unsigned long long ullong;
#endif

#include <rosehip/atomics.h>
#include <rosehip/cache_hints.h>
#include <rosehip/conversions.h>
#include <rosehip/coordinates.h>
#include <rosehip/dot_products.h>
#include <rosehip/integer_intrinsics.h>
#include <rosehip/rounded_arithmetic.h>
#include <rosehip/simd_in_word.h>
#include <rosehip/synchronise.h>
#include <rosehip/warp.h>

#ifndef __HIPCC_RTC__
#include <rosehip/host_math.h>
#endif

#include <hip/texture_functions.h>

#endif
