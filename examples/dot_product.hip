// A first program: hipcc dot_product.hip && ./a.out
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

static void check(hipError_t error) {
  if (error != hipSuccess) {
    std::fprintf(stderr, "%s\n", hipGetErrorString(error));
    std::exit(1);
  }
}

// Each warp sums its products with shuffles, and its first lane adds them to the total.
__global__ void dot(const int* a, const int* b, int count, int* total) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  int sum = index < count ? a[index] * b[index] : 0;
  for (int distance = warpSize / 2; distance > 0; distance /= 2) sum += __shfl_down(sum, distance);
  if (threadIdx.x % warpSize == 0) atomicAdd(total, sum);
}

int main() {
  constexpr int count = 1000000, threads = 256;
  int *a, *b, *total;
  check(hipMallocManaged(&a, count * sizeof(int)));
  check(hipMallocManaged(&b, count * sizeof(int)));
  check(hipMallocManaged(&total, sizeof(int)));
  int expected = *total = 0;
  for (int index = 0; index < count; ++index) {
    a[index] = index % 7;
    b[index] = index % 11;
    expected += a[index] * b[index];
  }

  dot<<<(count + threads - 1) / threads, threads>>>(a, b, count, total);
  check(hipGetLastError());
  check(hipDeviceSynchronize());

  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0));
  bool passed = *total == expected;
  std::printf("The dot product on %s is %d: %s\n", device.name, *total, passed ? "PASSED" : "FAILED");
  for (int* buffer : {a, b, total}) check(hipFree(buffer));
  return !passed;
}
