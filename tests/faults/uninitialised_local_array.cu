// expect: uninitialised-local
// Only the first elements of a local array are set.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void pick(int* out, int count) {
  int squares[32];
  for (int i = 0; i < count; i++) squares[i] = i * i;
  out[threadIdx.x] = squares[threadIdx.x];  // <- here
}

int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  pick<<<1, 32>>>(out, 31);
  return cudaFree(out);
}
