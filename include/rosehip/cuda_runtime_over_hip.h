/* CUDA's runtime API, as names for HIP's. */
#pragma once

/* This comes first: HIP's headers follow CUDA where the two differ, once they see its macros. */
#ifdef __HIP__
#include <rosehip/cuda_compiler.h>
#endif

#include <hip/hip_runtime_api.h>
#include <rosehip/cuda_runtime_constants.h>
#include <rosehip/generated/cuda_runtime_names.h>

#define make_cudaExtent make_hipExtent
#define make_cudaPitchedPtr make_hipPitchedPtr
#define make_cudaPos make_hipPos
#define cudaCreateChannelDescHalf hipCreateChannelDescHalf
#define cudaCreateChannelDescHalf1 hipCreateChannelDescHalf1
#define cudaCreateChannelDescHalf2 hipCreateChannelDescHalf2
#define cudaCreateChannelDescHalf4 hipCreateChannelDescHalf4
#define cudaLaunchKernelEx hipLaunchKernelEx
#define cudaOccupancyMaxPotentialBlockSizeWithFlags hipOccupancyMaxPotentialBlockSizeWithFlags
#define cudaOccupancyMaxPotentialBlockSizeVariableSMem hipOccupancyMaxPotentialBlockSizeVariableSMem
#define cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags

/* C has no overloads to make up for the arguments that these leave out. */
#ifndef __cplusplus
#undef cudaMallocHost
#define cudaMallocHost hipMallocHost
#undef cudaGraphInstantiate
#define cudaGraphInstantiate hipGraphInstantiateWithFlags
#endif
