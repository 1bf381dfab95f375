// Dynamic parallelism. A kernel writes down its launches, and the runtime makes them when the kernel has ended.
//
// The queue is a stored format, which crates/runtime/runtime/src/code/children.rs reads.
#pragma once

#define cudaStreamTailLaunch ((cudaStream_t)0x3)
#define cudaStreamFireAndForget ((cudaStream_t)0x4)

namespace rosehip_detail {

// The kernel's arguments follow it.
struct alignas(64) LaunchRecord {
  // Null until the launch is made.
  const void* kernel;
  unsigned bytes;
  unsigned is_tail;
  unsigned grid[3];
  unsigned block[3];
  unsigned shared_bytes;
};

struct LaunchQueue {
  static constexpr unsigned threads = 1 << 14;
  static constexpr unsigned room = 16 << 20;
  unsigned long long used_bytes;
  unsigned has_errors;
  // Each thread's last error, by its rank in the grid.
  alignas(64) unsigned errors[threads];
  unsigned char records[room];
};

}  // namespace rosehip_detail

// Lowering defines it in a module that uses it.
extern "C" __device__ rosehip_detail::LaunchQueue __rosehip_launches;

namespace rosehip_detail {

ROSEHIP_DEVICE unsigned* last_error() {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned thread = ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  return &__rosehip_launches.errors[thread % LaunchQueue::threads];
}

ROSEHIP_DEVICE cudaError_t fail(cudaError_t error) {
  atomicExch(last_error(), error);
  atomicExch(&__rosehip_launches.has_errors, 1);
  return error;
}

}  // namespace rosehip_detail

ROSEHIP_DEVICE cudaError_t cudaPeekAtLastError() { return cudaError_t(atomicOr(rosehip_detail::last_error(), 0)); }
ROSEHIP_DEVICE cudaError_t cudaGetLastError() { return cudaError_t(atomicExch(rosehip_detail::last_error(), 0)); }

ROSEHIP_DEVICE const char* cudaGetErrorName(cudaError_t error) {
  switch (error) {
    case cudaSuccess: return "cudaSuccess";
    case cudaErrorInvalidValue: return "cudaErrorInvalidValue";
    case cudaErrorMemoryAllocation: return "cudaErrorMemoryAllocation";
    case cudaErrorInvalidConfiguration: return "cudaErrorInvalidConfiguration";
    case cudaErrorLaunchPendingCountExceeded: return "cudaErrorLaunchPendingCountExceeded";
    default: return "unrecognized error code";
  }
}

ROSEHIP_DEVICE const char* cudaGetErrorString(cudaError_t error) {
  switch (error) {
    case cudaSuccess: return "no error";
    case cudaErrorInvalidValue: return "invalid argument";
    case cudaErrorMemoryAllocation: return "out of memory";
    case cudaErrorInvalidConfiguration: return "invalid configuration argument";
    case cudaErrorLaunchPendingCountExceeded: return "too many launches are pending";
    default: return "unrecognized error code";
  }
}

// Null if the queue is full.
ROSEHIP_DEVICE void* cudaGetParameterBuffer(size_t, size_t argument_bytes) {
  using namespace rosehip_detail;
  const size_t bytes = sizeof(LaunchRecord) * (2 + argument_bytes / sizeof(LaunchRecord));
  const size_t start = atomicAdd(&__rosehip_launches.used_bytes, bytes);
  if (start + sizeof(LaunchRecord) > LaunchQueue::room) return nullptr;
  LaunchRecord* const record = reinterpret_cast<LaunchRecord*>(__rosehip_launches.records + start);
  record->kernel = nullptr;
  record->bytes = bytes;
  return start + bytes > LaunchQueue::room ? nullptr : record + 1;
}

ROSEHIP_DEVICE cudaError_t cudaLaunchDevice(void* kernel, void* arguments, dim3 grid, dim3 block, unsigned shared_bytes,
                                            cudaStream_t stream) {
  using namespace rosehip_detail;
  if (!arguments) return fail(cudaErrorLaunchPendingCountExceeded);
  if (grid.x - 1 >= 0x7fffffff || grid.y - 1 >= 65535 || grid.z - 1 >= 65535 || block.x - 1 >= 1024 ||
      block.y - 1 >= 1024 || block.z - 1 >= 64 || block.x * block.y * block.z > 1024) {
    return fail(cudaErrorInvalidConfiguration);
  }
  LaunchRecord* const record = static_cast<LaunchRecord*>(arguments) - 1;
  *record = {kernel, record->bytes, stream == cudaStreamTailLaunch, {grid.x, grid.y, grid.z}, {block.x, block.y, block.z},
             shared_bytes};
  return cudaSuccess;
}

