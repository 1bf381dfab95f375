// Correct code that looks suspicious. The checker must find nothing in it, and leave its exit status alone.
#include <hip/hip_cooperative_groups.h>

#include <atomic>

#include "../hip/check.h"

template <class T> struct Buffer {
  T *data;
  explicit Buffer(size_t count, bool zeroed = true) {
    CHECK_HIP(hipMalloc(&data, count * sizeof(T)));
    if (zeroed) CHECK_HIP(hipMemset(data, 0, count * sizeof(T)));
  }
  ~Buffer() { (void)hipFree(data); }
  operator T *() const { return data; }
  T at(size_t index) const {
    T value;
    CHECK_HIP(hipMemcpy(&value, data + index, sizeof value, hipMemcpyDeviceToHost));
    return value;
  }
};

// Freed by a destructor that runs after `main`, though it was constructed before the runtime started.
struct FreedLate {
  int *data = nullptr;
  ~FreedLate() { (void)hipFree(data); }
} freed_late;

__global__ void lock_per_thread(int *lock, int *total) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  __threadfence();
  *total += 1;
  __threadfence();
  atomicExch(lock, 0);
}

__global__ void lock_in_shared(int *out) {
  __shared__ int lock, total;
  if (threadIdx.x == 0) lock = total = 0;
  __syncthreads();
  for (bool done = false; !done;) {
    if (atomicCAS(&lock, 0, 1) == 0) {
      total += 1;
      __threadfence_block();
      atomicExch(&lock, 0);
      done = true;
    }
  }
  __syncthreads();
  if (threadIdx.x == 0) out[blockIdx.x] = total;
}

// Every thread writes and fences, but only one takes the ticket, and no reader fences.
__global__ void last_block_sums(int *parts, unsigned *tickets, int *total) {
  __shared__ bool is_last;
  parts[blockIdx.x * blockDim.x + threadIdx.x] = 1;
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) is_last = atomicAdd(tickets, 1) == gridDim.x - 1;
  __syncthreads();
  for (unsigned block = 0; is_last && block < gridDim.x; block++) {
    atomicAdd(total, parts[block * blockDim.x + blockDim.x - 1 - threadIdx.x]);
  }
  if (is_last && threadIdx.x == 1) *tickets = 0;
}

__global__ void relay(int *data, int *turn) {
  while (__hip_atomic_load(turn, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) != (int)blockIdx.x) {}
  data[blockIdx.x + 1] = data[blockIdx.x] + data[blockIdx.x / 2] * 0 + 1;
  __hip_atomic_store(turn, (int)blockIdx.x + 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
}

__global__ void across_grid(int *v) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x, n = gridDim.x * blockDim.x;
  for (int round = 0; round < 3; round++) {
    int other = v[n - 1 - i];
    cooperative_groups::this_grid().sync();
    v[i] = other + 1;
    cooperative_groups::this_grid().sync();
  }
}

__global__ void warp_exchanges(int *out) {
  __shared__ int s[64];
  unsigned t = threadIdx.x;
  s[t] = t;
  __syncwarp();
  int other = s[t ^ 31];
  other += __shfl_xor(other, 1);
  s[t] = other;
  if (t % 32 < 8) {
    __syncwarp(0xff);
    other = s[t ^ 7];
  }
  __syncthreads();
  volatile int *v = s;
  for (unsigned step = 32; step; step /= 2) {
    if (t < step) v[t] += v[t + step];
  }
  if (t == 0) *out = v[0] + other * 0;
}

__global__ void returns_early(int *out) {
  __shared__ int s[64];
  s[threadIdx.x] = 1;
  if (threadIdx.x >= 40) return;
  __syncthreads();
  out[threadIdx.x] = s[63 - threadIdx.x];
}

struct Padded { char tag; double value; short count; };
struct Bits { unsigned low : 3, high : 5; };
__global__ void sets_members(Padded *items, Bits *bits, char *bytes) {
  items[threadIdx.x].tag = 1;
  items[threadIdx.x].value = 2;
  items[threadIdx.x].count = 3;
  bits[threadIdx.x].low = 1;
  bits[threadIdx.x].high = 2;
  bytes[threadIdx.x] = 1;
}
__global__ void copies_padding(Padded *items, Padded *copies) {
  Padded item = items[threadIdx.x];
  item.count++;
  copies[threadIdx.x] = item;
  copies[32 + threadIdx.x] = items[threadIdx.x];
}

