/* Overloads of the calls that CUDA's own ABI lacks, or has in another form. */
#pragma once

template <class T> inline hipError_t hipHostMalloc(T** pointer, size_t bytes, unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc((void**)pointer, bytes, flags);
}

template <class T> inline hipError_t hipMallocHost(T** pointer, size_t bytes, unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc((void**)pointer, bytes, flags);
}

inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphExecUpdateResultInfo* info) {
  if (!info) return hipGraphExecUpdate(executable, graph, nullptr, nullptr);
  info->errorFromNode = nullptr;
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                          hipGraph_t* graph, const hipGraphNode_t** dependencies = nullptr,
                                          size_t* count = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

/* CUDA 13's form: see cuda_forms.h. */
inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                          hipGraph_t* graph, const hipGraphNode_t** dependencies, decltype(nullptr),
                                          size_t* count) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

/* The dummy first parameter of kernels written for the old hipLaunchKernel. It is no `int`, so that the old and
 * the new form of that call can be told apart. */
struct hipLaunchParm {
  int unused;
  hipLaunchParm() = default;
  constexpr __host__ __device__ hipLaunchParm(int) : unused(0) {}
};

namespace rosehip_detail {
template <class... Parameters> struct LaunchForm<void (*)(hipLaunchParm, Parameters...)> {
  using Legacy = hipError_t;
};
}  // namespace rosehip_detail

/* `Kernel` takes its default when the name is a template's, whose arguments are then deduced. */
template <class... Values, class Kernel = void (*)(hipLaunchParm, Values...)>
inline typename rosehip_detail::LaunchForm<Kernel>::Legacy hipLaunchKernel(Kernel kernel, dim3 grid, dim3 block,
                                                                    size_t sharedBytes, hipStream_t stream,
                                                                    Values... values) {
  auto launch = [&](void** arguments) {
    return hipLaunchKernel((const void*)kernel, grid, block, arguments, sharedBytes, stream);
  };
  return rosehip_detail::Arguments<Kernel>::pass(launch, 0, values...);
}
