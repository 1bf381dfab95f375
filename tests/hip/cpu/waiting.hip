// Threads, blocks and streams that wait for each other make progress on any number of cores.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: %t %t_scalar ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1
 * HIT_END
 */
#include <sys/resource.h>
#include <unistd.h>

#include <thread>
#include <vector>

#include "common.h"

// Assumes, as such code does on a GPU, that the whole grid is resident.
__global__ void own_grid_barrier(unsigned *arrivals, int *values) {
  for (unsigned round = 1; round <= 3; round++) {
    if (threadIdx.x == 0) values[round * gridDim.x + blockIdx.x] = 1 + values[round * gridDim.x - 1 - blockIdx.x];
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0) {
      atomicAdd(arrivals, 1);
      while (atomicAdd(arrivals, 0) < round * gridDim.x) {}
    }
    __syncthreads();
  }
}

__global__ void last_warp_first(int *out) {
  __shared__ volatile int turn;
  int warp = threadIdx.x / warpSize, last = blockDim.x / warpSize - 1;
  if (threadIdx.x == 0) turn = last;
  __syncthreads();
  while (turn != warp) {}
  if (threadIdx.x % warpSize == 0) {
    *out = *out * 10 + warp;
    __threadfence_block();
    turn = warp - 1;
  }
}

__global__ void take_turn(volatile int *turn, int mine) {
  while (*turn != mine) {}
  *turn = mine + 1;
}

long context_switches() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_nvcsw + usage.ru_nivcsw;
}

int main() {
  constexpr int BLOCKS = 40;
  int *words = shared_with_host<int>(4), *values = shared_with_host<int>(4 * BLOCKS);
  own_grid_barrier<<<BLOCKS, 64>>>((unsigned *)words, values);
  last_warp_first<<<1, 128>>>(words + 1);
  CHECK_HIP(hipDeviceSynchronize());
  for (int block = 0; block < BLOCKS; block++) CHECK_EQ(values[3 * BLOCKS + block], 3);
  CHECK_EQ(words[1], 3210);

  // More spinning streams than cores, of which the last must run first, and nobody waits for any of them.
  std::vector<hipStream_t> streams(std::thread::hardware_concurrency() + 20);
  for (size_t i = 0; i < streams.size(); i++) {
    CHECK_HIP(hipStreamCreateWithFlags(&streams[i], hipStreamNonBlocking));
    take_turn<<<1, 1, 0, streams[i]>>>(words + 2, streams.size() - 1 - i);
  }
  while (__atomic_load_n(words + 2, __ATOMIC_ACQUIRE) != (int)streams.size()) usleep(1000);
  CHECK_HIP(hipDeviceSynchronize());

  // An idle runtime's threads are asleep: none wakes up to poll.
  usleep(50'000);
  long before = context_switches();
  usleep(200'000);
  CHECK(context_switches() - before < 20);
  return passed();
}
