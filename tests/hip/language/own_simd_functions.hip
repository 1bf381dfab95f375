/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// AMD's headers lack CUDA's SIMD intrinsics, so a program may define some, with its own types.
#include <hip/hip_runtime.h>

#include <cstdio>

static __device__ int __vsub4(const int, const int) { return 7; }
static __device__ unsigned __vcmpne4(unsigned, unsigned) { return 20; }

__managed__ unsigned sum;
__global__ void add(unsigned word, int other) { sum = __vsub4(word, other) + __vcmpne4(other, 0) + __vadd4(word, other); }

int main() {
  add<<<1, 1>>>(0xff, 0x101);
  const bool is_right = hipDeviceSynchronize() == hipSuccess && sum == 0x100 + 27;
  puts(is_right ? "PASSED" : "FAILED");
  return !is_right;
}
