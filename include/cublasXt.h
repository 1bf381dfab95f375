// cuBLASXt's matrix products, whose operands may be in the host's memory. They run on the first device that is selected.
#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <limits.h>
#include <stdlib.h>

typedef struct cublasXtContext {
  int device, block_dim;
}* cublasXtHandle_t;

static inline cublasStatus_t cublasXtCreate(cublasXtHandle_t* handle) {
  if (!handle) return CUBLAS_STATUS_INVALID_VALUE;
  if (!(*handle = (cublasXtHandle_t)malloc(sizeof **handle))) return CUBLAS_STATUS_ALLOC_FAILED;
  (*handle)->device = -1, (*handle)->block_dim = 1024;
  return CUBLAS_STATUS_SUCCESS;
}

static inline cublasStatus_t cublasXtDestroy(cublasXtHandle_t handle) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  free(handle);
  return CUBLAS_STATUS_SUCCESS;
}

static inline cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, int devices[]) {
  int present = 0;
  if (!handle || cudaGetDeviceCount(&present) != cudaSuccess) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (count < 1 || !devices) return CUBLAS_STATUS_INVALID_VALUE;
  for (int i = 0; i < count; i++)
    if (devices[i] < 0 || devices[i] >= present) return CUBLAS_STATUS_INVALID_VALUE;
  handle->device = devices[0];
  return CUBLAS_STATUS_SUCCESS;
}

// The size is kept, but one device takes each product whole.
static inline cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t handle, int size) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (size < 1) return CUBLAS_STATUS_INVALID_VALUE;
  handle->block_dim = size;
  return CUBLAS_STATUS_SUCCESS;
}

static inline cublasStatus_t cublasXtGetBlockDim(cublasXtHandle_t handle, int* size) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (!size) return CUBLAS_STATUS_INVALID_VALUE;
  *size = handle->block_dim;
  return CUBLAS_STATUS_SUCCESS;
}

static inline cublasStatus_t rosehip_xt_gemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
                                             size_t m, size_t n, size_t k, const void* alpha, const void* A, size_t lda,
                                             const void* B, size_t ldb, const void* beta, void* C, size_t ldc,
                                             cudaDataType type, size_t bytes) {
  const void* given[3] = {A, B, C};
  const size_t leading[3] = {lda, ldb, ldc};
  const size_t rows[3] = {transa == CUBLAS_OP_N ? m : k, transb == CUBLAS_OP_N ? k : n, m};
  const size_t columns[3] = {transa == CUBLAS_OP_N ? k : m, transb == CUBLAS_OP_N ? n : k, n};
  const cublasComputeType_t compute = type == CUDA_R_32F || type == CUDA_C_32F ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_64F;
  void* packed[3] = {NULL, NULL, NULL};
  int pitches[3], before;
  cublasHandle_t blas = NULL;
  if (!handle || handle->device < 0 || cudaGetDevice(&before) != cudaSuccess) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (m > INT_MAX || n > INT_MAX || k > INT_MAX) return CUBLAS_STATUS_NOT_SUPPORTED;
  if (lda < rows[0] || ldb < rows[1] || ldc < m) return CUBLAS_STATUS_INVALID_VALUE;
  if (m == 0 || n == 0) return CUBLAS_STATUS_SUCCESS;

  cublasStatus_t status = cudaSetDevice(handle->device) == cudaSuccess ? cublasCreate(&blas) : CUBLAS_STATUS_NOT_INITIALIZED;
  for (int i = 0; i < 3 && status == CUBLAS_STATUS_SUCCESS; i++) {
    const size_t column = rows[i] * bytes;
    pitches[i] = rows[i] ? (int)rows[i] : 1;
    if (cudaMalloc(&packed[i], column * columns[i] + bytes) != cudaSuccess)
      status = CUBLAS_STATUS_ALLOC_FAILED;
    else if (column && cudaMemcpy2D(packed[i], column, given[i], leading[i] * bytes, column, columns[i], cudaMemcpyDefault))
      status = CUBLAS_STATUS_MAPPING_ERROR;
  }
  if (status == CUBLAS_STATUS_SUCCESS)
    status = cublasGemmEx(blas, transa, transb, (int)m, (int)n, (int)k, alpha, packed[0], type, pitches[0], packed[1], type,
                          pitches[1], beta, packed[2], type, pitches[2], compute, CUBLAS_GEMM_DEFAULT);
  if (status == CUBLAS_STATUS_SUCCESS && cudaMemcpy2D(C, ldc * bytes, packed[2], m * bytes, m * bytes, n, cudaMemcpyDefault))
    status = CUBLAS_STATUS_MAPPING_ERROR;
  for (int i = 0; i < 3; i++) (void)cudaFree(packed[i]);
  if (blas) (void)cublasDestroy(blas);
  (void)cudaSetDevice(before);
  return status;
}

#define ROSEHIP_XT_GEMM(letter, T, type)                                                                                 \
  static inline cublasStatus_t cublasXt##letter##gemm(cublasXtHandle_t handle, cublasOperation_t transa,                 \
                                                      cublasOperation_t transb, size_t m, size_t n, size_t k,            \
                                                      const T* alpha, const T* A, size_t lda, const T* B, size_t ldb,    \
                                                      const T* beta, T* C, size_t ldc) {                                 \
    return rosehip_xt_gemm(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, type, sizeof(T));       \
  }
ROSEHIP_XT_GEMM(S, float, CUDA_R_32F)
ROSEHIP_XT_GEMM(D, double, CUDA_R_64F)
ROSEHIP_XT_GEMM(C, cuComplex, CUDA_C_32F)
ROSEHIP_XT_GEMM(Z, cuDoubleComplex, CUDA_C_64F)
#undef ROSEHIP_XT_GEMM
