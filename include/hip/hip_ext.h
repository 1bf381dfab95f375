/* AMD's extended launches, which also record events. */
#pragma once

#include <hip/hip_runtime.h>

#ifdef __cplusplus
/* `Kernel` takes its default when the name is a template's, whose arguments are then deduced. */
template <class... Values, class Kernel = void (*)(Values...)>
inline void hipExtLaunchKernelGGL(Kernel kernel, dim3 grid, dim3 block, uint32_t sharedBytes, hipStream_t stream,
                                  hipEvent_t start, hipEvent_t stop, uint32_t flags, Values... values) {
  auto launch = [&](void** arguments) {
    return hipExtLaunchKernel((const void*)kernel, grid, block, arguments, sharedBytes, stream, start, stop, (int)flags);
  };
  rosehip_detail::Arguments<Kernel>::pass(launch, values...);
}
#endif
