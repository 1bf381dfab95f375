/* NVTX's names for the runtime's objects. */
#pragma once

#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>

ROSEHIP_NVTX_NAME(void, nvtxNameCudaDevice, int, )
ROSEHIP_NVTX_NAME(void, nvtxNameCudaStream, cudaStream_t, )
ROSEHIP_NVTX_NAME(void, nvtxNameCudaEvent, cudaEvent_t, )

#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA
