/* NVTX's names for the driver's objects. */
#pragma once

#include <cuda.h>
#include <nvtx3/nvToolsExt.h>

ROSEHIP_NVTX_NAME(void, nvtxNameCuDevice, CUdevice, )
ROSEHIP_NVTX_NAME(void, nvtxNameCuContext, CUcontext, )
ROSEHIP_NVTX_NAME(void, nvtxNameCuStream, CUstream, )
ROSEHIP_NVTX_NAME(void, nvtxNameCuEvent, CUevent, )
