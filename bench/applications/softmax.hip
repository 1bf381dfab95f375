// Softmax over each row of attention scores, one block to a row: three passes and two block reductions.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 256;
constexpr int WARP = 32;

template <bool Maximum>
__device__ float block_reduce(float value, float *partial) {
  for (int offset = WARP / 2; offset > 0; offset >>= 1) {
    float other = __shfl_xor(value, offset);
    value = Maximum ? fmaxf(value, other) : value + other;
  }
  if (threadIdx.x % WARP == 0) partial[threadIdx.x / WARP] = value;
  __syncthreads();
  value = partial[0];
  for (int warp = 1; warp < BLOCK / WARP; warp++)
    value = Maximum ? fmaxf(value, partial[warp]) : value + partial[warp];
  return value;
}

__global__ void softmax(const float *in, float *out, int columns) {
  __shared__ float maxima[BLOCK / WARP], sums[BLOCK / WARP];
  const float *x = in + (size_t)blockIdx.x * columns;
  float *y = out + (size_t)blockIdx.x * columns;
  float top = -INFINITY;
  for (int i = threadIdx.x; i < columns; i += blockDim.x) top = fmaxf(top, x[i]);
  top = block_reduce<true>(top, maxima);
  float sum = 0.0f;
  for (int i = threadIdx.x; i < columns; i += blockDim.x) {
    y[i] = expf(x[i] - top);
    sum += y[i];
  }
  float scale = 1.0f / block_reduce<false>(sum, sums);
  for (int i = threadIdx.x; i < columns; i += blockDim.x) y[i] *= scale;
}

int main(int argc, char **argv) {
  const int rows = bench::large(argc, argv) ? 100'000 : 4096, columns = 2000;
  auto in = bench::random_reals(size_t(rows) * columns, -8.0f, 8.0f);
  float *d_in = bench::to_device(in), *d_out = bench::device_array<float>(in.size());

  double ms = bench::best_ms(
      [&] { hipLaunchKernelGGL(softmax, dim3(rows), dim3(BLOCK), 0, 0, d_in, d_out, columns); });

  auto out = bench::to_host(d_out, in.size());
  for (int row : bench::sample(rows, 200)) {
    size_t first = size_t(row) * columns;
    double sum = 0;
    for (size_t i = first; i < first + columns; i++) sum += std::exp(double(in[i]));
    for (size_t i = first; i < first + columns; i++) {
      double want = std::exp(double(in[i])) / sum;
      bench::expect_near(out[i], want, 1e-5 * want, i);
    }
  }
  bench::report("softmax", ms);
}
