/* CUDA's driver API. */
#pragma once

/* nvcc includes the runtime's header in every file, and programs rely on that. */
#if defined(__HIP__) || defined(__ROSEHIP_NVCC__)
#include <cuda_runtime.h>
#endif

/* Programs test for the guard of NVIDIA's header. */
#define __cuda_cuda_h__

#define CUDA_VERSION 12040
#define CUDAAPI
#define CUDA_CB

#include <rosehip/dialect.h>
#include <stddef.h>
#include <stdint.h>

/* No device here compresses its memory, which a program sees in the properties of what it is given. */
typedef enum CUmemAllocationCompType_enum { CU_MEM_ALLOCATION_COMP_NONE, CU_MEM_ALLOCATION_COMP_GENERIC } CUmemAllocationCompType;

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef size_t (*CUoccupancyB2DSize)(int blockSize);

#ifdef ROSEHIP_CUDA_ABI
#include <rosehip/generated/cuda_abi_driver.h>
#include <stdlib.h>
#include <string.h>
#else
#include <rosehip/cuda_driver_constants.h>
#include <rosehip/generated/cuda_driver.h>

#include <rosehip/cuda_driver_adapters.h>
#endif

#ifdef __cplusplus
/* CUDA 13's form. None of its optional settings exists here. */
struct CUctxCreateParams {};
extern "C++" inline CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams*, unsigned flags, CUdevice device) {
  return cuCtxCreate(context, flags, device);
}
#endif
