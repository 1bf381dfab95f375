// expect: global-out-of-bounds
// A leading dimension that is too large takes a library past the end of its operand.
// flags: -lcublas
#include <cublas_v2.h>

int main() {
  float *a, *c, one = 1, zero = 0;
  cublasHandle_t handle;
  cublasCreate(&handle);
  cudaMalloc(&a, 16 * 16 * sizeof(float)), cudaMalloc(&c, 16 * 16 * sizeof(float));
  cudaMemset(a, 0, 16 * 16 * sizeof(float));
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 16, 16, 16, &one, a, 16, a, 16, &zero, c, 17);  // <- here
  cudaDeviceSynchronize();
  cudaFree(a), cudaFree(c);
}
