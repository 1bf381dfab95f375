// expect: uninitialised-local
// A sum does not start from zero.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void sum(int* out, int count) {
  int total;
  for (int i = 1; i < count; i++) total += out[i];
  *out = total;  // <- here
}

int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  sum<<<1, 1>>>(out, 32);
  return cudaFree(out);
}
