// Adds a bias and applies GELU, on half-precision data with float arithmetic.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 256;

__host__ __device__ float gelu(float x) {
  return 0.5f * x * (1.0f + tanhf(0.7978845608f * (x + 0.044715f * x * x * x)));
}

__global__ void gelu_half(const __half *in, const __half *bias, __half *out, int channels, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = __float2half(gelu(__half2float(in[i]) + __half2float(bias[i % channels])));
}

static std::vector<__half> random_halves(size_t n, float lo, float hi) {
  std::vector<__half> halves;
  for (float x : bench::random_reals(n, lo, hi)) halves.push_back(__float2half(x));
  return halves;
}

int main(int argc, char **argv) {
  const int channels = 3072, n = channels * (bench::large(argc, argv) ? 65'536 : 2048);
  auto in = random_halves(n, -4.0f, 4.0f), bias = random_halves(channels, -1.0f, 1.0f);
  __half *d_in = bench::to_device(in), *d_bias = bench::to_device(bias);
  __half *d_out = bench::device_array<__half>(n);

  double ms = bench::best_ms([&] {
    hipLaunchKernelGGL(gelu_half, dim3(bench::ceil_div(n, BLOCK)), dim3(BLOCK), 0, 0, d_in, d_bias,
                       d_out, channels, n);
  });

  auto out = bench::to_host(d_out, n);
  for (int i : bench::sample(n, 200'000)) {
    float want = gelu(__half2float(in[i]) + __half2float(bias[i % channels]));
    bench::expect_near(__half2float(out[i]), want, 1e-5 + 1e-3 * std::fabs(want), i);
  }
  bench::report("gelu_half", ms);
}
