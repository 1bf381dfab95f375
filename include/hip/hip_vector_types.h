/* char1 to double4 and their make_ functions, for C and C++. */
#pragma once

#include <hip/host_defines.h>

#ifdef __cplusplus
#include <rosehip/traits.h>
#endif

#if defined(__cplusplus) && !defined(ROSEHIP_CUDA_ABI)

#include <rosehip/vector_operators.h>

#define ROSEHIP_VECTOR_TYPES(name, type)    \
  typedef HIP_vector_type<type, 1> name##1; \
  typedef HIP_vector_type<type, 2> name##2; \
  typedef HIP_vector_type<type, 3> name##3; \
  typedef HIP_vector_type<type, 4> name##4;

#else

/* Nothing is aligned to more than 16 bytes in CUDA, unless its name says so. */
#ifdef ROSEHIP_CUDA_ABI
#define ROSEHIP_FOUR_ALIGNED(type) __align__(sizeof(type) == 8 ? 16 : 4 * sizeof(type))
#else
#define ROSEHIP_FOUR_ALIGNED(type) __align__(4 * sizeof(type))
#endif

#define ROSEHIP_VECTOR_TYPES(name, type)               \
  typedef struct name##1 {                             \
    type x;                                            \
  } name##1;                                           \
  typedef struct __align__(2 * sizeof(type)) name##2 { \
    type x, y;                                         \
  } name##2;                                           \
  typedef struct name##3 {                             \
    type x, y, z;                                      \
  } name##3;                                           \
  typedef struct ROSEHIP_FOUR_ALIGNED(type) name##4 {  \
    type x, y, z, w;                                   \
  } name##4;

#endif

#ifdef __cplusplus
#define ROSEHIP_VECTOR_MAKER extern "C++" ROSEHIP_HOST_DEVICE constexpr
#define ROSEHIP_VECTOR_VALUE(vector) vector
#else
#define ROSEHIP_VECTOR_MAKER static __inline__
#define ROSEHIP_VECTOR_VALUE(vector) __extension__(vector)
#endif

#define ROSEHIP_VECTORS(name, type)                                                                \
  ROSEHIP_VECTOR_TYPES(name, type)                                                                 \
  ROSEHIP_VECTOR_MAKER name##1 make_##name##1(type x) { return ROSEHIP_VECTOR_VALUE(name##1){x}; } \
  ROSEHIP_VECTOR_MAKER name##2 make_##name##2(type x, type y) {                                    \
    return ROSEHIP_VECTOR_VALUE(name##2){x, y};                                                    \
  }                                                                                                \
  ROSEHIP_VECTOR_MAKER name##3 make_##name##3(type x, type y, type z) {                            \
    return ROSEHIP_VECTOR_VALUE(name##3){x, y, z};                                                 \
  }                                                                                                \
  ROSEHIP_VECTOR_MAKER name##4 make_##name##4(type x, type y, type z, type w) {                    \
    return ROSEHIP_VECTOR_VALUE(name##4){x, y, z, w};                                              \
  }

#ifdef ROSEHIP_CUDA_ABI
ROSEHIP_VECTORS(char, signed char)
#else
ROSEHIP_VECTORS(char, char)
#endif
ROSEHIP_VECTORS(uchar, unsigned char)
ROSEHIP_VECTORS(short, short)
ROSEHIP_VECTORS(ushort, unsigned short)
ROSEHIP_VECTORS(int, int)
ROSEHIP_VECTORS(uint, unsigned int)
ROSEHIP_VECTORS(long, long)
ROSEHIP_VECTORS(ulong, unsigned long)
ROSEHIP_VECTORS(longlong, long long)
ROSEHIP_VECTORS(ulonglong, unsigned long long)
ROSEHIP_VECTORS(float, float)
ROSEHIP_VECTORS(double, double)

#ifdef ROSEHIP_CUDA_ABI
#define ROSEHIP_ALIGNED_VECTOR(name, type, bytes)                         \
  typedef struct __align__(bytes) name {                                  \
    type x, y, z, w;                                                      \
  } name;                                                                 \
  ROSEHIP_VECTOR_MAKER name make_##name(type x, type y, type z, type w) { \
    return ROSEHIP_VECTOR_VALUE(name){x, y, z, w};                        \
  }
#define ROSEHIP_ALIGNED_VECTORS(name, type) \
  ROSEHIP_ALIGNED_VECTOR(name##4_16a, type, 16) ROSEHIP_ALIGNED_VECTOR(name##4_32a, type, 32)
ROSEHIP_ALIGNED_VECTORS(long, long)
ROSEHIP_ALIGNED_VECTORS(ulong, unsigned long)
ROSEHIP_ALIGNED_VECTORS(longlong, long long)
ROSEHIP_ALIGNED_VECTORS(ulonglong, unsigned long long)
ROSEHIP_ALIGNED_VECTORS(double, double)
#undef ROSEHIP_ALIGNED_VECTORS
#undef ROSEHIP_ALIGNED_VECTOR
#endif

#undef ROSEHIP_FOUR_ALIGNED
#undef ROSEHIP_VECTORS
#undef ROSEHIP_VECTOR_TYPES
#undef ROSEHIP_VECTOR_MAKER
#undef ROSEHIP_VECTOR_VALUE
