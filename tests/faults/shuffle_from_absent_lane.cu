// expect: warp-mask
// A reduction for a whole warp runs in a block of 20 threads.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void sum(int* out) {
  int value = threadIdx.x;
  for (int reach = 16; reach; reach /= 2) value += __shfl_down_sync(0xfffff, value, reach);
  if (threadIdx.x == 0) *out = value;  // <- here
}

int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  sum<<<1, 20>>>(out);
  return cudaFree(out);
}
