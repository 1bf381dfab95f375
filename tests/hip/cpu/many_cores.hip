// What spreads work over cores, or keeps them out of each other's way, changes no result.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: %t many_cores_as_if_48 ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_COMPILER_CORES=48
 * BUILD: many_cores_embedded %s HIPCC_OPTIONS --offload-arch=x86-64-v2 ARCHITECTURE x86_64
 * TEST: many_cores_embedded ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_COMPILER_CORES=48 ROSEHIP_COMPILER=missing ARCHITECTURE x86_64
 * HIT_END
 */
#include <vector>

#include "common.h"

struct Place {
  dim3 thread, block, threads, blocks;
  unsigned neighbour;
};

__global__ void say_where(Place *out, int rounds) {
  unsigned rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  unsigned id = (blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x * blockDim.y * blockDim.z + rank;
  unsigned neighbour = rank;
  for (int round = 0; round < rounds; round++) neighbour = __shfl_xor(neighbour, 1 << round);
  out[id] = {threadIdx, blockIdx, blockDim, gridDim, neighbour};
}

bool same(dim3 a, dim3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

void divided_blocks_keep_their_coordinates(dim3 grid, dim3 block) {
  unsigned threads = block.x * block.y * block.z, all = threads * grid.x * grid.y;
  Place *places = shared_with_host<Place>(all);
  say_where<<<grid, block>>>(places, 5);
  CHECK_HIP(hipDeviceSynchronize());
  for (unsigned id = 0; id < all; id++) {
    unsigned rank = id % threads, number = id / threads;
    CHECK(same(places[id].thread, dim3(rank % block.x, rank / block.x % block.y, rank / block.x / block.y)));
    CHECK(same(places[id].block, dim3(number % grid.x, number / grid.x, 0)));
    CHECK(same(places[id].threads, block) && same(places[id].blocks, grid));
    CHECK_EQ(places[id].neighbour, rank ^ 31);
  }
}

// The sum depends on the order.
template <class T> __host__ __device__ T term(int thread, int step) {
  return T((thread * 7 + step * 13) % 19 - 9) * T(step % 3 ? 0.1 : 1e7);
}

// `first` and `second` are one array. Each place has one owner, and there are too many for any table.
template <class T> __global__ void add_in_turn(T *first, T *second, int steps, int places) {
  int thread = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x;
  for (int step = 0; step < steps; step++) {
    int place = step / 11 % places * threads + thread;
    if (step % 29 == 28) atomicAdd(second + place, term<T>(thread, step));
    else atomicAdd(first + place, term<T>(thread, step));
  }
}

template <class T> void a_threads_additions_keep_their_order(int blocks, int places) {
  int threads = blocks * 256, steps = 300;
  T *sums = shared_with_host<T>(threads * places);
  add_in_turn<<<blocks, 256>>>(sums, sums, steps, places);
  CHECK_HIP(hipDeviceSynchronize());
  std::vector<T> wanted(threads * places);
  for (int thread = 0; thread < threads; thread++)
    for (int step = 0; step < steps; step++) {
      volatile T addend = term<T>(thread, step);
      wanted[step / 11 % places * threads + thread] += addend;
    }
  CHECK(!memcmp(sums, wanted.data(), wanted.size() * sizeof(T)));
}

__global__ void add_ones(float *large, float *counts) {
  unsigned id = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(large, 1.0f);
  if (id % 3 == 0) atomicAdd(counts + blockIdx.x % 100, 1.0f);
}

// Each addition rounds back to the large value, where a partial sum would not.
void no_partial_sums_are_made() {
  float *sums = shared_with_host<float>(101);
  sums[100] = 1 << 24;
  add_ones<<<3000, 192>>>(sums + 100, sums);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(sums[100], 1 << 24);
  for (int place = 0; place < 100; place++) CHECK_EQ(sums[place], 30 * 64);
}

__global__ void count_round(unsigned *counters) {
  atomicInc(counters, 999);
  if (threadIdx.x % 3 == 0) atomicDec(counters + 1 + blockIdx.x % 2, 6);
  atomicInc(counters + 3 + threadIdx.x % 4, 99);
}

void counts_that_wrap_lose_no_step() {
  unsigned *counters = shared_with_host<unsigned>(7);
  count_round<<<334, 96>>>(counters);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(counters[0], 334 * 96 % 1000);
  for (int half : {1, 2}) CHECK_EQ(counters[half], 7 - 167 * 32 % 7);
  for (int place = 3; place < 7; place++) CHECK_EQ(counters[place], 334 * 24 % 100);
}

__global__ void count_slowly(unsigned *counts, unsigned steps) {
  unsigned state = blockIdx.x;
  for (unsigned step = 0; step < steps; step++) state = state * state + 1;
  counts[blockIdx.x] += 1 + (state == ~0u);
}

// The last launch starts on one thread, and is handed to the others part of the way through.
void a_launch_that_turns_out_long_runs_each_block_once() {
  unsigned *counts = shared_with_host<unsigned>(64);
  for (int launch = 0; launch < 200; launch++) count_slowly<<<64, 1>>>(counts, launch == 199 ? 100000 : 0);
  CHECK_HIP(hipDeviceSynchronize());
  for (int block = 0; block < 64; block++) CHECK_EQ(counts[block], 200);
}

void large_transfers_cover_their_bytes_and_no_others() {
  size_t words = (70 << 20) / 4 + 3;
  unsigned *from = shared_with_host<unsigned>(words + 2), *to = shared_with_host<unsigned>(words + 2);
  CHECK_HIP(hipMemsetD32(from + 1, 0x01020304, words));
  CHECK_HIP(hipMemcpy((char *)to + 1, (char *)from + 1, 4 * words + 6, hipMemcpyDeviceToDevice));
  CHECK_HIP(hipDeviceSynchronize());
  for (size_t word = 0; word < words + 2; word++) CHECK_EQ(to[word], word && word <= words ? 0x01020304 : 0);
}

int main() {
  for (dim3 block : {dim3(256), dim3(16, 12), dim3(8, 8, 6)})
    for (dim3 grid : {dim3(1), dim3(3, 2)}) divided_blocks_keep_their_coordinates(grid, block);
  a_threads_additions_keep_their_order<float>(4, 2);
  a_threads_additions_keep_their_order<double>(16, 5);
  no_partial_sums_are_made();
  counts_that_wrap_lose_no_step();
  a_launch_that_turns_out_long_runs_each_block_once();
  large_transfers_cover_their_bytes_and_no_others();
  return passed();
}
