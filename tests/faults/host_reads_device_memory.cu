// expect: host-access
// The host reads a result without copying it back.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void fill(int* out) { out[threadIdx.x] = 7; }

int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  fill<<<1, 32>>>(out);
  cudaDeviceSynchronize();
  printf("%d\n", out[3]);  // <- here
  fflush(stdout);
  return cudaFree(out);
}
