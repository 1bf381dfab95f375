/* CUDA's runtime API and, for a compiler of kernels, its language. */
#pragma once

#include <rosehip/dialect.h>

#ifdef ROSEHIP_CUDA_ABI
#include <rosehip/cuda_abi/runtime.h>
#else
#include <rosehip/cuda_runtime_over_hip.h>
#endif

/* Programs test for the guards of NVIDIA's headers. */
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__

#define CUDART_VERSION 12040
#define __CUDART_API_VERSION CUDART_VERSION
#define CUDARTAPI
#define CUDART_CB
