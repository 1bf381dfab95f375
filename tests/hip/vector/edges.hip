/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++17
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_COMPILER_AS_AVX512=1
 * HIT_END
 */
// Where the vector path's short cuts would go wrong: at the ends of pages, where indices wrap round, and
// where lanes wait for each other. Kernels on the CPU can use any mapped memory, which places these edges.
#include <sys/mman.h>

#include "../check.h"

constexpr size_t PAGE = 4096;

static char* map(size_t bytes, int protection) {
  void* memory = mmap(nullptr, bytes, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  CHECK(memory != MAP_FAILED);
  return static_cast<char*>(memory);
}

template <class T, int Stride>
__global__ void increment(T* data, int first, int end) {
  int i = threadIdx.x;
  if (i >= first && i < end) data[(i - first) * Stride] += 1;
}

// Inactive lanes point into the unmapped pages on either side.
template <class T, int Stride>
static void stays_within_a_page() {
  char* page = map(3 * PAGE, PROT_NONE) + PAGE;
  CHECK(mprotect(page, PAGE, PROT_READ | PROT_WRITE) == 0);
  T *start = reinterpret_cast<T*>(page), *end = reinterpret_cast<T*>(page + PAGE);
  increment<T, Stride><<<1, 32>>>(start, 5, 32);
  increment<T, Stride><<<1, 32>>>(end - 1 - 20 * Stride, 0, 21);
  CHECK_HIP(hipDeviceSynchronize());
  int total = 0;
  for (T* element = start; element < end; element++) total += int(*element);
  CHECK_EQ(total, 27 + 21);
  CHECK(start[0] == 1 && end[-1] == 1);
}

template <class T>
__global__ void look_up(const T* table, int* keys) {
  keys[threadIdx.x] = table[keys[threadIdx.x] & 15];
}

// The table is shorter than its indices might be, and ends with its page.
template <class T>
static void reads_no_more_of_a_table_than_its_page() {
  char* page = map(2 * PAGE, PROT_NONE);
  CHECK(mprotect(page, PAGE, PROT_READ | PROT_WRITE) == 0);
  T* table = reinterpret_cast<T*>(page + PAGE) - 3;
  int* keys = reinterpret_cast<int*>(page);
  for (int i = 0; i < 32; i++) keys[i] = i % 3, table[i % 3] = T(10 + i % 3);
  look_up<<<1, 32>>>(table, keys);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 32; i++) CHECK_EQ(keys[i], 10 + i % 3);
}

template <class Index>
__global__ void mark(unsigned char* table, unsigned start) {
  table[Index(start + threadIdx.x)] = threadIdx.x + 1;
}

// One warp's 32-bit indices reach both ends of 4 GiB.
static void follows_indices_that_wrap() {
  constexpr size_t HALF = size_t(1) << 31;
  auto* table = reinterpret_cast<unsigned char*>(map(2 * HALF, PROT_READ | PROT_WRITE));
  for (bool is_signed : {false, true}) {
    table[0] = table[2 * HALF - 1] = 0;
    if (is_signed)
      mark<int><<<1, 32>>>(table + HALF, 0x80000000u - 10);
    else
      mark<unsigned><<<1, 32>>>(table, 0u - 10);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQ(table[2 * HALF - 1], 10);
    CHECK_EQ(table[0], 11);
  }
}

__global__ void take_turns(int* lock, int* count) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  __threadfence();
  *const_cast<volatile int*>(count) += 1;
  __threadfence();
  atomicExch(lock, 0);
}

// Whichever side of the branch runs first, the lane that waits must not hold up the one that signals.
__global__ void hand_over(volatile int* flag, int* out, unsigned signaller) {
  if (threadIdx.x == signaller) {
    *flag = 7;
  } else if (threadIdx.x == 1 - signaller) {
    while (*flag == 0) {}
    *out = *flag;
  }
}

__global__ void wait_first(volatile int* flag, int* out) {
  if (threadIdx.x == 0) {
    while (*flag == 0) {}
    *out = *flag;
  } else {
    *flag = 8;
  }
}

// Blending a vector into the short array must leave its neighbours as they are.
__global__ void neighbours(int* out, int count) {
  __shared__ int before[32], few[3], after[32];
  int i = threadIdx.x;
  for (int round = 0; round < count; round++) {
    if (i < count) few[i] = round;
    before[i] = after[i] = i + round;
    if (i < count) few[i] += i;
  }
  __syncthreads();
  out[i] = before[31 - i] + 100 * after[31 - i] + 10000 * few[i % 3];
}

int main() {
  stays_within_a_page<unsigned char, 1>();
  stays_within_a_page<short, 2>();
  stays_within_a_page<float, 1>();
  stays_within_a_page<double, 3>();
  reads_no_more_of_a_table_than_its_page<int>();
  reads_no_more_of_a_table_than_its_page<char>();
  follows_indices_that_wrap();

  int* words = reinterpret_cast<int*>(map(PAGE, PROT_READ | PROT_WRITE));
  take_turns<<<3, 70>>>(words, words + 1);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(words[1], 210);

  hand_over<<<1, 32>>>(words + 2, words + 3, 0);
  wait_first<<<1, 32>>>(words + 4, words + 5);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK(words[3] == 7 && words[5] == 8);

  neighbours<<<1, 32>>>(words, 3);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 32; i++) CHECK_EQ(words[i], 101 * (33 - i) + 10000 * (2 + i % 3));
  return passed();
}