namespace rosehip_detail {

template <class Value>
struct Same {
  typedef Value type;
};

template <class Value>
ROSEHIP_DEVICE size_t pack(unsigned char* buffer, size_t end, const Value& value) {
  const size_t start = (end + alignof(Value) - 1) / alignof(Value) * alignof(Value);
  if (buffer) __builtin_memcpy(buffer + start, static_cast<const void*>(__builtin_addressof(value)), sizeof value);
  return start + sizeof value;
}

template <class... Values>
ROSEHIP_DEVICE size_t pack_all(void* buffer, const Values&... values) {
  size_t end = 0;
  const size_t ends[] = {0, end = pack(static_cast<unsigned char*>(buffer), end, values)...};
  return ends[sizeof...(Values)];
}

template <class... Values>
struct Bound;

// nvcc rewrites `kernel<<<sizes>>>(values)` in device code as `kernel->*Launch(sizes)(values)`.
struct Launch {
  dim3 grid, block;
  size_t shared_bytes;
  cudaStream_t stream;

  ROSEHIP_HOST_DEVICE Launch(dim3 grid, dim3 block, size_t shared_bytes = 0, cudaStream_t stream = nullptr)
      : grid(grid), block(block), shared_bytes(shared_bytes), stream(stream) {}

  template <class... Parameters>
  ROSEHIP_HOST_DEVICE cudaError_t make(void (*kernel)(Parameters...), typename Same<Parameters>::type... values) const {
#ifdef __CUDA_ARCH__
    void* const buffer = cudaGetParameterBuffer(alignof(LaunchRecord), pack_all(nullptr, values...));
    pack_all(buffer, values...);
    return cudaLaunchDevice((void*)kernel, buffer, grid, block, shared_bytes, stream);
#else
    void* addresses[] = {(void*)__builtin_addressof(values)..., nullptr};
    return cudaLaunchKernel((const void*)kernel, grid, block, addresses, shared_bytes, stream);
#endif
  }

