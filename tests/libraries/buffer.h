#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#define CK(call) do { int e_ = (int)(call); if (e_) { printf("line %d: status %d\n", __LINE__, e_); exit(1); } } while (0)
template <class T> struct Buffer {  // a device copy of a host vector
  T* p; size_t n;
  explicit Buffer(const std::vector<T>& v) : n(v.size()) { CK(cudaMalloc(&p, n * sizeof(T))); set(v); }
  explicit Buffer(size_t n) : Buffer(std::vector<T>(n)) {}
  ~Buffer() { (void)cudaFree(p); }
  void set(const std::vector<T>& v) { CK(cudaMemcpy(p, v.data(), n * sizeof(T), cudaMemcpyHostToDevice)); CK(cudaDeviceSynchronize()); }
  std::vector<T> get() {
    std::vector<T> v(n); CK(cudaGetLastError()); CK(cudaMemcpy(v.data(), p, n * sizeof(T), cudaMemcpyDeviceToHost)); return v;
  }
};
