// A quantised linear layer: 8-bit weights and inputs in fours, 32-bit sums, an 8-bit result.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 128;

__host__ __device__ signed char output_of(const char4 *input, const char4 *weights, int neuron,
                                          int neurons, int groups) {
  int sum = 0;
  for (int k = 0; k < groups; k++) {
    char4 a = input[k], b = weights[k * neurons + neuron];
    sum += a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
  }
  sum >>= 11;
  return sum < -128 ? -128 : sum > 127 ? 127 : sum;
}

__global__ void dot_int8(const char4 *inputs, const char4 *weights, signed char *out, int neurons,
                         int groups) {
  int neuron = blockIdx.x * blockDim.x + threadIdx.x, sample = blockIdx.y;
  if (neuron < neurons)
    out[sample * neurons + neuron] = output_of(inputs + sample * groups, weights, neuron, neurons, groups);
}

static std::vector<char4> random_fours(int n) {
  std::vector<char4> fours(n);
  auto bytes = bench::random_ints<signed char>(4 * size_t(n), -128, 127);
  std::memcpy(static_cast<void *>(fours.data()), bytes.data(), bytes.size());
  return fours;
}

int main(int argc, char **argv) {
  const bool large = bench::large(argc, argv);
  const int samples = large ? 8192 : 256, neurons = large ? 4000 : 1000, groups = 256;
  auto inputs = random_fours(samples * groups), weights = random_fours(groups * neurons);
  char4 *d_inputs = bench::to_device(inputs), *d_weights = bench::to_device(weights);
  signed char *d_out = bench::device_array<signed char>(samples * neurons);

  double ms = bench::best_ms([&] {
    hipLaunchKernelGGL(dot_int8, dim3(bench::ceil_div(neurons, BLOCK), samples), dim3(BLOCK), 0, 0,
                       d_inputs, d_weights, d_out, neurons, groups);
  });

  auto out = bench::to_host(d_out, samples * neurons);
  for (int i : bench::sample(samples * neurons, 10'000)) {
    const char4 *input = &inputs[i / neurons * groups];
    bench::expect_equal(out[i], output_of(input, weights.data(), i % neurons, neurons, groups), i);
  }
  bench::report("dot_int8", ms);
}