  template <class... Values>
  ROSEHIP_HOST_DEVICE Bound<Values...> operator()(Values... values) const;
};

template <>
struct Bound<> {
  Launch launch;
  template <class Kernel, class... Earlier>
  ROSEHIP_HOST_DEVICE void make(Kernel kernel, const Earlier&... earlier) const {
    launch.make(kernel, earlier...);
  }
  ROSEHIP_HOST_DEVICE explicit Bound(Launch launch) : launch(launch) {}
};

template <class First, class... Rest>
struct Bound<First, Rest...> {
  First first;
  Bound<Rest...> rest;
  template <class Kernel, class... Earlier>
  ROSEHIP_HOST_DEVICE void make(Kernel kernel, const Earlier&... earlier) const {
    rest.make(kernel, earlier..., first);
  }
  ROSEHIP_HOST_DEVICE Bound(Launch launch, First first, Rest... rest) : first(first), rest(launch, rest...) {}
};

template <class... Values>
ROSEHIP_HOST_DEVICE Bound<Values...> Launch::operator()(Values... values) const {
  return Bound<Values...>(*this, values...);
}

// `Kernel` takes its default when the name is a template's, whose arguments are then deduced.
template <class... Values, class Kernel = void (*)(Values...)>
ROSEHIP_HOST_DEVICE void operator->*(Kernel kernel, const Bound<Values...>& bound) {
  bound.make(kernel);
}

// Of an overloaded kernel, these take the one with as many parameters as there are values, which may need converting.
#define ROSEHIP_LIST_1(word, name) word name##1
#define ROSEHIP_LIST_2(word, name) ROSEHIP_LIST_1(word, name), word name##2
#define ROSEHIP_LIST_3(word, name) ROSEHIP_LIST_2(word, name), word name##3
#define ROSEHIP_LIST_4(word, name) ROSEHIP_LIST_3(word, name), word name##4
#define ROSEHIP_LIST_5(word, name) ROSEHIP_LIST_4(word, name), word name##5
#define ROSEHIP_LIST_6(word, name) ROSEHIP_LIST_5(word, name), word name##6
#define ROSEHIP_LIST_7(word, name) ROSEHIP_LIST_6(word, name), word name##7
#define ROSEHIP_LIST_8(word, name) ROSEHIP_LIST_7(word, name), word name##8
#define ROSEHIP_LIST_9(word, name) ROSEHIP_LIST_8(word, name), word name##9
#define ROSEHIP_LIST_10(word, name) ROSEHIP_LIST_9(word, name), word name##10
#define ROSEHIP_LIST_11(word, name) ROSEHIP_LIST_10(word, name), word name##11
#define ROSEHIP_LIST_12(word, name) ROSEHIP_LIST_11(word, name), word name##12
#define ROSEHIP_BY_COUNT(list) \
  template <list(class, Parameter), list(class, Value)> \
  ROSEHIP_HOST_DEVICE void operator->*(void (*kernel)(list(, Parameter)), const Bound<list(, Value)>& bound) { \
    bound.make(kernel); \
  }
ROSEHIP_BY_COUNT(ROSEHIP_LIST_1) ROSEHIP_BY_COUNT(ROSEHIP_LIST_2) ROSEHIP_BY_COUNT(ROSEHIP_LIST_3) ROSEHIP_BY_COUNT(ROSEHIP_LIST_4)
ROSEHIP_BY_COUNT(ROSEHIP_LIST_5) ROSEHIP_BY_COUNT(ROSEHIP_LIST_6) ROSEHIP_BY_COUNT(ROSEHIP_LIST_7) ROSEHIP_BY_COUNT(ROSEHIP_LIST_8)
ROSEHIP_BY_COUNT(ROSEHIP_LIST_9) ROSEHIP_BY_COUNT(ROSEHIP_LIST_10) ROSEHIP_BY_COUNT(ROSEHIP_LIST_11) ROSEHIP_BY_COUNT(ROSEHIP_LIST_12)

template <class Byte>
__global__ void copy_bytes(Byte* to, const Byte* from, size_t count, Byte fill) {
  const size_t first = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  for (size_t at = first; at < count; at += size_t(gridDim.x) * blockDim.x) to[at] = from ? from[at] : fill;
}

template <class Byte>
ROSEHIP_DEVICE cudaError_t launch_copy(Byte* to, const Byte* from, size_t count, int fill, cudaStream_t stream) {
  const Launch launch(count < (1 << 20) ? count / 256 + 1 : 4096, 256, 0, stream);
  return launch.make(copy_bytes<Byte>, to, from, count, Byte(fill));
}

}  // namespace rosehip_detail

template <class Byte = unsigned char>
ROSEHIP_DEVICE cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t count, cudaMemcpyKind,
                                           cudaStream_t stream = nullptr) {
  return rosehip_detail::launch_copy(static_cast<Byte*>(to), static_cast<const Byte*>(from), count, 0, stream);
}

template <class Byte = unsigned char>
ROSEHIP_DEVICE cudaError_t cudaMemsetAsync(void* to, int value, size_t count, cudaStream_t stream = nullptr) {
  return rosehip_detail::launch_copy<Byte>(static_cast<Byte*>(to), nullptr, count, value, stream);
}

template <class Element>
ROSEHIP_DEVICE cudaError_t cudaMalloc(Element** pointer, size_t bytes) {
  *pointer = static_cast<Element*>(malloc(bytes));
  return *pointer || !bytes ? cudaSuccess : rosehip_detail::fail(cudaErrorMemoryAllocation);
}

ROSEHIP_DEVICE cudaError_t cudaFree(void* pointer) {
  free(pointer);
  return cudaSuccess;
}

// Launches are made one at a time, in the order in which they were asked for. That meets all that streams and
// events can ask, so they need no state.
ROSEHIP_DEVICE cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  *stream = nullptr;
  return flags == cudaStreamNonBlocking ? cudaSuccess : rosehip_detail::fail(cudaErrorInvalidValue);
}
ROSEHIP_DEVICE cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  *event = nullptr;
  return flags & cudaEventDisableTiming ? cudaSuccess : rosehip_detail::fail(cudaErrorInvalidValue);
}
ROSEHIP_DEVICE cudaError_t cudaStreamDestroy(cudaStream_t) { return cudaSuccess; }
ROSEHIP_DEVICE cudaError_t cudaEventDestroy(cudaEvent_t) { return cudaSuccess; }
ROSEHIP_DEVICE cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t = nullptr) { return cudaSuccess; }
ROSEHIP_DEVICE cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0) { return cudaSuccess; }
