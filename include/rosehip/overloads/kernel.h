/* Overloads that take a kernel by name. */
#pragma once

namespace rosehip_detail {

/* The C function's own type. With any other, the template below would call itself. */
#ifdef ROSEHIP_CUDA_ABI
using CooperativeBytes = size_t;
#else
using CooperativeBytes = unsigned;
#endif

template <class Kernel> struct LaunchForm {
  using Current = hipError_t;
};

/* Converts arguments to a kernel's parameter types, and gives `launch` their addresses. */
template <class Kernel> struct Arguments;
template <class... Parameters> struct Arguments<void (*)(Parameters...)> {
  template <class Launch> static hipError_t pass(Launch launch, Parameters... values) {
    void* addresses[] = {(void*)__builtin_addressof(values)..., nullptr};
    return launch(addresses);
  }
};
#ifdef __cpp_noexcept_function_type
template <class... Parameters> struct Arguments<void (*)(Parameters...) noexcept> : Arguments<void (*)(Parameters...)> {};
#endif

}  // namespace rosehip_detail

template <class... Parameters>
inline typename rosehip_detail::LaunchForm<void (*)(Parameters...)>::Current hipLaunchKernel(
    void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments, size_t sharedBytes = 0,
    hipStream_t stream = nullptr) {
  return hipLaunchKernel((const void*)kernel, grid, block, arguments, sharedBytes, stream);
}

template <class... Parameters, class... Values>
inline hipError_t hipLaunchKernelEx(const hipLaunchConfig_t* config, void (*kernel)(Parameters...), Values&&... values) {
  auto launch = [&](void** arguments) { return hipLaunchKernelExC(config, (const void*)kernel, arguments); };
  return rosehip_detail::Arguments<void (*)(Parameters...)>::pass(launch, static_cast<Values&&>(values)...);
}

template <class Kernel>
inline hipError_t hipLaunchCooperativeKernel(Kernel kernel, dim3 grid, dim3 block, void** arguments,
                                             rosehip_detail::CooperativeBytes sharedBytes = 0,
                                             hipStream_t stream = nullptr) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, sharedBytes, stream);
}

template <class... Parameters>
inline hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, void (*kernel)(Parameters...)) {
  return hipFuncGetAttributes(attributes, (const void*)kernel);
}

template <class... Parameters>
inline hipError_t hipFuncSetAttribute(void (*kernel)(Parameters...), hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}

template <class... Parameters>
inline hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...), hipFuncCache_t config) {
  return hipFuncSetCacheConfig((const void*)kernel, config);
}

template <class... Parameters>
inline hipError_t hipFuncSetSharedMemConfig(void (*kernel)(Parameters...), hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void*)kernel, config);
}

template <class Kernel>
inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel, int blockSize,
                                                               size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, blockSize, sharedBytes);
}

template <class Kernel>
inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, Kernel kernel, int blockSize,
                                                                        size_t sharedBytes, unsigned flags) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel, blockSize, sharedBytes,
                                                               flags);
}

template <class Kernel>
inline hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, Kernel kernel, int blocks, int blockSize) {
  return hipOccupancyAvailableDynamicSMemPerBlock(bytes, (const void*)kernel, blocks, blockSize);
}

template <class Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, Kernel kernel,
                                                    size_t sharedBytes = 0, int blockSizeLimit = 0) {
  return hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, (const void*)kernel, sharedBytes, blockSizeLimit);
}

template <class Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int* gridSize, int* blockSize, Kernel kernel,
                                                             size_t sharedBytes = 0, int blockSizeLimit = 0,
                                                             unsigned flags = hipOccupancyDefault) {
  if (flags > hipOccupancyDisableCachingOverride) return hipErrorInvalidValue;
  return hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, kernel, sharedBytes, blockSizeLimit);
}

/* Finds the block size that keeps the most threads resident, when shared memory depends on that size. */
template <class SharedBytesOf, class Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int* gridSize, int* blockSize, Kernel kernel,
                                                                         SharedBytesOf sharedBytesOf,
                                                                         int blockSizeLimit = 0,
                                                                         unsigned flags = hipOccupancyDefault) {
  const void* function = (const void*)kernel;
  if (!gridSize || !blockSize || !function || flags > hipOccupancyDisableCachingOverride) return hipErrorInvalidValue;

  int device, warp, multiprocessors;
  hipFuncAttributes attributes;
  hipError_t error = hipGetDevice(&device);
  if (!error) error = hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, device);
  if (!error) error = hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount, device);
  if (!error) error = hipFuncGetAttributes(&attributes, function);
  if (error) return error;

  int largest = attributes.maxThreadsPerBlock;
  if (blockSizeLimit > 0 && blockSizeLimit < largest) largest = blockSizeLimit;
  int bestSize = 0, bestBlocks = 0;
  for (int size = largest; size > 0; size = (size - 1) / warp * warp) {
    int blocks;
    error = hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function, size, (size_t)sharedBytesOf(size));
    if (error) return error;
    if (size * blocks > bestSize * bestBlocks) {
      bestSize = size;
      bestBlocks = blocks;
    }
  }
  *gridSize = bestBlocks * multiprocessors;
  *blockSize = bestSize;
  return hipSuccess;
}

template <class SharedBytesOf, class Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int* gridSize, int* blockSize, Kernel kernel,
                                                                SharedBytesOf sharedBytesOf, int blockSizeLimit = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(gridSize, blockSize, kernel, sharedBytesOf,
                                                                blockSizeLimit);
}
