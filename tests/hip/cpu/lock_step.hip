// Lanes rejoin where a warp in SIMD registers would, on both paths and with both warp sizes.
/* HIT_START
 * BUILD: %t %s
 * BUILD: %t_64 %s HIPCC_OPTIONS --offload-arch=gfx90a
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: %t %t_scalar ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1
 * TEST: %t_64 ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: %t_64 %t_64_scalar ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1
 * HIT_END
 */
#include <climits>
#include <cmath>

#include "common.h"

using Mask = unsigned long long;
constexpr int STEPS = 8;

__device__ __noinline__ Mask here() { return __ballot(1); }
__device__ Mask descend(int depth) { return depth ? descend(depth - 1) ^ descend(0) ^ __ballot(1) : __ballot(1); }

__global__ void masks(Mask *out) {
  int lane = threadIdx.x;
  out += lane * STEPS;
  out[0] = lane % 3 ? here() : ~here();
  out[1] = __ballot(1);
  for (int i = 0; i < 4; i++) {
    // A lane that skips ahead must not meet the others' earlier iteration.
    if ((lane + i) % 2) continue;
    out[2] += __popcll(__ballot(1)) << i;
  }
  for (int i = 0; i < lane % 4; i++) {
    for (int j = 0; j < lane % 3; j++) out[3] = __ballot(1);
  }
  out[4] = __ballot(1);
  if (lane % 2) out[5] = __shfl(lane + 1, 0) + 100 * __shfl(lane + 1, 1);
  if (lane >= 20) return;
  out[6] = __ballot(1);
}

__global__ void recursive(Mask *out) { out[threadIdx.x] = descend(threadIdx.x % 2); }

__global__ void volatile_scan(int *out) {
  __shared__ volatile int sums[64];
  int lane = threadIdx.x;
  sums[lane] = lane + 1;
  for (int step = 1; step < warpSize; step *= 2) {
    if (lane >= step) sums[lane] += sums[lane - step];
  }
  out[lane] = sums[lane];
}

// Lanes leave a long loop of atomics at different times, and must all be back for the shuffles.
__global__ void work_queue(int *next, int *total) {
  int done = 0;
  while (atomicAdd(next, 1) < 5000 && (threadIdx.x || done < 2)) done++;
  for (int step = warpSize / 2; step; step /= 2) done += __shfl_down(done, step);
  if (threadIdx.x == 0) *total = done;
}

__global__ void undefined_in_c(const int *in, const float *real, int *out, float *fused) {
  int zero = in[0], lowest = in[1], minus_one = in[2];
  out[0] = 7 / zero + 7 % zero + lowest % minus_one;
  out[1] = lowest / minus_one;
  out[2] = (int)real[0];
  out[3] = (int)real[1];
  *fused = real[2] * real[2] - 1.0f;
}

template <class Test> Mask lanes_where(int size, Test test) {
  Mask mask = 0;
  for (int lane = 0; lane < size; lane++) mask |= Mask(test(lane)) << lane;
  return mask;
}

int main() {
  Mask *out = shared_with_host<Mask>(64 * STEPS);
  int size;
  hipDeviceProp_t properties;
  CHECK_HIP(hipGetDeviceProperties(&properties, 0));
  size = properties.warpSize;
  masks<<<1, size>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  Mask all = lanes_where(size, [](int) { return true; }), thirds = lanes_where(size, [](int l) { return l % 3 == 0; });
  for (int lane = 0; lane < size; lane++) {
    const Mask *got = out + lane * STEPS;
    CHECK_EQ(got[0], lane % 3 ? all & ~thirds : ~thirds);
    CHECK_EQ(got[1], all);
    CHECK_EQ(got[2], size / 2 * (lane % 2 ? 10 : 5));
    Mask last = lanes_where(size, [&](int l) { return l % 4 >= lane % 4 && l % 3 >= lane % 3; });
    CHECK_EQ(got[3], lane % 4 && lane % 3 ? last : 0);
    CHECK_EQ(got[4], all);
    CHECK_EQ(got[5], lane % 2 ? 200 : 0);
    CHECK_EQ(got[6], lane < 20 ? 0xfffff : 0);
  }

  recursive<<<1, size>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int lane = 0; lane < size; lane++) CHECK_EQ(out[lane], lanes_where(size, [&](int l) { return l % 2 == lane % 2; }));

  int *numbers = shared_with_host<int>(64);
  work_queue<<<1, size>>>(numbers, numbers + 1);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(numbers[1], 4999);
  volatile_scan<<<1, size>>>(numbers);
  CHECK_HIP(hipDeviceSynchronize());
  for (int lane = 0; lane < size; lane++) CHECK_EQ(numbers[lane], (lane + 1) * (lane + 2) / 2);

  float *real = shared_with_host<float>(4);
  numbers[0] = 0, numbers[1] = INT_MIN, numbers[2] = -1;
  real[0] = NAN, real[1] = 1e30f, real[2] = 1 + 0x1p-13f;
  undefined_in_c<<<1, 1>>>(numbers, real, numbers + 4, real + 3);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(numbers[5], INT_MIN);
  CHECK_EQ(numbers[6], 0);
  CHECK_EQ(numbers[7], INT_MAX);
  CHECK(real[3] == 0x1p-12f + 0x1p-26f || !__builtin_cpu_supports("fma"));
  return passed();
}
