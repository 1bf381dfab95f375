/* Under hipcc, gives CUDA source the kernel language and the macros by which it knows a CUDA compiler. */
#pragma once

#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 4
#define __CUDACC_VER_BUILD__ 0
#endif

/* 8.0 has half, bfloat16 and warp reductions, so code that tests for them is not left out in silence. */
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ 800
#endif

#include <hip/hip_runtime.h>
#include <rosehip/cuda_device.h>
