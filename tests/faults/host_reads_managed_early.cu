// expect: host-race
// The host reads managed memory without waiting for the kernel that writes it.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void fill(int* out) { out[threadIdx.x] = 7; }

int main() {
  int* out;
  cudaMallocManaged(&out, 32 * sizeof(int));
  fill<<<1, 32>>>(out);
  printf("%d\n", out[3]);  // <- here
  return cudaFree(out);
}
