// flags: -O3 -DNDEBUG -use_fast_math
// CCCL declares the function behind `assert` itself when assertions are off, as they are in CMake's release builds.
#include <thrust/device_vector.h>
#include <thrust/transform_reduce.h>

#include <cstdio>

struct Rounded {
  __device__ int operator()(float x) const { return __isnanf(x) ? 100 : __float2int_rn(x); }
};

int main() {
  const float given[] = {1.25f, 2.75f, NAN};
  thrust::device_vector<float> values(given, given + 3);
  int sum = thrust::transform_reduce(values.begin(), values.end(), Rounded(), 0, thrust::plus<int>());
  puts(sum == 104 ? "PASSED" : "FAILED");
}
