// The atomic functions. All are relaxed; the suffix gives the scope. They can be overridden because CUDA programs
// define what their toolkit lacks, such as atomicMax on float.
#pragma once

#include <hip/hip_vector_types.h>
#include <rosehip/operations.h>

#define ROSEHIP_ATOMIC(name, Type, builtin, scope)                          \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Type name(Type* address, Type value) { \
    ROSEHIP_IN_SCOPE(scope);                                                \
    return builtin(address, value, __ATOMIC_RELAXED, scope);                \
  }

// Compares bits, so that a NaN matches itself.
#define ROSEHIP_COMPARE_AND_SWAP(name, Type, builtin, scope)                               \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Type name(Type* address, Type expected, Type value) { \
    ROSEHIP_IN_SCOPE(scope);                                                               \
    builtin(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope);         \
    return expected;                                                                       \
  }

// What CUDA lacks is left out under nvcc, where it would be picked ahead of a program's own template.
#ifdef __ROSEHIP_NVCC__
#define ROSEHIP_HIP_ONLY(...)
#else
#define ROSEHIP_HIP_ONLY(...) __VA_ARGS__
#endif

#define ROSEHIP_WORDS(DEFINE, name, builtin, scope) \
  DEFINE(name, int, builtin, scope)                 \
  DEFINE(name, unsigned, builtin, scope)            \
  ROSEHIP_HIP_ONLY(DEFINE(name, unsigned long, builtin, scope))
#define ROSEHIP_UNSIGNED_AND_INT(DEFINE, name, builtin, scope) \
  ROSEHIP_WORDS(DEFINE, name, builtin, scope)                  \
  DEFINE(name, unsigned long long, builtin, scope)
#define ROSEHIP_INTEGERS(name, builtin, scope)                   \
  ROSEHIP_UNSIGNED_AND_INT(ROSEHIP_ATOMIC, name, builtin, scope) \
  ROSEHIP_ATOMIC(name, long long, builtin, scope)
#define ROSEHIP_REALS(DEFINE, name, builtin, scope) \
  DEFINE(name, float, builtin, scope)               \
  DEFINE(name, double, builtin, scope)

// Sums of vectors are atomic in each component, as in CUDA.
#define ROSEHIP_VECTOR_SUMS(name)                                                               \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float2 name(float2* address, float2 value) {               \
    return {name(&address->x, value.x), name(&address->y, value.y)};                            \
  }                                                                                             \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float4 name(float4* address, float4 value) {               \
    return {name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z), \
            name(&address->w, value.w)};                                                        \
  }

