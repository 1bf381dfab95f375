// What the maths libraries' tests share. Their memory is managed, so the host reads it after `done`.
#pragma once

#include <cuda_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#define CK(call) do { if (int status_ = (int)(call)) { printf("line %d: status %d\n", __LINE__, status_); exit(1); } } while (0)

inline void done() { CK(cudaDeviceSynchronize()); }

template <class T> T* zeros(size_t count) {
  T* made;
  CK(cudaMallocManaged(&made, count * sizeof(T)));
  CK(cudaMemset(made, 0, count * sizeof(T)));
  return done(), made;
}

template <class T> T* array(std::initializer_list<T> values) {
  T *made = zeros<T>(values.size()), *next = made;
  for (T value : values) *next++ = value;
  return made;
}

// Whole numbers from -limit to limit.
template <class T> T* noise(size_t count, int limit) {
  static unsigned state = 1;
  T* made = zeros<T>(count);
  for (size_t i = 0; i < count; i++) made[i] = T(float(int((state = state * 1664525 + 1013904223) >> 16) % (2 * limit + 1) - limit));
  return made;
}

template <class T> void show(const char* label, const T* values, int count, int digits = 3) {
  done(), printf("%s:", label);
  for (int i = 0; i < count; i++) printf(" %g", rint(double(values[i]) * pow(10, digits)) / pow(10, digits) + 0.0);
  puts("");
}
