#pragma once

#include "../check.h"

// Zeroed memory that both sides can use.
template <class T> T *shared_with_host(size_t count) {
  T *memory;
  CHECK_HIP(hipHostMalloc(&memory, count * sizeof(T)));
  memset(memory, 0, count * sizeof(T));
  return memory;
}
