// Compiled by tests/gpu/amd/check. The lanes of each `direct` kernel run in lock step, and those of the others take turns.

#include <hip/hip_runtime.h>

constexpr unsigned long long ALL = 0xffffffff;

__device__ int warp_sum(int value) {
  for (int distance = 16; distance; distance /= 2) value += __shfl_down_sync(ALL, value, distance);
  return value;
}

extern "C" __global__ void direct_reduction(int *data, int count) {
  __shared__ int sums[32];
  int sum = 0;
  for (int index = threadIdx.x; index < count; index += blockDim.x) sum += data[index];
  sum = warp_sum(sum);
  if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x < 32) data[threadIdx.x] = warp_sum(sums[threadIdx.x]);
}

extern "C" __global__ void direct_loops_after_return(int *data, int count) {
  if (threadIdx.x >= count) return;
  for (int round = 0; round < count; round++) {
    data[threadIdx.x] = warp_sum(data[round]);
    __syncthreads();
  }
  data[0] = warp_sum(count);
}

extern "C" __global__ void direct_retried_update(int *word, int factor) {
  int seen = *word, expected;
  do expected = seen, seen = atomicCAS(word, expected, expected * factor);
  while (seen != expected);
}

extern "C" __global__ void direct_unmasked_in_branches(int *data) {
  int value = data[threadIdx.x];
  data[threadIdx.x] = value & 1 ? __shfl_xor(value, 1) : __shfl_up(value, 2);
}

extern "C" __global__ void lock(int *words) {
  while (atomicCAS(words, 0, 1)) continue;
  words[1]++;
  atomicExch(words, 0);
}

extern "C" __global__ void shuffles_in_two_branches(int *data) {
  if (data[threadIdx.x]) data[0] = __shfl_sync(ALL, 1, 3);
  else data[1] = __shfl_sync(ALL, data[2], 4) * 3;
}

extern "C" __global__ void shuffle_in_some_rounds(int *data, int count) {
  for (int round = 0; round < count; round++) {
    if (data[round] == threadIdx.x % 2) data[threadIdx.x] += __shfl_sync(ALL, round, 0);
  }
}

extern "C" __global__ void barrier_for_each_warp(int *data) {
  if (threadIdx.x < 32) data[0] = 1, __syncthreads(), data[3] = 5;
  else __syncthreads(), data[1] = data[0];
}

extern "C" __global__ void write_before_returning(int *data) {
  if (threadIdx.x == 0) return void(data[0] = 1);
  __syncthreads();
  atomicAdd(data + threadIdx.x, data[0]);
}
