// A 7-point stencil in double precision. Each thread walks up a column and keeps three planes in registers.
#include <hip/hip_runtime.h>

#include "bench.h"

__global__ void stencil3d(const double *in, double *out, int n, int depth) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || x >= n - 1 || y < 1 || y >= n - 1) return;
  int plane = n * n, i = y * n + x;
  double below = in[i], here = in[i + plane];
  for (int z = 1; z < depth - 1; z++) {
    i += plane;
    double above = in[i + plane];
    out[i] = 0.4 * here + 0.1 * (below + above + in[i - 1] + in[i + 1] + in[i - n] + in[i + n]);
    below = here;
    here = above;
  }
}

int main(int argc, char **argv) {
  const bool large = bench::large(argc, argv);
  const int n = large ? 1000 : 300, depth = large ? 120 : 64, plane = n * n;
  auto in = bench::random_reals<double>(plane * depth, 1.0, 2.0);
  double *d_in = bench::to_device(in), *d_out = bench::device_array<double>(in.size());

  dim3 block(32, 4), grid(bench::ceil_div(n, 32), bench::ceil_div(n, 4));
  double ms = bench::best_ms(
      [&] { hipLaunchKernelGGL(stencil3d, grid, block, 0, 0, d_in, d_out, n, depth); });

  auto out = bench::to_host(d_out, in.size());
  for (int i = plane; i < plane * (depth - 1); i++) {
    int x = i % n, y = i / n % n;
    if (x < 1 || x >= n - 1 || y < 1 || y >= n - 1) continue;
    double around = in[i - plane] + in[i + plane] + in[i - 1] + in[i + 1] + in[i - n] + in[i + n];
    bench::expect_near(out[i], 0.4 * in[i] + 0.1 * around, 1e-14, i);
  }
  bench::report("stencil3d", ms);
}
