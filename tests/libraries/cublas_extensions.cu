// flags: -lcublas
// What cuBLAS adds to BLAS: QR, least squares and inverses in batches, level 1 in half precision, and wide sizes.
#include <cublas_v2.h>

#include "common.h"

int main() {
  cublasHandle_t h;
  CK(cublasCreate(&h));
  int info = -9, *infos = array({-9});
  double *a = array<double>({1, 2, 2, 4, -1, 0, 3, 1}), *tau = zeros<double>(2);
  CK(cublasDgeqrfBatched(h, 4, 2, array({a}), 4, array({tau}), &info, 1));
  show("QR", a, 8), show("tau", tau, 2), show("info", &info, 1);

  double *line = array<double>({1, 1, 1, 1, 0, 1, 2, 3}), *heights = array<double>({1, 3, 4, 8});
  CK(cublasDgelsBatched(h, CUBLAS_OP_N, 4, 2, 1, array({line}), 4, array({heights}), 4, &info, infos, 1));
  show("best line", heights, 2), show("infos", infos, 1);

  float* inverse = zeros<float>(4);
  CK(cublasSmatinvBatched(h, 2, array({array<float>({0, 2, 4, 1})}), 2, array({inverse}), 2, infos, 1));
  show("inverse", inverse, 4);

  const int n = 3000;
  __half *x = noise<__half>(n, 1), *y = noise<__half>(n, 2), result;
  float two = 2, one = 1, zero = 0;
  CK(cublasAxpyEx(h, n, &two, CUDA_R_32F, x, CUDA_R_16F, 1, y, CUDA_R_16F, 1, CUDA_R_32F));
  CK(cublasScalEx(h, n, &two, CUDA_R_32F, x, CUDA_R_16F, 1, CUDA_R_32F));
  show("half axpy", y + n - 4, 4);
  CK(cublasDotEx(h, 200, x, CUDA_R_16F, 1, y, CUDA_R_16F, -1, &result, CUDA_R_16F, CUDA_R_32F));
  show("half dot", &result, 1);
  CK(cublasNrm2Ex(h, n, x, CUDA_R_16F, 1, &result, CUDA_R_16F, CUDA_R_32F));
  show("half norm", &result, 1, 0);

  float* many = noise<float>(100000, 50);
  int64_t place = -1;
  many[70001] = many[90000] = -51;
  CK(cublasIsamax_64(h, 100000, many, 1, &place));
  show("wide amax", &place, 1);
  double huge;
  CK(cublasDnrm2(h, 2, array({3e200, 4e200}), 1, &huge));
  printf("norm beyond the squares' range: %g\n", huge);

  float* c = array<float>({NAN, NAN, NAN, NAN});
  CK(cublasSgemvStridedBatched(h, CUBLAS_OP_T, 3, 2, &one, many, 3, 6, many + 12, 1, 0, &zero, c, 1, 2, 2));
  show("gemv over NaNs", c, 4);
  CK(cublasSgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 0, &one, many, 2, many, 1, &two, c, 2));
  show("gemm of no depth", c, 4);

  // Large enough for several tiles in each dimension.
  const int m = 530, k = 1100;
  __nv_bfloat16 *p = noise<__nv_bfloat16>(m * k, 3), *q = noise<__nv_bfloat16>(m * k, 3);
  float* product = zeros<float>(m * m);
  CK(cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_T, m, m, k, &one, p, CUDA_R_16BF, m, q, CUDA_R_16BF, m, &zero, product, CUDA_R_32F, m,
                  CUDA_R_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
  int wrong = (done(), 0);
  for (int i = 0; i < m * m; i += 97) {
    float sum = 0;
    for (int l = 0; l < k; l++) sum += float(p[i % m + l * m]) * float(q[i / m + l * m]);
    wrong += sum != product[i];
  }
  show("wrong in a large bfloat product", &wrong, 1);
  puts("PASSED");
}
