/* hipBLAS. */
#pragma once

#include <rosehip/hip_maths_prelude.h>

#if defined(HIPBLAS_USE_HIP_HALF) && defined(__cplusplus)
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

typedef struct hipblasBfloat16 {
  uint16_t data;
} hipblasBfloat16;

#include <rosehip/generated/hipblas.h>

#define HIPBLAS_H
#define hipblasVersionMajor 3
#define hipblasVersionMinor 1
#define hipblasVersionPatch 0

/* The names of hipBLAS 2. */
typedef hipComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_8U HIP_R_8U
#define HIPBLAS_R_32I HIP_R_32I
#define HIPBLAS_R_32U HIP_R_32U
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_C_16F HIP_C_16F
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_C_8I HIP_C_8I
#define HIPBLAS_C_8U HIP_C_8U
#define HIPBLAS_C_32I HIP_C_32I
#define HIPBLAS_C_32U HIP_C_32U
#define HIPBLAS_C_16B HIP_C_16BF

#ifdef __cplusplus
/* Older programs give the compute type as a data type. */
#define ROSEHIP_COMPUTE_TYPE(type)                                   \
  (type == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F   \
   : type == HIP_R_32I                      ? HIPBLAS_COMPUTE_32I   \
   : type == HIP_R_64F || type == HIP_C_64F ? HIPBLAS_COMPUTE_64F \
                                             : HIPBLAS_COMPUTE_32F)
#define ROSEHIP_BLAS(name) hipblas##name
#define ROSEHIP_DATA_TYPE hipDataType
#include <rosehip/gemm_overloads.inc>
#endif
