/* HIT_START
 * BUILD: %t %s
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
// A large launch is compiled for some of its arguments, and each later launch must still get its own.
#include <vector>

#include "../check.h"

constexpr int THREADS = 8192;

struct Layout {
  char tag;
  int width;
  long long period;
};

__host__ __device__ long long folded(int i, Layout layout, int shift) {
  long long sum = layout.tag;
  for (int k = 0; k < layout.width; k++) sum += (i * layout.width + k) % layout.period << shift;
  return sum;
}

__global__ void fold(Layout layout, int shift, long long* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = folded(i, layout, shift);
}

// With n of 32, C++ gives none of these a value. A launch's size must not decide theirs.
__global__ void without_results(int n, long long* out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (long long)(i << n) + i / (n - 32) + int(1.0f / (n - 32));
}

int main() {
  long long* out;
  CHECK_HIP(hipMallocManaged(&out, THREADS * sizeof *out));
  const struct {
    Layout layout;
    int shift, threads;
  } launches[] = {{{1, 3, 7}, 1, 256},      {{1, 3, 7}, 1, THREADS}, {{2, 3, 7}, 1, THREADS},
                  {{2, 3, 7}, 2, THREADS},  {{2, 3, 7 + (1ll << 32)}, 1, THREADS},
                  {{2, 4, 7}, 1, THREADS},  {{3, 3, 7}, 1, 256},     {{3, 0, 9}, 0, THREADS}};
  for (const auto& launch : launches) {
    fold<<<launch.threads / 256, 256>>>(launch.layout, launch.shift, out);
    CHECK_HIP(hipDeviceSynchronize());
    for (int i = 0; i < launch.threads; i++) CHECK_EQ(out[i], folded(i, launch.layout, launch.shift));
  }

  without_results<<<1, 256>>>(32, out);
  CHECK_HIP(hipDeviceSynchronize());
  const std::vector<long long> of_small_launch(out, out + 256);
  CHECK_HIP(hipMemset(out, 0, THREADS * sizeof *out));
  without_results<<<THREADS / 256, 256>>>(32, out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 256; i++) CHECK_EQ(out[i], of_small_launch[i]);
  return passed();
}
