#include <cstdio>

typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;

constexpr int THREADS = 64;

// Each thread has four words of each kind of memory.
#define KERNEL(name)                                                  \
  __global__ void name(const u64* in, u64* out, u64* global) {        \
    __shared__ __align__(128) u64 cells[4 * THREADS];                 \
    u64* shared = cells + 4 * threadIdx.x;                            \
    int sample = blockIdx.x * THREADS + threadIdx.x;                  \
    in += sample, out += sample, global += 4 * sample;
#define OUT(value) *out = value, out += SAMPLES
#define LAUNCH(name, first) name<<<SAMPLES / THREADS, THREADS>>>(in, out + first * SAMPLES, cells)

// KERNELS

int main() {
  constexpr size_t COLUMN = SAMPLES * sizeof(u64);
  static u64 inputs[INPUTS][SAMPLES], results[RESULTS][SAMPLES];
  u64 *in, *out, *cells;
  if (!fread(inputs, sizeof inputs, 1, stdin)) return 2;
  cudaMalloc(&in, sizeof inputs), cudaMalloc(&out, sizeof results), cudaMalloc(&cells, 4 * COLUMN);
  cudaMemcpy(in, inputs, sizeof inputs, cudaMemcpyHostToDevice);
// LAUNCHES
  cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  if (cudaError_t error = cudaGetLastError()) return fprintf(stderr, "%s\n", cudaGetErrorString(error)), 1;
  return !fwrite(results, sizeof results, 1, stdout);
}
