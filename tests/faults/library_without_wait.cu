// expect: stream-race
// A library reads, in its own stream, what a kernel in another stream may still be writing.
// flags: -lcublas
#include <cublas_v2.h>

__global__ void fill(float* x) { x[threadIdx.x] = 1; }

int main() {
  float *x, two = 2;
  cudaStream_t first, second;
  cublasHandle_t handle;
  cudaStreamCreate(&first), cudaStreamCreate(&second);
  cublasCreate(&handle), cublasSetStream(handle, second);
  cudaMalloc(&x, 64 * sizeof(float)), cudaMemset(x, 0, 64 * sizeof(float));
  fill<<<1, 64, 0, first>>>(x);
  cublasSscal(handle, 64, &two, x, 1);  // <- here
  cudaDeviceSynchronize();
  cudaFree(x);
}
