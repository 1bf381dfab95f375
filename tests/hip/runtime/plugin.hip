// Kernels for lifetimes.hip to load, both as a code object and as a shared library.
#include <hip/hip_runtime.h>

__device__ int step = 5;
__managed__ int calls = 30;

extern "C" __global__ void advance(char times, long long* value) {
  *value += times * step;
  step++, calls++;
}

extern "C" void start_advance(long long* value, hipStream_t stream) { advance<<<1, 1, 0, stream>>>(1, value); }
