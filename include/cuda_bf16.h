// CUDA's names for bfloat16.
#pragma once

#include <cuda_fp16.h>
#include <hip/hip_bf16.h>

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

// Macros, because programs declare `struct __nv_bfloat16` ahead.
#ifndef ROSEHIP_CUDA_ABI
#define __nv_bfloat16 __hip_bfloat16
#define __nv_bfloat162 __hip_bfloat162
#define __nv_bfloat16_raw __hip_bfloat16_raw
#define __nv_bfloat162_raw __hip_bfloat162_raw
#endif
typedef __hip_bfloat16 nv_bfloat16;
typedef __hip_bfloat162 nv_bfloat162;

#define CUDART_ZERO_BF16 HIPRT_ZERO_BF16
#define CUDART_NEG_ZERO_BF16 HIPRT_NEG_ZERO_BF16
#define CUDART_MIN_DENORM_BF16 HIPRT_MIN_DENORM_BF16
#define CUDART_ONE_BF16 HIPRT_ONE_BF16
#define CUDART_MAX_NORMAL_BF16 HIPRT_MAX_NORMAL_BF16
#define CUDART_INF_BF16 HIPRT_INF_BF16
#define CUDART_NAN_BF16 HIPRT_NAN_BF16
