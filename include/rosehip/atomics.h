// The atomic functions. All are relaxed; the suffix gives the scope. They can be overridden because CUDA programs
// define what their toolkit lacks, such as atomicMax on float.
#pragma once

#include <hip/hip_vector_types.h>

#define ROSEHIP_ATOMIC(name, Type, builtin, scope)                          \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Type name(Type* address, Type value) { \
    return builtin(address, value, __ATOMIC_RELAXED, scope);                \
  }

// Compares bits, so that a NaN matches itself.
#define ROSEHIP_COMPARE_AND_SWAP(name, Type, builtin, scope)                               \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Type name(Type* address, Type expected, Type value) { \
    builtin(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope);         \
    return expected;                                                                       \
  }

#define ROSEHIP_UNSIGNED_AND_INT(DEFINE, name, builtin, scope) \
  DEFINE(name, int, builtin, scope)                            \
  DEFINE(name, unsigned, builtin, scope)                       \
  DEFINE(name, unsigned long, builtin, scope)                  \
  DEFINE(name, unsigned long long, builtin, scope)
#define ROSEHIP_INTEGERS(name, builtin, scope)                   \
  ROSEHIP_UNSIGNED_AND_INT(ROSEHIP_ATOMIC, name, builtin, scope) \
  ROSEHIP_ATOMIC(name, long long, builtin, scope)
#define ROSEHIP_REALS(DEFINE, name, builtin, scope) \
  DEFINE(name, float, builtin, scope)               \
  DEFINE(name, double, builtin, scope)
#define ROSEHIP_NUMBERS(DEFINE, name, builtin, scope)    \
  ROSEHIP_UNSIGNED_AND_INT(DEFINE, name, builtin, scope) \
  ROSEHIP_REALS(DEFINE, name, builtin, scope)

// Sums of vectors are atomic in each component, as in CUDA.
#define ROSEHIP_VECTOR_SUMS(name)                                                               \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float2 name(float2* address, float2 value) {               \
    return {name(&address->x, value.x), name(&address->y, value.y)};                            \
  }                                                                                             \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float4 name(float4* address, float4 value) {               \
    return {name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z), \
            name(&address->w, value.w)};                                                        \
  }

// clang's two families of builtins number the scopes differently.
#define ROSEHIP_SCOPE(suffix, scope, scope_of_wrapping)                                                     \
  ROSEHIP_NUMBERS(ROSEHIP_ATOMIC, atomicAdd##suffix, __hip_atomic_fetch_add, scope)                         \
  ROSEHIP_NUMBERS(ROSEHIP_ATOMIC, atomicSub##suffix, ROSEHIP_ADD_NEGATED, scope)                            \
  ROSEHIP_NUMBERS(ROSEHIP_ATOMIC, atomicExch##suffix, __hip_atomic_exchange, scope)                         \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, atomicMin##suffix, __hip_atomic_fetch_min, scope)                           \
  ROSEHIP_INTEGERS(atomicMin##suffix, __hip_atomic_fetch_min, scope)                                        \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, atomicMax##suffix, __hip_atomic_fetch_max, scope)                           \
  ROSEHIP_INTEGERS(atomicMax##suffix, __hip_atomic_fetch_max, scope)                                        \
  ROSEHIP_INTEGERS(atomicAnd##suffix, __hip_atomic_fetch_and, scope)                                        \
  ROSEHIP_INTEGERS(atomicOr##suffix, __hip_atomic_fetch_or, scope)                                          \
  ROSEHIP_INTEGERS(atomicXor##suffix, __hip_atomic_fetch_xor, scope)                                        \
  ROSEHIP_ATOMIC(atomicInc##suffix, unsigned, __scoped_atomic_fetch_uinc, scope_of_wrapping)                \
  ROSEHIP_ATOMIC(atomicDec##suffix, unsigned, __scoped_atomic_fetch_udec, scope_of_wrapping)                \
  ROSEHIP_NUMBERS(ROSEHIP_COMPARE_AND_SWAP, atomicCAS##suffix, __hip_atomic_compare_exchange_strong, scope) \
  ROSEHIP_COMPARE_AND_SWAP(atomicCAS##suffix, unsigned short, __hip_atomic_compare_exchange_strong, scope)  \
  ROSEHIP_VECTOR_SUMS(atomicAdd##suffix)

// GPUs have no atomic subtraction of reals.
#define ROSEHIP_ADD_NEGATED(address, value, order, scope) \
  __hip_atomic_fetch_add(address, -value, order, scope)

ROSEHIP_SCOPE(, __HIP_MEMORY_SCOPE_AGENT, __MEMORY_SCOPE_DEVICE)
ROSEHIP_SCOPE(_block, __HIP_MEMORY_SCOPE_WORKGROUP, __MEMORY_SCOPE_WRKGRP)
ROSEHIP_SCOPE(_system, __HIP_MEMORY_SCOPE_SYSTEM, __MEMORY_SCOPE_SYSTEM)

// AMD's choice between a hardware instruction and a loop. Here both are the same, and safe.
#define ROSEHIP_SAFETY(prefix)                                                                 \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, prefix##Add, __hip_atomic_fetch_add, __HIP_MEMORY_SCOPE_AGENT) \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, prefix##Min, __hip_atomic_fetch_min, __HIP_MEMORY_SCOPE_AGENT) \
  ROSEHIP_REALS(ROSEHIP_ATOMIC, prefix##Max, __hip_atomic_fetch_max, __HIP_MEMORY_SCOPE_AGENT)
ROSEHIP_SAFETY(safeAtomic)
ROSEHIP_SAFETY(unsafeAtomic)
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void atomicAddNoRet(float* address, float value) {
  atomicAdd(address, value);
}

#undef ROSEHIP_SAFETY
#undef ROSEHIP_ADD_NEGATED
#undef ROSEHIP_SCOPE
#undef ROSEHIP_VECTOR_SUMS
#undef ROSEHIP_NUMBERS
#undef ROSEHIP_REALS
#undef ROSEHIP_INTEGERS
#undef ROSEHIP_UNSIGNED_AND_INT
#undef ROSEHIP_COMPARE_AND_SWAP
#undef ROSEHIP_ATOMIC
