// Monte Carlo with a counter-based generator, Philox4x32-10: counts random points inside a quarter circle.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 256;

__host__ __device__ unsigned inside(unsigned a, unsigned b) {
  // Eleven bits of each keep the sum of squares exact, so that every device agrees.
  float x = (a >> 21) * 0x1p-11f, y = (b >> 21) * 0x1p-11f;
  return x * x + y * y < 1.0f;
}

__host__ __device__ unsigned hits_of(unsigned stream, unsigned seed, int draws) {
  unsigned hits = 0;
  for (int draw = 0; draw < draws; draw++) {
    unsigned c0 = draw, c1 = stream, c2 = 0, c3 = 0, k0 = seed, k1 = 0;
    for (int round = 0; round < 10; round++) {
      unsigned long long p0 = 0xD2511F53ull * c0, p1 = 0xCD9E8D57ull * c2;
      c0 = unsigned(p1 >> 32) ^ c1 ^ k0;
      c1 = unsigned(p1);
      c2 = unsigned(p0 >> 32) ^ c3 ^ k1;
      c3 = unsigned(p0);
      k0 += 0x9E3779B9;
      k1 += 0xBB67AE85;
    }
    hits += inside(c0, c1) + inside(c2, c3);
  }
  return hits;
}

__global__ void monte_carlo(unsigned *hits, unsigned seed, int draws) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  hits[i] = hits_of(i, seed, draws);
}

int main(int argc, char **argv) {
  const int n = BLOCK * (bench::large(argc, argv) ? 32'768 : 256), draws = 100;
  const unsigned seed = bench::random_bits();
  unsigned *d_hits = bench::device_array<unsigned>(n);

  double ms = bench::best_ms(
      [&] { hipLaunchKernelGGL(monte_carlo, dim3(n / BLOCK), dim3(BLOCK), 0, 0, d_hits, seed, draws); });

  auto hits = bench::to_host(d_hits, n);
  for (int i : bench::sample(n, 5000)) bench::expect_equal(hits[i], hits_of(i, seed, draws), i);
  bench::report("monte_carlo", ms);
}
