// Sizes past 32 bits, and memory that stays flat however many launches there are.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
#include <sys/resource.h>

#include "common.h"

constexpr size_t GIB = size_t(1) << 30;

__global__ void mark(char *bytes, size_t stride) { bytes[threadIdx.x * stride] = threadIdx.x + 1; }

__global__ void last_blocks(unsigned long long *out) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 1023) {
    atomicMax(out, (blockIdx.y * (unsigned long long)gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x);
  }
}

__global__ void count(int *launches) { ++*launches; }

__global__ void by_shape(int *out) { atomicAdd(out, threadIdx.x + threadIdx.y * blockDim.x); }

long peak_kib() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

int main() {
  int *launches = shared_with_host<int>(2);
  for (int i = 0; i < 50'000; i++) count<<<1, 1>>>(launches);
  long before = peak_kib();
  for (int i = 0; i < 1'000'000; i++) count<<<1, 1>>>(launches);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(*launches, 1'050'000);
  CHECK(peak_kib() - before < 16 << 10);

  // After a few shapes, a kernel gets code that serves all.
  for (int height = 1; height <= 7; height++) {
    launches[1] = 0;
    by_shape<<<1, dim3(9, height)>>>(launches + 1);
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_EQ(launches[1], 9 * height * (9 * height - 1) / 2);
  }

  auto *last = shared_with_host<unsigned long long>(1);
  last_blocks<<<dim3(70'000, 60), 1024>>>(last);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(*last, 70'000ull * 60 * 1024 - 1);

  // Only the pages that are touched cost memory.
  size_t available, total;
  CHECK_HIP(hipMemGetInfo(&available, &total));
  if (available > 5 * GIB) {
    char *bytes, got[5];
    CHECK_HIP(hipMalloc(&bytes, 4 * GIB + 4096));
    CHECK_HIP(hipMemset(bytes + 4 * GIB - 2, 9, 4));
    mark<<<1, 5>>>(bytes, GIB);
    CHECK_HIP(hipMemcpy(got, bytes + 4 * GIB - 2, 4, hipMemcpyDeviceToHost));
    CHECK(memcmp(got, "\11\11\5\11", 4) == 0);
    CHECK_HIP(hipMemcpy2D(got, 1, bytes, GIB, 1, 5, hipMemcpyDeviceToHost));
    CHECK(memcmp(got, "\1\2\3\4\5", 5) == 0);
  }
  return passed();
}
