// A style is some work, written once as a kernel and once as a plain loop. nvcc builds the first, and g++ the second.
#pragma once

#include <algorithm>
#include <cassert>
#include <cfenv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#ifdef __CUDACC__
#include <cooperative_groups.h>
#include <cuda_fp16.h>
#define KERNELS(...) __VA_ARGS__
#define SETUP(...) __VA_ARGS__
#define LAUNCH(...) measure([&] { __VA_ARGS__; if (cudaDeviceSynchronize() || cudaGetLastError()) abort(); })
#define PLAIN(...)
#define BOTH __host__ __device__ inline
#define GLOBAL_X int(blockIdx.x * blockDim.x + threadIdx.x)
#define GLOBAL_Y int(blockIdx.y * blockDim.y + threadIdx.y)
inline int blocks(int count, int size = 256) { return (count + size - 1) / size; }
#else
#define KERNELS(...)
#define SETUP(...)
#define LAUNCH(...)
#define PLAIN(...) measure([=]() __attribute__((noinline)) { __VA_ARGS__; })
#define BOTH inline
struct float2 { float x, y; };
struct float3 { float x, y, z; };
struct float4 { float x, y, z, w; };
struct uchar4 { unsigned char x, y, z, w; };
using std::max;
using std::min;
#endif

#define EACH(i, count) for (int i = 0; i < (count); i++)

using u8 = unsigned char;
using u32 = unsigned;
using u64 = unsigned long long;

inline u64 random_state;
inline double best_ms, mean_ms;

// Hides a size from the compiler, as an application's input would.
template <class T>
T given(T value) {
  volatile T hidden = value;
  return hidden;
}

template <class T>
T *zeros(size_t count) {
  void *memory;
#ifdef __CUDACC__
  if (cudaMallocManaged(&memory, count * sizeof(T))) abort();
#else
  memory = aligned_alloc(256, (count * sizeof(T) + 255) / 256 * 256);
#endif
  return static_cast<T *>(memset(memory, 0, count * sizeof(T)));
}

template <class T = float>
T *uniform(size_t count, double low = 0, double high = 1) {
  T *values = zeros<T>(count);
  for (size_t i = 0; i < count; i++) {
    random_state = random_state * 6364136223846793005ull + 1442695040888963407ull;
    values[i] = T(low + (high - low) * double(random_state >> 40) * 0x1p-24);
  }
  return values;
}

// Weighs each place differently, so that misplaced values show.
template <class T>
double checksum(const T *values, size_t count) {
  double sum = 0;
  for (size_t i = 0; i < count; i++) sum += std::fabs(double(values[i])) * double(1 + i % 61);
  return sum;
}

template <class Work>
void measure(Work work) {
  best_ms = INFINITY;
  double spent_ms = 0;
  for (int round = 0; round < 3 || spent_ms < 25; round++) {
    auto start = std::chrono::steady_clock::now();
    work();
    double ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    best_ms = std::fmin(best_ms, ms);
    if (round > 0) spent_ms += ms, mean_ms = spent_ms / round;
  }
}

struct Style {
  static inline Style *first, **last = &first;
  const char *name;
  double (*run)();
  Style *next = nullptr;
  Style(const char *name, double (*run)()) : name(name), run(run) { *last = this, last = &next; }
};

// The body returns a checksum of the result.
#define STYLE(name)                                 \
  static double run_##name();                       \
  static Style style_##name(#name, run_##name);     \
  static double run_##name()

// Runs the style that is named, or lists them all.
int main(int count, char **names) {
  random_state = 1;
  for (Style *style = Style::first; style; style = style->next) {
    if (count == 1) puts(style->name);
    if (count == 1 || strcmp(names[1], style->name)) continue;
    double sum = style->run();
    printf("%s %.6f %.12g %.6f\n", style->name, best_ms, sum, mean_ms);
  }
}
