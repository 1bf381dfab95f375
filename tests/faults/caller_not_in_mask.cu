// expect: warp-mask
// The upper half of the warp votes with a mask that names only the lower half.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void vote(int* out) {
  out[threadIdx.x] = __ballot_sync(0xffff, threadIdx.x % 3);  // <- here
}

int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  vote<<<1, 32>>>(out);
  return cudaFree(out);
}
