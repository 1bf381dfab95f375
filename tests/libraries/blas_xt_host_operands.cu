// flags: -lcublas
// cuBLASXt multiplies matrices that lie in the host's memory, with gaps between their columns.
#include <cublasXt.h>

#include <cstdio>

int main() {
  // A is 3 by 2 and transposed, B is 3 by 2 and C is 2 by 2. The last row of each is a gap.
  const double a[] = {1, 2, 3, -1, 4, 5, 6, -1}, b[] = {1, 0, 2, -1, 0, 3, 1, -1}, alpha = 2, beta = 10;
  const double wanted[] = {24, 52, -1, 48, 82, -1};
  double c[] = {1, 2, -1, 3, 4, -1};
  int device = 0, absent = 99;
  cublasXtHandle_t handle;
  bool right = cublasXtCreate(&handle) == CUBLAS_STATUS_SUCCESS;
  auto multiply = [&](size_t ldc) { return cublasXtDgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, 2, 2, 3, &alpha, a, 4, b, 4, &beta, c, ldc); };
  right &= multiply(3) == CUBLAS_STATUS_NOT_INITIALIZED;
  right &= cublasXtDeviceSelect(handle, 1, &absent) == CUBLAS_STATUS_INVALID_VALUE;
  right &= cublasXtDeviceSelect(handle, 1, &device) == CUBLAS_STATUS_SUCCESS;
  right &= multiply(1) == CUBLAS_STATUS_INVALID_VALUE && multiply(3) == CUBLAS_STATUS_SUCCESS;
  for (int i = 0; i < 6; i++) right &= c[i] == wanted[i];
  puts(right && cublasXtDestroy(handle) == CUBLAS_STATUS_SUCCESS ? "PASSED" : "FAILED");
  return !right;
}