__device__ int first_array[64], second_array[64];
__device__ const char *names[] = {"zero", "one"};
__device__ int depth(const int *counts, int n) { return n ? counts[n - 1] + depth(counts, n - 1) * depth(counts, 0) : 1; }
__global__ void odd_pointers(const int *one_based, const int *end, const int *variable_end, int n, int *out) {
  int counts[4] = {1, 2, 3, n};
  *out = one_based[1] + end[-1] + variable_end[-1] + second_array[0] + names[n % 2][0] + depth(counts, n);
}

__global__ void add_one(int *v) { v[threadIdx.x] += 1; }
__global__ void tell_host(int *v, volatile int *flag) {
  *v = 7;
  __threadfence_system();
  *flag = 1;
}

void ordered_streams() {
  Buffer<int> v(32);
  int *flag;
  hipStream_t first, second;
  hipEvent_t event;
  CHECK_HIP(hipHostMalloc(&flag, 8));
  CHECK_HIP(hipStreamCreate(&first));
  CHECK_HIP(hipStreamCreate(&second));
  CHECK_HIP(hipEventCreate(&event));
  flag[0] = flag[1] = 0;

  tell_host<<<1, 1, 0, first>>>(v, flag);
  while (!__atomic_load_n(flag, __ATOMIC_ACQUIRE)) {}
  add_one<<<1, 32, 0, second>>>(v);
  CHECK_HIP(hipEventRecord(event, second));
  CHECK_HIP(hipStreamWaitEvent(first, event, 0));
  add_one<<<1, 32, 0, first>>>(v);
  while (hipStreamQuery(first) == hipErrorNotReady) {}
  add_one<<<1, 32, 0, second>>>(v);
  add_one<<<1, 32>>>(v);
  add_one<<<1, 32, 0, first>>>(v);
  static std::atomic<bool> called;
  CHECK_HIP(hipLaunchHostFunc(first, [](void *) { called = true; }, nullptr));
  while (!called) {}
  CHECK_HIP(hipStreamWaitValue32(first, flag + 1, 1, hipStreamWaitValueEq, ~0u));
  add_one<<<1, 32, 0, first>>>(v);
  add_one<<<1, 32, 0, second>>>(v);
  CHECK_HIP(hipStreamWriteValue32(second, flag + 1, 1, 0));
  CHECK_EQ(v.at(0), 14);
  CHECK_HIP(hipHostFree(flag));

  int *pooled;
  CHECK_HIP(hipMallocAsync(&pooled, 128, first));
  CHECK_HIP(hipMemsetAsync(pooled, 0, 128, first));
  add_one<<<1, 32, 0, first>>>(pooled);
  add_one<<<1, 32, 0, second>>>(v);
  CHECK_HIP(hipFreeAsync(pooled, first));
  CHECK_HIP(hipDeviceSynchronize());

  // Enough work for the checker to forget the oldest.
  for (int round = 0; round < 20; round++) {
    for (int i = 0; i < 1000; i++) add_one<<<1, 32, 0, round % 2 ? first : second>>>(v);
    CHECK_HIP(hipDeviceSynchronize());
  }
  CHECK_EQ(v.at(0), 20015);
}

int main() {
  CHECK_HIP(hipMalloc(&freed_late.data, 4));
  Buffer<int> v(64 * 50), words(8), out(64);
  lock_per_thread<<<3, 40>>>(words, words + 1);
  CHECK_EQ(words.at(1), 120);
  lock_in_shared<<<3, 96>>>(out);
  CHECK_EQ(out.at(2), 96);
  relay<<<40, 1>>>(v, words + 2);
  CHECK_EQ(v.at(40), 40);
  last_block_sums<<<50, 64>>>(v, (unsigned *)words.data + 3, words + 4);
  CHECK_EQ(words.at(4), 3200);
  void *arguments[] = {&v.data};
  CHECK_HIP(hipLaunchCooperativeKernel((void *)across_grid, dim3(6), dim3(64), arguments, 0, 0));
  CHECK_EQ(v.at(5), 4);
  warp_exchanges<<<1, 64>>>(out);
  returns_early<<<1, 64>>>(out);

  Buffer<Padded> items(32, false), copies(64, false);
  Buffer<Bits> bits(32, false);
  Buffer<char> bytes(32, false);
  sets_members<<<1, 32>>>(items, bits, bytes);
  copies_padding<<<1, 32>>>(items, copies);
  int *variable;
  CHECK_HIP(hipGetSymbolAddress((void **)&variable, HIP_SYMBOL(first_array)));
  odd_pointers<<<1, 1>>>(words - 1, words + 8, variable + 64, 3, out);
  CHECK_ERROR(hipErrorInvalidValue, hipMemset(bytes, 0, 33));
  ordered_streams();
  passed();
  return 3;
}
