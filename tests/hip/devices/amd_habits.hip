// What AMD GPUs allow and NVIDIA's do not give by themselves: large static shared and constant memory,
// warps in lock step, and atomics that keep their scope and order.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
#include <hip/hip_runtime.h>

#include <numeric>
#include <vector>

#include "../check.h"

template <class T>
T* pinned(size_t count) {
  T* memory;
  CHECK_HIP(hipHostMalloc(&memory, count * sizeof(T)));
  std::fill_n(memory, count, T());
  return memory;
}

constexpr int WORDS = 7000;

__global__ void large_shared(int* out) {
  __shared__ int first[WORDS];
  __shared__ char odd[3];
  __shared__ int second[WORDS];
  extern __shared__ int dynamic[];
  extern __shared__ double same_dynamic[];
  for (int i = threadIdx.x; i < WORDS; i += blockDim.x) first[i] = i, second[i] = 2 * i;
  if (threadIdx.x < 3) odd[threadIdx.x] = threadIdx.x;
  dynamic[threadIdx.x] = 5;
  __syncthreads();
  int other = blockDim.x - 1 - threadIdx.x;
  out[threadIdx.x] = first[WORDS - 1 - other] + second[other] + odd[other % 3] +
                     reinterpret_cast<int*>(same_dynamic)[other];
}

void static_shared_memory_passes_48_kib() {
  int* out = pinned<int>(65);
  large_shared<<<1, 65, 65 * sizeof(int)>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0, other = 64; i < 65; i++, other--) CHECK_EQ(out[i], WORDS - 1 + other + other % 3 + 5);
}

__constant__ int small_table[4] = {1, 2, 3, 4};
__constant__ int large_table[20000];

struct Arguments {
  char tag;
  int values[2000];
};

__global__ void read_tables(Arguments arguments, int* out) {
  static constexpr int EVEN[] = {10, 20, 30, 40}, ODD[] = {50, 60, 70, 80};
  const int *literal = threadIdx.x % 2 ? ODD : EVEN, *table = threadIdx.x < 2 ? small_table : large_table + 19996;
  arguments.values[threadIdx.x] += arguments.tag;
  out[threadIdx.x] = literal[threadIdx.x] + table[threadIdx.x] + arguments.values[threadIdx.x] + arguments.values[1999];
}

void constant_memory_passes_64_kib() {
  std::vector<int> table(20000);
  std::iota(table.begin(), table.end(), 0);
  CHECK_HIP(hipMemcpyToSymbol(HIP_SYMBOL(large_table), table.data(), sizeof(large_table)));
  Arguments arguments{1, {}};
  arguments.values[1999] = 100;
  int* out = pinned<int>(4);
  read_tables<<<1, 4>>>(arguments, out);
  CHECK_HIP(hipDeviceSynchronize());
  int expected[] = {10 + 1, 60 + 2, 30 + 19998, 80 + 19999};
  for (int i = 0; i < 4; i++) CHECK_EQ(out[i], expected[i] + 101);
}

// Each lane first goes its own way, through work that a GPU is free not to rejoin after.
__device__ __noinline__ void wander(int* counter, int steps) {
  for (int step = 0; step < steps; step++) {
    if (atomicAdd(counter, 1) < 0) break;
    __nanosleep(20);
  }
}

__global__ void rejoin(int* counter, unsigned* out) {
  __shared__ volatile unsigned sums[64];
  unsigned lane = threadIdx.x;
  sums[lane + 32] = 0;
  wander(counter, lane % 7);
  out[lane] = __ballot(lane % 2);
  for (unsigned step = 0; step < lane % 5; step++) {
    if (atomicAdd(counter, 1) < 0) break;
  }
  out[32 + lane] = __shfl_xor(lane, 31);
  if (lane % 3 == 0) wander(counter, 2);
  sums[lane] = lane;
  for (unsigned distance = 16; distance > 0; distance /= 2) {
    if (lane < distance) sums[lane] = sums[lane] + sums[lane + distance];
  }
  out[64 + lane] = sums[0];
  // Lanes that have returned take no part.
  if (lane >= 20) return;
  wander(counter, lane % 3);
  out[96 + lane] = __activemask();
}

