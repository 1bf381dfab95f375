// Only one lane sets the value that all lanes pass to a shuffle. The others' is unset, but never used.
#include <cooperative_groups.h>

#include <cstdio>
#include <initializer_list>

template <class Broadcast>
__device__ void take_places(unsigned* next, unsigned* places, bool is_wanted, Broadcast broadcast) {
  const unsigned lane = threadIdx.x % 32;
  unsigned first;
  if (lane == 0) {
    if (is_wanted) first = atomicAdd(next, 32);
  }
  first = broadcast(first);
  if (is_wanted) places[first + lane]++;
}

__global__ void by_intrinsic(unsigned* next, unsigned* places, bool is_wanted) {
  take_places(next, places, is_wanted, [](unsigned value) { return __shfl_sync(~0u, value, 0); });
}

__global__ void by_group(unsigned* next, unsigned* places, bool is_wanted) {
  const auto group = cooperative_groups::coalesced_threads();
  take_places(next, places, is_wanted, [&](unsigned value) { return group.shfl(value, 0); });
}

__global__ void directly(unsigned* next, unsigned* places, bool is_wanted) {
  unsigned first;
  if (threadIdx.x % 32 == 0 && is_wanted) first = atomicAdd(next, 32);
  first = __shfl_sync(~0u, first, 0);
  if (is_wanted) places[first + threadIdx.x % 32]++;
}

int main() {
  const unsigned threads = 128, room = 32 * threads;
  unsigned* words;
  cudaMallocManaged(&words, (1 + room) * sizeof *words);
  int wrong = 0;
  for (auto kernel : {by_intrinsic, by_group, directly}) {
    cudaMemset(words, 0, (1 + room) * sizeof *words);
    for (bool is_wanted : {false, true}) kernel<<<1, threads>>>(words, words + 1, is_wanted);
    wrong += cudaDeviceSynchronize() || words[0] != threads;
    for (unsigned i = 0; i < room; i++) wrong += words[1 + i] != (i < threads);
  }
  puts(wrong ? "FAILED" : "PASSED");
  return wrong != 0;
}
