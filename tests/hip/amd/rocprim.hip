/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// AMD's rocPRIM, as installed (Debian: librocprim-dev): a block reduction, a device scan and a radix sort.

#include "../check.h"

#if __has_include(<rocprim/rocprim.hpp>)
#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include <rocprim/block/block_reduce.hpp>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_scan.hpp>

constexpr unsigned THREADS = 192, BLOCKS = 61, COUNT = THREADS * BLOCKS;

__global__ void sum_blocks(const unsigned* values, unsigned* sums) {
  unsigned sum;
  rocprim::block_reduce<unsigned, THREADS>().reduce(values[blockIdx.x * THREADS + threadIdx.x], sum);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

// A device-wide algorithm is called once to ask for its working space, then to run.
template <class Algorithm>
void run(Algorithm algorithm) {
  size_t bytes = 0;
  void* space = nullptr;
  CHECK_HIP(algorithm(space, bytes));
  CHECK_HIP(hipMalloc(&space, bytes));
  CHECK_HIP(algorithm(space, bytes));
  CHECK_HIP(hipFree(space));
}

int main() {
  std::vector<unsigned> values(COUNT), expected(COUNT), actual(COUNT);
  std::generate(values.begin(), values.end(), std::mt19937());
  unsigned *input, *output;
  CHECK_HIP(hipMalloc(&input, COUNT * sizeof(unsigned)));
  CHECK_HIP(hipMalloc(&output, COUNT * sizeof(unsigned)));
  CHECK_HIP(hipMemcpy(input, values.data(), COUNT * sizeof(unsigned), hipMemcpyHostToDevice));
  auto check_first = [&](unsigned count) {
    CHECK_HIP(hipMemcpy(actual.data(), output, count * sizeof(unsigned), hipMemcpyDeviceToHost));
    for (unsigned i = 0; i < count; ++i) CHECK_EQ(actual[i], expected[i]);
  };

  sum_blocks<<<BLOCKS, THREADS>>>(input, output);
  for (unsigned i = 0; i < COUNT; ++i) expected[i / THREADS] += values[i];
  check_first(BLOCKS);

  run([&](void* space, size_t& bytes) { return rocprim::inclusive_scan(space, bytes, input, output, COUNT); });
  std::partial_sum(values.begin(), values.end(), expected.begin());
  check_first(COUNT);

  run([&](void* space, size_t& bytes) { return rocprim::radix_sort_keys(space, bytes, input, output, COUNT); });
  std::partial_sort_copy(values.begin(), values.end(), expected.begin(), expected.end());
  check_first(COUNT);
  return passed();
}
#else
int main() { puts("HIP_SKIP_THIS_TEST: rocPRIM is not installed"); }
#endif
