/* CUDA's driver API, on top of HIP's runtime. */
#pragma once

/* nvcc includes the runtime's header in every file, and programs rely on that. */
#if defined(__HIP__) || defined(__ROSEHIP_NVCC__)
#include <cuda_runtime.h>
#endif

#include <rosehip/cuda_driver_constants.h>
#include <rosehip/generated/cuda_driver.h>

/* Programs test for the guard of NVIDIA's header. */
#define __cuda_cuda_h__

#define CUDA_VERSION 12040
#define CUDAAPI
#define CUDA_CB

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;

#include <rosehip/cuda_driver_adapters.h>