void warps_rejoin_without_being_told() {
  unsigned* out = pinned<unsigned>(128);
  int* counter;
  CHECK_HIP(hipMalloc(&counter, sizeof(int)));
  CHECK_HIP(hipMemset(counter, 0, sizeof(int)));
  rejoin<<<1, 32>>>(counter, out);
  CHECK_HIP(hipDeviceSynchronize());
  for (unsigned lane = 0; lane < 32; lane++) {
    CHECK_EQ(out[lane], 0xaaaaaaaau);
    CHECK_EQ(out[32 + lane], 31 - lane);
    CHECK_EQ(out[64 + lane], 31u * 32 / 2);
    CHECK_EQ(out[96 + lane], lane < 20 ? 0xfffffu : 0);
  }
}

__device__ __noinline__ unsigned descend(unsigned depth, unsigned x) {
  if (depth == 0) return x;
  return x & 1 ? descend(depth - 1, 3 * x + 1) ^ depth : descend(depth - 1, x / 2) + descend(depth / 2, x + 5);
}

__device__ __noinline__ void descend_into(unsigned* out, unsigned x) { *out = descend(x % 4, x / 4); }

__global__ void rotate_after_recursion(unsigned* out) {
  __shared__ unsigned ring[256];
  unsigned value = threadIdx.x;
  for (unsigned round = 0; round < 16; round++) {
    descend_into(out + 256 + threadIdx.x, value * 2654435761u >> 20);
    ring[threadIdx.x] = value;
    __syncthreads();
    value = ring[(threadIdx.x + 33) % 256];
    __syncthreads();
  }
  out[threadIdx.x] = value;
}

void barriers_wait_for_lanes_that_recurse() {
  unsigned* out = pinned<unsigned>(512);
  rotate_after_recursion<<<1, 256>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (unsigned thread = 0; thread < 256; thread++) CHECK_EQ(out[thread], (thread + 16 * 33) % 256);
}

struct Totals {
  int sum, least, lock, guarded;
  unsigned most, wrapped;
  unsigned long long bits;
  float real;
  double wide;
};

__global__ void scoped_atomics(Totals* totals) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  constexpr int SYSTEM = __HIP_MEMORY_SCOPE_SYSTEM, DEVICE = __HIP_MEMORY_SCOPE_AGENT;
  __hip_atomic_fetch_sub(&totals->sum, index, __ATOMIC_SEQ_CST, SYSTEM);
  __hip_atomic_fetch_min(&totals->least, 5 - index, __ATOMIC_RELAXED, SYSTEM);
  __hip_atomic_fetch_max(&totals->most, 0x7fffff80u + index, __ATOMIC_RELEASE, SYSTEM);
  __hip_atomic_fetch_or(&totals->bits, 1ull << index % 64, __ATOMIC_ACQ_REL, SYSTEM);
  atomicInc(&totals->wrapped, 99);
  atomicAdd_system(&totals->real, 0.5f);
  atomicAdd_system(&totals->wide, 0.25);
  if (threadIdx.x == 0) {
    while (__hip_atomic_exchange(&totals->lock, 1, __ATOMIC_ACQUIRE, DEVICE)) {
    }
    totals->guarded += 3;
    __hip_atomic_exchange(&totals->lock, 0, __ATOMIC_RELEASE, DEVICE);
  }
}

void atomics_keep_their_scope_and_order() {
  Totals *device, totals;
  CHECK_HIP(hipMalloc(&device, sizeof totals));
  CHECK_HIP(hipMemset(device, 0, sizeof totals));
  scoped_atomics<<<64, 4>>>(device);
  CHECK_HIP(hipMemcpy(&totals, device, sizeof totals, hipMemcpyDeviceToHost));
  CHECK_EQ(totals.sum, -255 * 128);
  CHECK_EQ(totals.least, -250);
  CHECK_EQ(totals.most, 0x8000007fu);
  CHECK_EQ(totals.bits, ~0ull);
  CHECK_EQ(totals.wrapped, 56u);
  CHECK_EQ(totals.real, 128.0f);
  CHECK_EQ(totals.wide, 64.0);
  CHECK_EQ(totals.guarded, 192);
}

int main() {
  static_shared_memory_passes_48_kib();
  constant_memory_passes_64_kib();
  atomics_keep_their_scope_and_order();
  warps_rejoin_without_being_told();
  barriers_wait_for_lanes_that_recurse();
  return passed();
}
