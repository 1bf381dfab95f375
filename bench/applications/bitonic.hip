// Bitonic sort of 512 keys by each block, in shared memory: the first stage of a GPU sort.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 256;
constexpr int KEYS = 2 * BLOCK;

__global__ void bitonic(const unsigned *in, unsigned *out) {
  __shared__ unsigned keys[KEYS];
  unsigned tid = threadIdx.x, first = blockIdx.x * KEYS;
  keys[tid] = in[first + tid];
  keys[tid + BLOCK] = in[first + tid + BLOCK];
  for (unsigned size = 2; size <= KEYS; size <<= 1) {
    bool ascending = (tid & (size / 2)) == 0;
    for (unsigned stride = size / 2; stride > 0; stride >>= 1) {
      __syncthreads();
      unsigned low = 2 * tid - (tid & (stride - 1));
      unsigned a = keys[low], b = keys[low + stride];
      if ((a > b) == ascending) {
        keys[low] = b;
        keys[low + stride] = a;
      }
    }
  }
  __syncthreads();
  out[first + tid] = keys[tid];
  out[first + tid + BLOCK] = keys[tid + BLOCK];
}

int main(int argc, char **argv) {
  const int blocks = bench::large(argc, argv) ? 131'072 : 2048;
  auto in = bench::random_ints<unsigned>(size_t(blocks) * KEYS, 0, 4'000'000'000);
  unsigned *d_in = bench::to_device(in), *d_out = bench::device_array<unsigned>(in.size());

  double ms = bench::best_ms(
      [&] { hipLaunchKernelGGL(bitonic, dim3(blocks), dim3(BLOCK), 0, 0, d_in, d_out); });

  auto out = bench::to_host(d_out, in.size());
  for (int block : bench::sample(blocks, 1000)) {
    size_t first = size_t(block) * KEYS;
    std::sort(in.begin() + first, in.begin() + first + KEYS);
    for (size_t i = first; i < first + KEYS; i++) bench::expect_equal(out[i], in[i], i);
  }
  bench::report("bitonic", ms);
}
