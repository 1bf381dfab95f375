// A 7x7 image filter. Each block first loads its tile and a halo, clamped at the edges, into shared memory.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int TILE = 16;
constexpr int RADIUS = 3;
constexpr int WIDTH = 2 * RADIUS + 1;
constexpr int PADDED = TILE + 2 * RADIUS;

__global__ void convolution(const float *in, const float *filter, float *out, int n) {
  __shared__ float tile[PADDED][PADDED];
  int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  for (int y = threadIdx.y; y < PADDED; y += TILE)
    for (int x = threadIdx.x; x < PADDED; x += TILE)
      tile[y][x] = in[min(max(top + y - RADIUS, 0), n - 1) * n + min(max(left + x - RADIUS, 0), n - 1)];
  __syncthreads();
  float sum = 0.0f;
  for (int y = 0; y < WIDTH; y++)
    for (int x = 0; x < WIDTH; x++) sum += filter[y * WIDTH + x] * tile[threadIdx.y + y][threadIdx.x + x];
  int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x < n && y < n) out[y * n + x] = sum;
}

int main(int argc, char **argv) {
  const int n = bench::large(argc, argv) ? 13000 : 2500;
  auto in = bench::random_reals(n * n, 0.0f, 1.0f);
  auto filter = bench::random_reals(WIDTH * WIDTH, -1.0f, 1.0f);
  float *d_in = bench::to_device(in), *d_filter = bench::to_device(filter);
  float *d_out = bench::device_array<float>(n * n);

  dim3 block(TILE, TILE), grid(bench::ceil_div(n, TILE), bench::ceil_div(n, TILE));
  double ms = bench::best_ms(
      [&] { hipLaunchKernelGGL(convolution, grid, block, 0, 0, d_in, d_filter, d_out, n); });

  auto out = bench::to_host(d_out, n * n);
  auto clamped = [&](int coordinate) { return std::clamp(coordinate - RADIUS, 0, n - 1); };
  for (int i : bench::sample(n * n, 100'000)) {
    double want = 0;
    for (int y = 0; y < WIDTH; y++)
      for (int x = 0; x < WIDTH; x++)
        want += double(filter[y * WIDTH + x]) * in[clamped(i / n + y) * n + clamped(i % n + x)];
    bench::expect_near(out[i], want, 1e-4, i);
  }
  bench::report("convolution", ms);
}
