/* hipBLASLt. */
#pragma once

#include <hipblas/hipblas.h>
#include <rosehip/generated/hipblasLt.h>

#define HIPBLASLT_VERSION_MAJOR 1
#define HIPBLASLT_VERSION_MINOR 1
#define HIPBLASLT_VERSION_PATCH 0

typedef float hipblasLtFloat;
typedef int8_t hipblasLtInt8;
typedef int32_t hipblasLtInt32;

#ifdef __cplusplus
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
typedef _Float16 hipblasLtHalf;
typedef hip_bfloat16 hipblasLtBfloat16;
#endif
