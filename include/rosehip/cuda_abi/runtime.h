/* CUDA's runtime API in its own ABI. */
#pragma once

#ifdef __ROSEHIP_NVCC__
#include <rosehip/language.h>
#endif

#include <rosehip/generated/cuda_abi_runtime.h>
#include <stdlib.h>
#include <string.h>

#ifdef __ROSEHIP_NVCC__
/* clang compiles `<<<>>>` into calls of these, which it finds by name. */
ROSEHIP_BEGIN_API
cudaError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes = 0, cudaStream_t stream = 0);
cudaError_t hipLaunchKernel(const void*, dim3, dim3, void**, size_t, cudaStream_t);
cudaError_t hipLaunchKernel_spt(const void*, dim3, dim3, void**, size_t, cudaStream_t);
ROSEHIP_END_API
#endif

/* What the two APIs share is written once, in HIP's names. */
#include <rosehip/generated/borrow_hip_names.h>

#include <rosehip/overloads/channel_format.h>
#include <rosehip/overloads/makers.h>
#ifdef __cplusplus
extern "C++" {
#include <rosehip/cuda_abi/overloads.h>
#include <rosehip/overloads/cuda_forms.h>
#include <rosehip/overloads/kernel.h>
#include <rosehip/overloads/memory.h>
}
#endif
#ifdef __ROSEHIP_NVCC__
#include <rosehip/cuda_device.h>
#include <rosehip/texture/reads.h>
#include <rosehip/texture/surfaces.h>
/* A handle is the address of the word that the runtime reads. */
ROSEHIP_DEVICE void cudaGraphSetConditional(cudaGraphConditionalHandle handle, unsigned value) {
  *reinterpret_cast<unsigned*>(handle) = value;
}
#ifdef __CUDACC_RDC__
#include <rosehip/device_launch.h>
#endif
#endif

#include <rosehip/generated/return_hip_names.h>

#ifdef ROSEHIP_IMPLICIT_HIP_NAMES
#include <rosehip/generated/hip_over_cuda.h>
#endif

/* To nvcc a function's side plays no part in choosing an overload, and each pass checks only its own side's calls.
 * With these definitions clang comes close to that. Eigen needs them; otherwise nvcc tries them after an error. */
#if defined(__ROSEHIP_NVCC__) && defined(__CUDA_ARCH__) && \
    (defined(ROSEHIP_HOST_SEES_DEVICE) || __has_include(<Eigen/Core>))
#pragma clang diagnostic ignored "-Wignored-attributes"
#undef __device__
#define __device__ __attribute__((host, device, annotate("rosehip.device")))
#elif defined(__ROSEHIP_NVCC__) && defined(ROSEHIP_HOST_NAMES_DEVICE)
#pragma clang diagnostic ignored "-Wignored-attributes"
#undef __device__
#define __device__ __attribute__((host, device))
#endif
