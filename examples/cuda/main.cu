// As nvcc allows, this includes no CUDA header, and its kernel calls into another file.
#include <cstdio>

#include "collatz.cuh"

__device__ int longest;

__global__ void search() { atomicMax(&longest, collatz_steps(blockIdx.x * blockDim.x + threadIdx.x + 1)); }

int main() {
  search<<<100, 100>>>();
  int steps = 0;
  cudaError_t error = cudaMemcpyFromSymbol(&steps, longest, sizeof steps);
  // Of the numbers up to 10,000, it is 6,171 that takes longest.
  bool passed = steps == 261;
  std::puts(error != cudaSuccess ? cudaGetErrorString(error) : passed ? "PASSED" : "FAILED");
  return !passed;
}
