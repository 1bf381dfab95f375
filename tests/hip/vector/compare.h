// Runs a function for every index on the device and on the host, and compares what they wrote.
#pragma once

#include <cstring>
#include <vector>

#include "../check.h"

template <class Body>
__global__ void each_index(Body body, const void* in, void* out, int n) {
  int i = (blockIdx.x * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  if (i < n) body(i, static_cast<const typename Body::In*>(in), static_cast<typename Body::Out*>(out));
}

// The count leaves the last warp partly full. Both arrays start as small integers, which floats hold exactly.
template <class Body>
void compare(const char* name, Body body, dim3 block = 128) {
  using In = typename Body::In;
  using Out = typename Body::Out;
  using Word = typename Body::Word;
  const int n = 1003, room = 4 * n;
  std::vector<Word> in(room * sizeof(In) / sizeof(Word));
  for (size_t i = 0; i < in.size(); i++) in[i] = Word(i * 2654435761u >> 7 & 63);
  std::vector<unsigned char> want(room * sizeof(Out), 0), got(want.size());

  void *device_in, *device_out;
  CHECK_HIP(hipMalloc(&device_in, room * sizeof(In)));
  CHECK_HIP(hipMalloc(&device_out, want.size()));
  CHECK_HIP(hipMemcpy(device_in, in.data(), room * sizeof(In), hipMemcpyHostToDevice));
  CHECK_HIP(hipMemset(device_out, 0, want.size()));
  each_index<<<n / (block.x * block.y) + 1, block>>>(body, device_in, device_out, n);
  CHECK_HIP(hipMemcpy(got.data(), device_out, got.size(), hipMemcpyDeviceToHost));
  for (int i = 0; i < n; i++) body(i, reinterpret_cast<const In*>(in.data()), reinterpret_cast<Out*>(want.data()));
  for (size_t byte = 0; byte < want.size(); byte++)
    if (got[byte] != want[byte]) FAIL("%s: element %zu differs", name, byte / sizeof(Out));
  CHECK_HIP(hipFree(device_in));
  CHECK_HIP(hipFree(device_out));
}
