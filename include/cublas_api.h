/* cuBLAS. */
#pragma once

#include <rosehip/cuda_maths_prelude.h>

#ifdef __cplusplus
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#else
typedef struct __half __half;
#endif

#include <rosehip/generated/cublas.h>

/* Programs test for the guards of NVIDIA's headers. */
#define CUBLAS_API_H_
#define CUBLAS_V2_H_
#define CUBLASAPI
#define CUBLASWINAPI
#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 4
#define CUBLAS_VER_PATCH 5
#define CUBLAS_VERSION 120405

#ifdef __cplusplus
/* Older programs give the compute type as a data type. */
#define ROSEHIP_COMPUTE_TYPE(type)                                   \
  (type == CUDA_R_16F                        ? CUBLAS_COMPUTE_16F   \
   : type == CUDA_R_32I                      ? CUBLAS_COMPUTE_32I   \
   : type == CUDA_R_64F || type == CUDA_C_64F ? CUBLAS_COMPUTE_64F \
                                             : CUBLAS_COMPUTE_32F)
#define ROSEHIP_BLAS(name) cublas##name
#define ROSEHIP_DATA_TYPE cudaDataType
#include <rosehip/gemm_overloads.inc>
#endif
