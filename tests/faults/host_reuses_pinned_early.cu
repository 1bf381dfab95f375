// expect: host-race
// The host refills a pinned buffer that a copy has yet to read.
#include <cuda_runtime.h>
#include <cstdio>

int main() {
  int *staging, *out;
  cudaMallocHost(&staging, sizeof(int));
  cudaMalloc(&out, 2 * sizeof(int));
  for (int i = 0; i < 2; i++) {
    *staging = i;  // <- here
    cudaMemcpyAsync(out + i, staging, sizeof(int), cudaMemcpyHostToDevice);
  }
  return cudaFree(out) || cudaFreeHost(staging);
}
