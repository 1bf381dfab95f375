// Barriers, fences, waiting and clocks.
#pragma once

#include <rosehip/operations.h>

// For NVPTX it is a builtin.
#ifndef __ROSEHIP_NVCC__
ROSEHIP_DEVICE void __syncthreads() { __rosehip_barrier(); }
#endif
ROSEHIP_DEVICE int __syncthreads_count(int predicate) {
  return static_cast<int>(__rosehip_barrier_count(predicate != 0));
}
ROSEHIP_DEVICE int __syncthreads_or(int predicate) { return __rosehip_barrier_count(predicate != 0) != 0; }
ROSEHIP_DEVICE int __syncthreads_and(int predicate) { return __rosehip_barrier_count(predicate == 0) == 0; }

ROSEHIP_DEVICE void __threadfence_block() {
  ROSEHIP_IN_SCOPE(ROSEHIP_BLOCK_SCOPE);
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_WRKGRP);
}
ROSEHIP_DEVICE void __threadfence() {
  ROSEHIP_IN_SCOPE(ROSEHIP_DEVICE_SCOPE);
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_DEVICE);
}
ROSEHIP_DEVICE void __threadfence_system() {
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_SYSTEM);
}

// CUDA allows any delay from none to twice what was asked.
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void __nanosleep(unsigned /*nanoseconds*/) { __rosehip_sleep(); }
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE __attribute__((noreturn)) void __trap() { __builtin_trap(); }
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void __brkpt() { __builtin_trap(); }

ROSEHIP_DEVICE long long clock64() { return static_cast<long long>(__rosehip_clock()); }
#ifndef __ROSEHIP_NVCC__
ROSEHIP_DEVICE long long __clock64() { return clock64(); }
ROSEHIP_DEVICE long long __clock() { return clock64(); }
ROSEHIP_DEVICE long long wall_clock64() { return static_cast<long long>(__rosehip_wall_clock()); }
#endif
