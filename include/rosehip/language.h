/* The kernel language, apart from textures, which need an API's types. */
#pragma once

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

#include <hip/hip_vector_types.h>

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

#endif
