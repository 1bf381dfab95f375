/* cuSPARSE. */
#pragma once

#include <rosehip/cuda_maths_prelude.h>
#include <rosehip/generated/cusparse.h>

#ifdef __cplusplus
#include <cuda_fp16.h>
#endif

/* Programs test for the guard of NVIDIA's header. */
#define CUSPARSE_H_
#define CUSPARSEAPI
#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 3
#define CUSPARSE_VER_PATCH 1
#define CUSPARSE_VERSION 12301
