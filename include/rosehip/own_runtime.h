/* The runtime's header in the dialect that is being compiled. */
#pragma once

#include <rosehip/dialect.h>

#ifdef ROSEHIP_CUDA_ABI
#include <cuda_runtime.h>
#else
#include <hip/hip_runtime.h>
#endif
