/* Overloads that take typed pointers, and device variables by name. */
#pragma once

template <class T> inline hipError_t hipMalloc(T** pointer, size_t bytes) { return hipMalloc((void**)pointer, bytes); }

template <class T> inline hipError_t hipMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height) {
  return hipMallocPitch((void**)pointer, pitch, width, height);
}

template <class T> inline hipError_t hipMallocManaged(T** pointer, size_t bytes, unsigned flags = hipMemAttachGlobal) {
  return hipMallocManaged((void**)pointer, bytes, flags);
}

template <class T> inline hipError_t hipHostAlloc(T** pointer, size_t bytes, unsigned flags = 0) {
  return hipHostAlloc((void**)pointer, bytes, flags);
}

template <class T> inline hipError_t hipHostGetDevicePointer(T** pointer, void* host, unsigned flags) {
  return hipHostGetDevicePointer((void**)pointer, host, flags);
}

template <class T> inline hipError_t hipMallocAsync(T** pointer, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)pointer, bytes, stream);
}

template <class T> inline hipError_t hipMallocAsync(T** pointer, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

template <class T>
inline hipError_t hipMallocFromPoolAsync(T** pointer, size_t bytes, hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

#define ROSEHIP_ADDRESS(symbol) ((const void*)__builtin_addressof(symbol))

template <class T> inline hipError_t hipGetSymbolAddress(void** address, const T& symbol) {
  return hipGetSymbolAddress(address, ROSEHIP_ADDRESS(symbol));
}

template <class T> inline hipError_t hipGetSymbolSize(size_t* bytes, const T& symbol) {
  return hipGetSymbolSize(bytes, ROSEHIP_ADDRESS(symbol));
}

template <class T>
inline hipError_t hipMemcpyToSymbol(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                                    hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol(ROSEHIP_ADDRESS(symbol), from, bytes, offset, kind);
}

template <class T>
inline hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                                         hipMemcpyKind kind = hipMemcpyHostToDevice, hipStream_t stream = nullptr) {
  return hipMemcpyToSymbolAsync(ROSEHIP_ADDRESS(symbol), from, bytes, offset, kind, stream);
}

template <class T>
inline hipError_t hipMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                      hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(to, ROSEHIP_ADDRESS(symbol), bytes, offset, kind);
}

template <class T>
inline hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                           hipMemcpyKind kind = hipMemcpyDeviceToHost, hipStream_t stream = nullptr) {
  return hipMemcpyFromSymbolAsync(to, ROSEHIP_ADDRESS(symbol), bytes, offset, kind, stream);
}

#undef ROSEHIP_ADDRESS
