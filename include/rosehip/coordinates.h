// threadIdx, blockIdx, blockDim, gridDim and warpSize.
#pragma once

#include <rosehip/api_prelude.h>
#include <rosehip/operations.h>

#ifdef __AMDGCN_WAVEFRONT_SIZE
#define ROSEHIP_WARP_SIZE __AMDGCN_WAVEFRONT_SIZE
#else
#define ROSEHIP_WARP_SIZE 32
#endif
static constexpr int warpSize = ROSEHIP_WARP_SIZE;

// A __host__ __device__ function may mention the coordinates, as long as the host never reads them.
#ifdef ROSEHIP_DEVICE_PASS
#define ROSEHIP_READ(variable, operation) return operation()
#else
#define ROSEHIP_READ(variable, operation) \
  __assert_fail(#variable " is only read in a kernel", __FILE__, __LINE__, #variable)
#endif

// A debugger parses a breakpoint's condition before any kernel is loaded, so the host's code has to know the names.
#if defined(ROSEHIP_DEVICE_PASS) || defined(__OPTIMIZE__)
#define ROSEHIP_FOR_DEBUGGERS
#else
#define ROSEHIP_FOR_DEBUGGERS __attribute__((used))
#endif

// x, y and z are properties rather than proxy objects, so `auto i = threadIdx.x` is an ordinary integer.
#define ROSEHIP_AXIS(variable, operation, axis)         \
  __declspec(property(get = get_##axis)) unsigned axis; \
  static ROSEHIP_HOST_DEVICE unsigned get_##axis() { ROSEHIP_READ(variable, __rosehip_##operation##_##axis); }

#define ROSEHIP_COORDINATES(variable, Type, operation)                                    \
  namespace rosehip_detail {                                                              \
  struct Type {                                                                           \
    ROSEHIP_AXIS(variable, operation, x)                                                  \
    ROSEHIP_AXIS(variable, operation, y)                                                  \
    ROSEHIP_AXIS(variable, operation, z)                                                  \
    ROSEHIP_HOST_DEVICE operator dim3() const { return dim3(get_x(), get_y(), get_z()); } \
    ROSEHIP_HOST_DEVICE operator uint3() const { return {get_x(), get_y(), get_z()}; }    \
  };                                                                                      \
  }                                                                                       \
  ROSEHIP_FOR_DEBUGGERS static constexpr rosehip_detail::Type variable{};

ROSEHIP_COORDINATES(threadIdx, ThreadIndex, thread_idx)
ROSEHIP_COORDINATES(blockIdx, BlockIndex, block_idx)
ROSEHIP_COORDINATES(blockDim, BlockShape, block_dim)
ROSEHIP_COORDINATES(gridDim, GridShape, grid_dim)

#undef ROSEHIP_COORDINATES
#undef ROSEHIP_AXIS
#undef ROSEHIP_FOR_DEBUGGERS
#undef ROSEHIP_READ
