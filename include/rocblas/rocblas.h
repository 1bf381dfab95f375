/* rocBLAS's standard routines. */
#pragma once

#include <rosehip/hip_maths_prelude.h>

typedef struct rocblas_half {
  uint16_t data;
} rocblas_half;
typedef struct rocblas_bfloat16 {
  uint16_t data;
} rocblas_bfloat16;
typedef hipComplex rocblas_float_complex;
typedef hipDoubleComplex rocblas_double_complex;

#include <rosehip/generated/rocblas.h>

#define ROCBLAS_VERSION_MAJOR 5
#define ROCBLAS_VERSION_MINOR 1
#define ROCBLAS_VERSION_PATCH 0
