/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++17
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_COMPILER_AS_AVX512=1
 * HIT_END
 */
// What the vector path leaves out, puts off or reorders must not show.
#include "compare.h"

struct Numbers {
  using In = unsigned;
  using Out = unsigned long long;
  using Word = unsigned;
};

struct Table {
  unsigned before;
  unsigned short entries[90];
  unsigned long long after;
};

__host__ __device__ unsigned sum_of(Table table, unsigned first, unsigned changed) {
  table.entries[5] = changed;
  unsigned sum = table.before + table.after;
  for (const unsigned short* entry = table.entries + first; entry < table.entries + first + 3; entry++) sum = 3 * sum + *entry;
  return sum;
}

struct ChangedCopies : Numbers {
  Table table;
  __host__ __device__ void operator()(int i, const In* in, Out* out) {
    Table own = table;
    own.before += i, own.entries[2] = i;
    out[i] = sum_of(own, in[i] % 9, in[i + 1]) + own.entries[in[i] % 7] + ((unsigned char*)own.entries)[in[i] % 8];
    own.entries[in[i + 2]] = 1;
    out[i] += own.entries[in[i + 3] % 4] + table.entries[in[i]];
  }
};

struct Divisions : Numbers {
  __host__ __device__ void operator()(int i, const In* in, Out* out) const {
    long long large = (1ll << (i / 16 % 62)) - in[i], divisor = (1ll << in[i + 1] % 53) + i % 3;
    out[i] = large / divisor + 3 * (large % divisor) + Out(large) / divisor + (i - 500) / 32 + (i - 520) % 8;
  }
};

// Pairs of lanes read a block's scale and its nibbles.
struct QuantisedBlocks : Numbers {
  __host__ __device__ static int dot(unsigned a, unsigned b) {
#ifdef __HIP_DEVICE_COMPILE__
    return __dp4a(int(a), int(b), 7);
#else
    int sum = 7;
    for (int shift = 0; shift < 32; shift += 8) sum += (signed char)(a >> shift) * (signed char)(b >> shift);
    return sum;
#endif
  }
  __host__ __device__ void operator()(int i, const In* in, Out* out) const {
    const In* block = in + unsigned(i) / 2 * 5 + unsigned(i) % 2 * 2;
    const unsigned weights = ~(block[0] * 0x04030201u), values = 0x80808080u + block[1] * 0x05070001u;
    out[i] = dot(weights & 0x0f0f0f0f, values) + 3 * dot(values, weights & 0x7f7f7f7f) + 5 * dot(weights & 0x0f8f0f0f, values) +
             7 * dot((weights & 0x03030303) | values, values);
  }
};

// Words of a private array, written and read by halves and bytes.
struct PartsOfWords : Numbers {
  int count;
  __host__ __device__ void operator()(int i, const In* in, Out* out) const {
    unsigned words[40];
    for (int k = 0; k < count; k++) words[k] = 0x01010101 * in[i + k];
    for (int k = 1; k < 2 * count; k += 3) {
      unsigned short half = i + k;
      if (in[i] % 4) __builtin_memcpy((unsigned short*)words + k, &half, 2);
      ((unsigned char*)words)[2 * k - 1] += ((unsigned char*)words)[k];
    }
    for (int k = 0; k < count; k++) out[i] = 31 * out[i] + words[k];
  }
};

// Each group of lanes reads a row that it has looked up. With `|`, its elements are not always neighbours.
template <int Group>
struct LookedUpRows : Numbers {
  __host__ __device__ void operator()(int i, const In* in, Out* out) const {
    out[i] = in[40 * in[i / Group] + i % Group] + 64 * in[(i > 500 ? 16 : 1) * in[i / Group + 1] | i % Group];
    if (in[i] % 8) out[i] += ((const unsigned char*)in)[in[i / Group + 2] + i % Group];
  }
};

__global__ void brighten(unsigned char* to, const unsigned char* from) {
  for (int channel = 0; channel < 3; channel++) to[threadIdx.x * 48 + channel] = from[threadIdx.x * 48 + channel] + 30;
}

static void pixels_may_overlap() {
  unsigned char *bytes, wanted[64 * 48];
  CHECK_HIP(hipMallocManaged(&bytes, sizeof wanted));
  for (int to = 0; to < 9; to++) {
    for (size_t i = 0; i < sizeof wanted; i++) bytes[i] = wanted[i] = i * 7;
    for (int i = 0; i < 64 * 3; i++) wanted[i / 3 * 48 + i % 3 + to] = wanted[i / 3 * 48 + i % 3 + 4] + 30;
    brighten<<<1, 64>>>(bytes + to, bytes + 4);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK(memcmp(bytes, wanted, sizeof wanted) == 0);
  }
}

// Each block has bins of its own, and reads them back through another pointer.
__global__ void count(int* bins, const int* same_bins, int* copies, int* spread) {
  int *own = bins + 8 * blockIdx.x, i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(own + threadIdx.x % 8, 1);
  for (int k = 0; k < 40; k++) atomicAdd(spread + (i * 40 + k) * 4099ll % 50021, 1);
  __syncthreads();
  atomicMax(own + threadIdx.x % 2, 20);
  __syncthreads();
  if (threadIdx.x < 8) copies[8 * blockIdx.x + threadIdx.x] = same_bins[8 * blockIdx.x + 7 - threadIdx.x];
}

