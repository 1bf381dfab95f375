// flags: -lcublasLt
// cuBLASLt's masks and gradients, row-major layouts, 8-bit floats with scales, and transforms.
#include <cublasLt.h>
#include <cuda_fp8.h>

#include "common.h"

const int m = 128, n = 16, k = 32;
cublasLtHandle_t lt;
cublasLtMatmulDesc_t operation;

cublasLtMatrixLayout_t layout(cudaDataType type, int rows, int cols, cublasLtOrder_t order = CUBLASLT_ORDER_COL) {
  cublasLtMatrixLayout_t made;
  CK(cublasLtMatrixLayoutCreate(&made, type, rows, cols, order == CUBLASLT_ORDER_COL ? rows : cols));
  CK(cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order));
  return made;
}

template <class T> void set(cublasLtMatmulDescAttributes_t attribute, T value) {
  CK(cublasLtMatmulDescSetAttribute(operation, attribute, &value, sizeof value));
}

void multiply(float alpha, void* a, cublasLtMatrixLayout_t la, void* b, cublasLtMatrixLayout_t lb, void* d, cublasLtMatrixLayout_t ld) {
  static char* workspace = zeros<char>(8 << 20);
  float beta = 0;
  CK(cublasLtMatmul(lt, operation, &alpha, a, la, b, lb, &beta, d, ld, d, ld, nullptr, workspace, 8 << 20, nullptr));
  done();
}

int main() {
  CK(cublasLtCreate(&lt));
  CK(cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, CUDA_R_32F));
  const cudaDataType F = CUDA_R_32F;
  float *a = noise<float>(m * k, 2), *b = noise<float>(k * n, 2), *g = noise<float>(k * n, 2), *d = zeros<float>(m * n);
  float *bias = noise<float>(m, 3), *sums = zeros<float>(m), *before = zeros<float>(m * n);
  unsigned char* mask = zeros<unsigned char>(m * n / 8);
  auto la = layout(F, m, k), lb = layout(F, k, n), ld = layout(F, m, n);
  auto run = [&](cublasLtEpilogue_t epilogue, float alpha, float* right, float* vector, void* aux) {
    set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue), set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, vector);
    set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, aux), set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t(m));
    multiply(alpha, a, la, right, lb, d, ld);
  };
  run(CUBLASLT_EPILOGUE_RELU_AUX_BIAS, 1, b, bias, mask);
  show("ReLU", d + m, 32), show("its mask", mask + m / 8, 16);
  run(CUBLASLT_EPILOGUE_DRELU_BGRAD, 1, g, sums, mask);
  show("ReLU's gradient", d + m, 16), show("its sums", sums, 8);
  run(CUBLASLT_EPILOGUE_GELU_AUX, 0.125f, b, nullptr, before);
  run(CUBLASLT_EPILOGUE_DGELU_BGRAD, 1, g, sums, before);
  show("GELU's gradient", d, 8, 1), show("its sums", sums, 4, 0);
  run(CUBLASLT_EPILOGUE_BGRADA, 1, b, sums, nullptr);
  show("A's sums", sums, 8);

  CK(cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, F));
  multiply(1, a, layout(F, m, k, CUBLASLT_ORDER_ROW), b, layout(F, k, n, CUBLASLT_ORDER_ROW), d, layout(F, m, n, CUBLASLT_ORDER_ROW));
  show("by rows", d + n, 8);

  CK(cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32F, F));
  set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
  set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, array({0.5f})), set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, array({3.0f}));
  multiply(1, noise<__nv_fp8_e4m3>(m * k, 5), layout(CUDA_R_8F_E4M3, k, m), noise<__nv_fp8_e5m2>(k * n, 3), layout(CUDA_R_8F_E5M2, k, n), d, ld);
  show("8-bit floats", d, 8);

  cublasLtMatrixTransformDesc_t transform;
  float two = 2, zero = 0;
  __half* halves = zeros<__half>(m * n);
  CK(cublasLtMatrixTransformDescCreate(&transform, F));
  CK(cublasLtMatrixTransform(lt, transform, &two, d, ld, &zero, nullptr, nullptr, halves, layout(CUDA_R_16F, m, n, CUBLASLT_ORDER_ROW), nullptr));
  show("transformed", halves + n, 4);
  puts("PASSED");
}
