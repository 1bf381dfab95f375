// Asynchronous copies from global to shared memory. Before sm_80 they are ordinary copies.
#pragma once

#include <cuda_runtime.h>

#if defined(__ROSEHIP_NVCC__) && __CUDA_ARCH__ >= 800
#define ROSEHIP_COPY(level, bytes)                                                              \
  asm volatile("cp.async." level ".shared.global [%0], [%1], " #bytes ", %2;"                   \
               :                                                                                \
               : "r"(__nvvm_get_smem_pointer(to)), "l"(__cvta_generic_to_global(from)), "r"(given) \
               : "memory")
#endif

// The last `zeros` bytes are not read, and become zero.
ROSEHIP_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
  const unsigned given = bytes - zeros;
#ifdef ROSEHIP_COPY
  if (bytes == 4) ROSEHIP_COPY("ca", 4);
  if (bytes == 8) ROSEHIP_COPY("ca", 8);
  if (bytes == 16) ROSEHIP_COPY("cg", 16);
#undef ROSEHIP_COPY
#else
  memcpy(to, from, given);
  memset(static_cast<char*>(to) + given, 0, zeros);
#endif
}

ROSEHIP_DEVICE void __pipeline_commit() {
#if defined(__ROSEHIP_NVCC__) && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;");
#endif
}

// Waiting for more batches than were asked for is also right.
ROSEHIP_DEVICE void __pipeline_wait_prior(size_t batches) {
#if defined(__ROSEHIP_NVCC__) && __CUDA_ARCH__ >= 800
#define ROSEHIP_WAIT(count) \
  if (batches >= count) { asm volatile("cp.async.wait_group " #count ";" ::: "memory"); return; }
  ROSEHIP_WAIT(8) ROSEHIP_WAIT(7) ROSEHIP_WAIT(6) ROSEHIP_WAIT(5) ROSEHIP_WAIT(4) ROSEHIP_WAIT(3) ROSEHIP_WAIT(2)
  ROSEHIP_WAIT(1) ROSEHIP_WAIT(0)
#undef ROSEHIP_WAIT
#endif
  static_cast<void>(batches);
}