static void a_block_sees_its_own_atomics() {
  constexpr int BLOCKS = 30, BINS = 8 * BLOCKS, SPREAD = 50021;
  int* memory;
  CHECK_HIP(hipMallocManaged(&memory, (2 * BINS + SPREAD) * sizeof(int)));
  CHECK_HIP(hipMemset(memory, 0, (2 * BINS + SPREAD) * sizeof(int)));
  count<<<BLOCKS, 128>>>(memory, memory, memory + BINS, memory + 2 * BINS);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < BINS; i++) CHECK(memory[i] == (i % 8 < 2 ? 20 : 16) && memory[BINS + (i ^ 7)] == memory[i]);
  for (long long i = 0; i < BLOCKS * 128 * 40; i++) memory[2 * BINS + i * 4099 % SPREAD]--;
  for (int i = 0; i < SPREAD; i++) CHECK_EQ(memory[2 * BINS + i], 0);
}

__device__ int twice(int x) { return 2 * x; }
__device__ int neighbours(int x) { return __shfl_xor(x, 1); }
__device__ unsigned of_another_type(unsigned x, int) { return x + 5; }
__device__ int (*functions[3])(int) = {twice, neighbours, (int (*)(int))(void*)of_another_type};
__global__ void call_each(int* out) { out[threadIdx.x] = functions[threadIdx.x / 2 % 3](threadIdx.x); }

// Each stage leaves other warps idle: the last, the first, or some that only the arguments tell.
__host__ __device__ bool is_busy(int stage, int thread, int bound) {
  const bool tests[] = {thread < 40,           thread == 200,        thread >= 96,        thread < bound, unsigned(thread) < bound,
                        thread / 32 <= bound, bound < thread,       thread * 3 + 7 < bound, (thread ^ 128) < bound,
                        (unsigned char)(2 * thread) < bound, thread < bound || thread == 255};
  return tests[stage];
}
constexpr int STAGES = 11;

__global__ void in_stages(int* out, int bound) {
#pragma unroll
  for (int stage = 0; stage < STAGES; stage++) {
    if (is_busy(stage, threadIdx.x, bound)) out[threadIdx.x] |= 1 << stage;
    __syncthreads();
  }
#pragma nounroll
  for (int reach = bound; reach > 0; reach /= 2) {
    if (threadIdx.x < reach) out[256 + threadIdx.x]++;
    __syncthreads();
  }
}

static void idle_warps_lose_nothing(int* out) {
  for (int bound : {-1, 0, 1, 3, 32, 33, 150, 999}) {
    CHECK_HIP(hipMemset(out, 0, 512 * sizeof(int)));
    in_stages<<<1, 256>>>(out, bound);
    CHECK_HIP(hipDeviceSynchronize());
    for (int thread = 0; thread < 256; thread++) {
      int steps = 0;
      for (int reach = bound; reach > thread; reach /= 2) steps++;
      CHECK_EQ(out[256 + thread], steps);
      for (int stage = 0; stage < STAGES; stage++) CHECK_EQ(out[thread] >> stage & 1, int(is_busy(stage, thread, bound)));
    }
  }
}

// LLVM lets every thread make the load, so later warps see the store. Only thread 32's value counts.
__global__ void exchange_in_one_thread(int* out) {
  __shared__ int words[2];
  if (threadIdx.x < 2) words[threadIdx.x] = out[threadIdx.x];
  __syncthreads();
  int own = 5, *place = threadIdx.x == 32 ? &words[1] : &own;
  const int old = *place;
  *place = 1;
  __syncthreads();
  for (int round = 0; round < out[2]; round++) __syncthreads();
  out[3 + threadIdx.x] = old + own + words[1];
}

__global__ void fill_far(int* out, int offset) { out[offset + blockIdx.x * blockDim.x + threadIdx.x] = offset + threadIdx.x; }

int main() {
  ChangedCopies copies = {};
  copies.table.before = 3, copies.table.after = 1ull << 33 | 9;
  for (int i = 0; i < 90; i++) copies.table.entries[i] = 777 * i;
  compare("changed copies", copies);
  compare("divisions", Divisions{});
  compare("parts of words", PartsOfWords{{}, 37});
  compare("quantised blocks", QuantisedBlocks{});
  compare("rows of 4", LookedUpRows<4>{});
  compare("rows of 16", LookedUpRows<16>{});
  pixels_may_overlap();
  a_block_sees_its_own_atomics();

  int* out;
  CHECK_HIP(hipMallocManaged(&out, 32 << 20));
  idle_warps_lose_nothing(out);
  out[1] = 70, out[2] = 1;
  exchange_in_one_thread<<<1, 128>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 128; i++) CHECK_EQ(out[3 + i], i == 32 ? 76 : 7);
  call_each<<<1, 64>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 64; i++) CHECK_EQ(out[i], i / 2 % 3 == 0 ? 2 * i : i / 2 % 3 == 1 ? i ^ 1 : i + 5);
  for (int offset : {5 << 20, (5 << 20) + 3}) {
    fill_far<<<9, 64>>>(out, offset);
    CHECK_HIP(hipDeviceSynchronize());
    for (int i = 0; i < 9 * 64; i++) CHECK_EQ(out[offset + i], offset + i % 64);
  }
  return passed();
}
