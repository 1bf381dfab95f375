// The wait leaves the latest group of copies pending, and that is the one that is read.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void stage(int* out) {
  __shared__ int tile[32];
  unsigned to = __cvta_generic_to_shared(tile + threadIdx.x);
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(to), "l"(out + threadIdx.x) : "memory");
  asm volatile("cp.async.commit_group; cp.async.wait_group 1;" ::: "memory");
  out[threadIdx.x] = tile[threadIdx.x] + 1;  // <- here
}

int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  stage<<<1, 32>>>(out);
  return cudaFree(out);
}
