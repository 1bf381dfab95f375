/* HIT_START
 * BUILD: %t %s
 * BUILD: %t_debug %s HIPCC_OPTIONS -O0 -g
 * TEST: %t
 * TEST: %t_debug
 * HIT_END
 */
// C++ for which clang's code is particular to AMD's conventions, which lowering must undo.

#include <string.h>
#include <unistd.h>

#include "each_lane.h"

struct Large {
  int values[40];
};

__device__ __noinline__ Large changed(Large large, int index) {
  large.values[index] += 100;
  return large;
}

__device__ __noinline__ double sum(const char* kinds, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, kinds);
  double total = 0;
  for (; *kinds; ++kinds) total += *kinds == 'i' ? __builtin_va_arg(rest, int) : *__builtin_va_arg(rest, double*);
  __builtin_va_end(rest);
  return total;
}

__global__ void calls(unsigned zero) {
  Large large = {{1, 2, 3}};
  EXPECT(changed(large, 1 + zero).values[1] + large.values[1], 104);
  double half = 0.5;
  EXPECT(sum("ipi", 1, &half, threadIdx.x), 1.5 + threadIdx.x);
}

struct Base {
  int base = 1;
  __device__ virtual int value() = 0;
};
struct Left : virtual Base {
  __device__ int value() override { return base + 10; }
};
struct Right : virtual Base {
  int right = 200;
  __device__ virtual int other() { return right + value(); }
};
struct Both : Left, Right {};

__device__ __noinline__ int call_member(Right* object, int (Right::*member)()) { return (object->*member)(); }

__global__ void inheritance(unsigned zero) {
  Both both;
  both.base += zero;
  EXPECT(call_member(&both, &Right::other), 211);
}

__global__ void exchange(int* __restrict__ values) {
  int before = values[0];
  __syncthreads();
  if (threadIdx.x == 63) values[0] = 5;
  __syncthreads();
  if (threadIdx.x == 0) EXPECT(values[0] - before, 5);
}

__global__ void print(unsigned zero) {
  __builtin_printf("%d %s %c %.2f %lld %u%% %x\n", -1 + zero, "text", 'c', 2.5, -1ll << 40, 7, 255);
}

int main() {
  int* values;
  CHECK_HIP(hipMalloc(&values, sizeof(int)));
  CHECK_HIP(hipMemset(values, 0, sizeof(int)));
  exchange<<<1, 64>>>(values);
  for (auto kernel : {calls, inheritance}) run(kernel, 1, 40);

  int ends[2], original = dup(STDOUT_FILENO);
  CHECK(pipe(ends) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0);
  run(print, 1, 1);
  CHECK_HIP(hipDeviceSynchronize());
  puts("end");
  CHECK(fflush(stdout) == 0 && dup2(original, STDOUT_FILENO) >= 0);
  char printed[100] = {};
  CHECK(read(ends[0], printed, sizeof printed - 1) > 0);
  if (strcmp(printed, "-1 text c 2.50 -1099511627776 7% ff\nend\n")) FAIL("printed %s", printed);
  return passed();
}
