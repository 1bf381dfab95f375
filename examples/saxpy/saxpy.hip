#include <hip/hip_runtime.h>

#include "saxpy.h"

static __global__ void saxpy_kernel(int count, float a, const float* x, float* y) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) y[index] += a * x[index];
}

hipError_t saxpy(int count, float a, const float* x, float* y) {
  saxpy_kernel<<<(count + 255) / 256, 256>>>(count, a, x, y);
  return hipGetLastError();
}
