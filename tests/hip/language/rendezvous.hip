// `_sync` functions on different sides of a branch meet, as on NVIDIA's GPUs.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * TEST_NAMED: %t %t_scalar ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1
 * HIT_END
 */
#include "../check.h"

constexpr unsigned ALL = ~0u;

__global__ void halves(int *out) {
  const int lane = threadIdx.x % 32;
  if (lane < 16) out[threadIdx.x] = __shfl_xor_sync(ALL, 10 * lane, 16) + 1;
  else out[threadIdx.x] = 2 * __shfl_xor_sync(ALL, 100 * lane, 16);
}

__global__ void three_sides(int *out) {
  const int lane = threadIdx.x % 32;
  switch (lane % 3) {
    case 0: out[threadIdx.x] = __popc(__ballot_sync(ALL, true)) + __shfl_sync(ALL, 0.5, 1); break;
    case 1: out[threadIdx.x] = __popc(__ballot_sync(ALL, false)) * __shfl_sync(ALL, 7.0, 2); break;
    default: out[threadIdx.x] = __popc(__ballot_sync(ALL, lane < 9)) - __shfl_sync(ALL, 3.0, 1);
  }
}

// The readers come first in the text, and must wait for the writers.
__global__ void hand_over(int *out) {
  __shared__ int posted[64];
  posted[threadIdx.x] = -1;
  __syncthreads();
  if (threadIdx.x % 2) {
    __syncwarp();
    out[threadIdx.x] = posted[threadIdx.x - 1];
  } else {
    posted[threadIdx.x] = threadIdx.x + 5;
    __syncwarp();
    out[threadIdx.x] = 0;
  }
}

__device__ int sum(int value, int lanes) {
  for (int step = lanes / 2; step; step /= 2) value += __shfl_xor_sync(ALL, value, step);
  return value;
}

__global__ void in_loops(int *out) {
  const int lanes = blockDim.x / 2;
  out[threadIdx.x] = threadIdx.x % 4 ? sum(1, lanes) : -sum(100, lanes);
}

// One loop after another is no pair: the lanes that leave the first early wait for the rest.
__global__ void in_turn(int *out) {
  const unsigned own = 3u << (threadIdx.x % 32 & ~1);
  int value = threadIdx.x;
  for (unsigned i = 0; i < threadIdx.x / 2 % 3; i++) value = __shfl_xor_sync(own, value, 1);
  __syncwarp();
  for (unsigned i = 0; i < blockDim.x / 64; i++) value += __shfl_xor_sync(own, value, 1) * 1000;
  out[threadIdx.x] = value;
}

template <class Expected> void expect(void (*kernel)(int *), Expected expected) {
  int *out;
  CHECK_HIP(hipMallocManaged(&out, 64 * sizeof(int)));
  kernel<<<1, 64>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int thread = 0; thread < 64; thread++) CHECK_EQ(out[thread], expected(thread));
  CHECK_HIP(hipFree(out));
}

int main() {
  expect(halves, [](int t) { return t % 32 < 16 ? 100 * (t % 32 + 16) + 1 : 20 * (t % 32 - 16); });
  expect(three_sides, [](int t) { return t % 32 % 3 == 0 ? 14 + 7 : t % 32 % 3 == 1 ? 14 * 3 : 14 - 7; });
  expect(hand_over, [](int t) { return t % 2 ? t + 4 : 0; });
  expect(in_loops, [](int t) { return t % 4 ? 824 : -824; });
  expect(in_turn, [](int t) { return t / 2 % 3 == 1 ? (t ^ 1) + 1000 * t : t + 1000 * (t ^ 1); });
  return passed();
}
