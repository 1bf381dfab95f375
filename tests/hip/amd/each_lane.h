// Runs many checks in one kernel, and reports the first that fails in any lane.
#pragma once

#include "../check.h"

#define HD __host__ __device__ inline

struct Failure {
  int line, lane;
  unsigned long long actual, expected;
};
inline __device__ Failure failure;

template <class T>
HD unsigned long long bits_of(T value) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

__device__ __noinline__ inline void record(int line, unsigned long long actual, unsigned long long expected) {
  if (atomicCAS(&failure.line, 0, line) == 0) failure = {line, int(threadIdx.x), actual, expected};
}

// The bits of `actual` are those of `expected`, taken as the same type.
#define EXPECT(actual, expected)                                                                 \
  do {                                                                                           \
    auto actual_ = (actual);                                                                     \
    auto expected_ = static_cast<decltype(actual_)>(expected);                                   \
    if (bits_of(actual_) != bits_of(expected_)) record(__LINE__, bits_of(actual_), bits_of(expected_)); \
  } while (0)

// `zero` keeps the compiler from working the answers out.
inline void run(void (*kernel)(unsigned zero), dim3 blocks, dim3 threads) {
  kernel<<<blocks, threads>>>(0);
  CHECK_HIP(hipGetLastError());
  Failure found;
  CHECK_HIP(hipMemcpyFromSymbol(&found, failure, sizeof found));
  if (found.line)
    FAIL("line %d, thread %d: got %#llx, not %#llx", found.line, found.lane, found.actual, found.expected);
}
