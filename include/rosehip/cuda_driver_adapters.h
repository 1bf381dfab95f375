/* The calls of CUDA's driver API whose arguments differ from those of any HIP function. */
#pragma once

ROSEHIP_C_INLINE CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t bytes) {
  return (CUresult)hipMemcpy((void*)to, (const void*)from, bytes, hipMemcpyDefault);
}

ROSEHIP_C_INLINE CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  return (CUresult)hipMemcpyAsync((void*)to, (const void*)from, bytes, hipMemcpyDefault, stream);
}

/* All devices share one address space, so the addresses say which contexts are meant. */
#define cuMemcpyPeer(to, toContext, from, fromContext, bytes) \
  ((void)(toContext), (void)(fromContext), cuMemcpy(to, from, bytes))
#define cuMemcpyPeerAsync(to, toContext, from, fromContext, bytes, stream) \
  ((void)(toContext), (void)(fromContext), cuMemcpyAsync(to, from, bytes, stream))

ROSEHIP_C_INLINE CUresult cuStreamWaitValue32(CUstream stream, CUdeviceptr address, uint32_t value, unsigned flags) {
  return (CUresult)hipStreamWaitValue32(stream, (void*)address, value, flags, UINT32_MAX);
}

ROSEHIP_C_INLINE CUresult cuStreamWaitValue64(CUstream stream, CUdeviceptr address, uint64_t value, unsigned flags) {
  return (CUresult)hipStreamWaitValue64(stream, (void*)address, value, flags, UINT64_MAX);
}

ROSEHIP_C_INLINE CUresult cuStreamGetCaptureInfo(CUstream stream, CUstreamCaptureStatus* status, cuuint64_t* id,
                                                 CUgraph* graph, const CUgraphNode** dependencies, size_t* count) {
  return (CUresult)hipStreamGetCaptureInfo_v2(stream, status, (unsigned long long*)id, graph, dependencies, count);
}

ROSEHIP_C_INLINE CUresult cuGraphExecUpdate(CUgraphExec executable, CUgraph graph, CUgraphExecUpdateResultInfo* info) {
  if (!info) return CUDA_ERROR_INVALID_VALUE;
  info->errorFromNode = NULL;
  return (CUresult)hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

ROSEHIP_C_INLINE CUresult cuSurfObjectCreate(CUsurfObject* surface, const CUDA_RESOURCE_DESC* resource) {
  /* The two structures name an array in the same way, and a surface can have no other resource. */
  return (CUresult)hipCreateSurfaceObject(surface, (const hipResourceDesc*)resource);
}

/* With `sharedBytesOf`, the answer is the largest block that fits with the shared memory that it needs. */
ROSEHIP_C_INLINE CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, CUfunction function,
                                                                    CUoccupancyB2DSize sharedBytesOf,
                                                                    size_t sharedBytes, int limit, unsigned flags) {
  hipError_t error = hipModuleOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, function,
                                                                      sharedBytesOf ? 0 : sharedBytes, limit, flags);
  if (error || !sharedBytesOf) return (CUresult)error;
  for (limit = *blockSize; limit > 0; limit = (limit - 1) / 32 * 32) {
    error = hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, function, sharedBytesOf(limit), limit);
    if (!error && *gridSize > 0) break;
  }
  return (CUresult)error;
}

ROSEHIP_C_INLINE CUresult cuOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, CUfunction function,
                                                           CUoccupancyB2DSize sharedBytesOf, size_t sharedBytes,
                                                           int limit) {
  return cuOccupancyMaxPotentialBlockSizeWithFlags(gridSize, blockSize, function, sharedBytesOf, sharedBytes, limit, 0);
}

typedef struct CUDA_KERNEL_NODE_PARAMS {
  CUfunction func;
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  void** kernelParams;
  void** extra;
} CUDA_KERNEL_NODE_PARAMS;

/* Fills `node` and returns it, or returns null for null. */
ROSEHIP_C_INLINE hipKernelNodeParams* rosehip_kernel_node(hipKernelNodeParams* node, const CUDA_KERNEL_NODE_PARAMS* from) {
  if (!from) return NULL;
  hipKernelNodeParams converted = {{from->blockDimX, from->blockDimY, from->blockDimZ}, from->extra, from->func,
                                   {from->gridDimX, from->gridDimY, from->gridDimZ},    from->kernelParams,
                                   from->sharedMemBytes};
  *node = converted;
  return node;
}

ROSEHIP_C_INLINE CUresult cuGraphAddKernelNode(CUgraphNode* node, CUgraph graph, const CUgraphNode* dependencies,
                                               size_t count, const CUDA_KERNEL_NODE_PARAMS* parameters) {
  hipKernelNodeParams kernel;
  return (CUresult)hipGraphAddKernelNode(node, graph, dependencies, count, rosehip_kernel_node(&kernel, parameters));
}

ROSEHIP_C_INLINE CUresult cuGraphKernelNodeSetParams(CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS* parameters) {
  hipKernelNodeParams kernel;
  return (CUresult)hipGraphKernelNodeSetParams(node, rosehip_kernel_node(&kernel, parameters));
}

ROSEHIP_C_INLINE CUresult cuGraphExecKernelNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                                         const CUDA_KERNEL_NODE_PARAMS* parameters) {
  hipKernelNodeParams kernel;
  return (CUresult)hipGraphExecKernelNodeSetParams(executable, node, rosehip_kernel_node(&kernel, parameters));
}

ROSEHIP_C_INLINE CUresult cuGraphKernelNodeGetParams(CUgraphNode node, CUDA_KERNEL_NODE_PARAMS* parameters) {
  hipKernelNodeParams kernel;
  hipError_t error = hipGraphKernelNodeGetParams(node, parameters ? &kernel : NULL);
  if (error) return (CUresult)error;
  CUDA_KERNEL_NODE_PARAMS converted = {(CUfunction)kernel.func, kernel.gridDim.x,      kernel.gridDim.y,
                                       kernel.gridDim.z,        kernel.blockDim.x,     kernel.blockDim.y,
                                       kernel.blockDim.z,       kernel.sharedMemBytes, kernel.kernelParams,
                                       kernel.extra};
  *parameters = converted;
  return CUDA_SUCCESS;
}
