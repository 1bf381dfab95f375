// Layer normalisation of a transformer's activations, one warp to a row.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 128;
constexpr int WARP = 32;

__device__ float warp_sum(float value) {
  for (int offset = WARP / 2; offset > 0; offset >>= 1) value += __shfl_xor(value, offset);
  return value;
}

__global__ void layernorm(const float *in, const float *weight, const float *bias, float *out,
                          int channels) {
  int lane = threadIdx.x % WARP;
  size_t row = blockIdx.x * (BLOCK / WARP) + threadIdx.x / WARP;
  const float *x = in + row * channels;
  float sum = 0.0f;
  for (int i = lane; i < channels; i += WARP) sum += x[i];
  float mean = warp_sum(sum) / channels;
  float squares = 0.0f;
  for (int i = lane; i < channels; i += WARP) squares += (x[i] - mean) * (x[i] - mean);
  float scale = rsqrtf(warp_sum(squares) / channels + 1e-5f);
  for (int i = lane; i < channels; i += WARP)
    out[row * channels + i] = (x[i] - mean) * scale * weight[i] + bias[i];
}

int main(int argc, char **argv) {
  const int rows = bench::large(argc, argv) ? 262'144 : 16'384, channels = 768;
  auto in = bench::random_reals(size_t(rows) * channels, -2.0f, 3.0f);
  auto weight = bench::random_reals(channels, 0.5f, 1.5f);
  auto bias = bench::random_reals(channels, -1.0f, 1.0f);
  float *d_in = bench::to_device(in), *d_out = bench::device_array<float>(in.size());
  float *d_weight = bench::to_device(weight), *d_bias = bench::to_device(bias);

  double ms = bench::best_ms([&] {
    hipLaunchKernelGGL(layernorm, dim3(rows / (BLOCK / WARP)), dim3(BLOCK), 0, 0, d_in, d_weight,
                       d_bias, d_out, channels);
  });

  auto out = bench::to_host(d_out, in.size());
  for (int row : bench::sample(rows, 1000)) {
    size_t first = size_t(row) * channels;
    double mean = 0, variance = 0;
    for (int i = 0; i < channels; i++) mean += double(in[first + i]) / channels;
    for (int i = 0; i < channels; i++) variance += std::pow(in[first + i] - mean, 2) / channels;
    for (int i = 0; i < channels; i++) {
      double want = (in[first + i] - mean) / std::sqrt(variance + 1e-5) * weight[i] + bias[i];
      bench::expect_near(out[first + i], want, 1e-4, first + i);
    }
  }
  bench::report("layernorm", ms);
}