#define ROSEHIP_SCOPE(suffix, scope)                                                                                 \
  ROSEHIP_UNSIGNED_AND_INT(ROSEHIP_ATOMIC, atomicAdd##suffix, __hip_atomic_fetch_add, scope)                         \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, atomicAdd##suffix, __hip_atomic_fetch_add, scope)                                    \
  ROSEHIP_VECTOR_SUMS(atomicAdd##suffix)                                                                             \
  ROSEHIP_WORDS(ROSEHIP_ATOMIC, atomicSub##suffix, ROSEHIP_ADD_NEGATED, scope)                                       \
  ROSEHIP_UNSIGNED_AND_INT(ROSEHIP_ATOMIC, atomicExch##suffix, __hip_atomic_exchange, scope)                         \
  ROSEHIP_ATOMIC(atomicExch##suffix, float, __hip_atomic_exchange, scope)                                            \
  ROSEHIP_INTEGERS(atomicMin##suffix, __hip_atomic_fetch_min, scope)                                                 \
  ROSEHIP_INTEGERS(atomicMax##suffix, __hip_atomic_fetch_max, scope)                                                 \
  ROSEHIP_INTEGERS(atomicAnd##suffix, __hip_atomic_fetch_and, scope)                                                 \
  ROSEHIP_INTEGERS(atomicOr##suffix, __hip_atomic_fetch_or, scope)                                                   \
  ROSEHIP_INTEGERS(atomicXor##suffix, __hip_atomic_fetch_xor, scope)                                                 \
  ROSEHIP_ATOMIC(atomicInc##suffix, unsigned, ROSEHIP_WRAP_UP, scope)                                                \
  ROSEHIP_ATOMIC(atomicDec##suffix, unsigned, ROSEHIP_WRAP_DOWN, scope)                                              \
  ROSEHIP_UNSIGNED_AND_INT(ROSEHIP_COMPARE_AND_SWAP, atomicCAS##suffix, __hip_atomic_compare_exchange_strong, scope) \
  ROSEHIP_COMPARE_AND_SWAP(atomicCAS##suffix, unsigned short, __hip_atomic_compare_exchange_strong, scope)           \
  ROSEHIP_HIP_ONLY(                                                                                                  \
      ROSEHIP_ATOMIC(atomicSub##suffix, unsigned long long, ROSEHIP_ADD_NEGATED, scope)                              \
      ROSEHIP_REALS(ROSEHIP_ATOMIC, atomicSub##suffix, ROSEHIP_ADD_NEGATED, scope)                                   \
      ROSEHIP_ATOMIC(atomicExch##suffix, double, __hip_atomic_exchange, scope)                                       \
      ROSEHIP_REALS(ROSEHIP_ATOMIC, atomicMin##suffix, __hip_atomic_fetch_min, scope)                                \
      ROSEHIP_REALS(ROSEHIP_ATOMIC, atomicMax##suffix, __hip_atomic_fetch_max, scope)                                \
      ROSEHIP_REALS(ROSEHIP_COMPARE_AND_SWAP, atomicCAS##suffix, __hip_atomic_compare_exchange_strong, scope))

// GPUs have no atomic subtraction of reals.
#define ROSEHIP_ADD_NEGATED(address, value, order, scope) __hip_atomic_fetch_add(address, -value, order, scope)

// clang's other family of builtins numbers the scopes the other way.
#define ROSEHIP_WRAP_UP(address, value, order, scope) \
  __scoped_atomic_fetch_uinc(address, value, order, ROSEHIP_SYSTEM_SCOPE - scope)
#define ROSEHIP_WRAP_DOWN(address, value, order, scope) \
  __scoped_atomic_fetch_udec(address, value, order, ROSEHIP_SYSTEM_SCOPE - scope)

ROSEHIP_SCOPE(, ROSEHIP_DEVICE_SCOPE)
ROSEHIP_SCOPE(_block, ROSEHIP_BLOCK_SCOPE)
ROSEHIP_SCOPE(_system, ROSEHIP_SYSTEM_SCOPE)

#ifndef __ROSEHIP_NVCC__
// AMD's choice between a hardware instruction and a loop. Here both are the same, and safe.
#define ROSEHIP_SAFETY(prefix)                                                             \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, prefix##Add, __hip_atomic_fetch_add, ROSEHIP_DEVICE_SCOPE) \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, prefix##Min, __hip_atomic_fetch_min, ROSEHIP_DEVICE_SCOPE) \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, prefix##Max, __hip_atomic_fetch_max, ROSEHIP_DEVICE_SCOPE)
ROSEHIP_SAFETY(safeAtomic)
ROSEHIP_SAFETY(unsafeAtomic)
#undef ROSEHIP_SAFETY
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void atomicAddNoRet(float* address, float value) {
  atomicAdd(address, value);
}
#endif

#undef ROSEHIP_WRAP_DOWN
#undef ROSEHIP_WRAP_UP
#undef ROSEHIP_ADD_NEGATED
#undef ROSEHIP_SCOPE
#undef ROSEHIP_VECTOR_SUMS
#undef ROSEHIP_REALS
#undef ROSEHIP_INTEGERS
#undef ROSEHIP_UNSIGNED_AND_INT
#undef ROSEHIP_WORDS
#undef ROSEHIP_HIP_ONLY
#undef ROSEHIP_COMPARE_AND_SWAP
#undef ROSEHIP_ATOMIC
