// What the texture tests share.
#pragma once

#include <vector>

#include "../check.h"

template <class Read, class T> __global__ void read_each(Read read, T* results) { results[threadIdx.x] = read(threadIdx.x); }

// What `read` gives on the device for each index below `count`.
template <class T, class Read> std::vector<T> on_device(int count, Read read) {
  T* device;
  std::vector<T> results(count);
  CHECK_HIP(hipMalloc(&device, count * sizeof(T)));
  (void)hipGetLastError();  // Left by a call that was meant to fail.
  read_each<<<1, count>>>(read, device);
  CHECK_HIP(hipGetLastError());
  CHECK_HIP(hipMemcpy(results.data(), device, count * sizeof(T), hipMemcpyDeviceToHost));
  CHECK_HIP(hipFree(device));
  return results;
}

#define CHECK_VALUES(actual, ...)                                                     \
  do {                                                                                \
    const double expected[] = {__VA_ARGS__};                                          \
    const auto values = (actual);                                                     \
    CHECK_EQ(values.size(), sizeof expected / sizeof *expected);                      \
    for (size_t i = 0; i < values.size(); i++) CHECK_NEAR(values[i], expected[i], 1e-6); \
  } while (0)

template <class T> void upload(hipArray_t array, hipExtent size, std::vector<T> texels) {
  hipMemcpy3DParms copy = {};
  copy.dstArray = array;
  copy.extent = make_hipExtent(size.width, size.height ? size.height : 1, size.depth ? size.depth : 1);
  copy.srcPtr = make_hipPitchedPtr(texels.data(), size.width * sizeof(T), size.width, copy.extent.height);
  copy.kind = hipMemcpyHostToDevice;
  CHECK_HIP(hipMemcpy3D(&copy));
}

template <class T>
hipResourceDesc array_of(hipExtent size, std::vector<T> texels, unsigned flags = 0,
                         hipChannelFormatDesc format = hipCreateChannelDesc<T>()) {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeArray;
  CHECK_HIP(hipMalloc3DArray(&resource.res.array.array, &format, size, flags));
  upload(resource.res.array.array, size, texels);
  return resource;
}

template <class T> std::vector<T> counting(int count) {
  std::vector<T> values(count);
  for (int i = 0; i < count; i++) values[i] = i;
  return values;
}
