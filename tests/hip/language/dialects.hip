/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++11 -Wall -Wextra -Werror --no-system-header-prefix=hip/ --no-system-header-prefix=rosehip/
 * BUILD: %t_cuda %s HIPCC_OPTIONS -std=c++20 -DAS_CUDA -ffast-math
 * TEST: %t
 * TEST: %t_cuda
 * HIT_END
 */
// Habits of real HIP and CUDA programs that have to keep compiling, and meaning the same.
#include <cmath>
#include <complex>

#ifdef AS_CUDA
#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <cuda_fp8.h>
#include <math_constants.h>
#endif
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>

#include "../check.h"

using namespace std;

// A program's own definitions take the place of ours.
__host__ __device__ float2 operator*(float2 a, float2 b) { return hipCmulf(a, b); }
__device__ float atomicMax(float*, float) { return 42; }
__device__ half __hmax(half, half) { return 42.0f; }
inline float rsqrtf(float) { return 42; }
__device__ float2 __shfl_xor(const float2& v, int lane) {
  return make_float2(__shfl_xor(v.x, lane), __shfl_xor(v.y, lane));
}
template <class T>
__host__ __device__ T max(T a, T b, T c) {
  return max(a, max(b, c));
}

struct Shape {
  __device__ virtual int corners() const = 0;
  __device__ virtual ~Shape() {}
};
struct Square : Shape {
  __device__ int corners() const override { return 4; }
};

__host__ __device__ unsigned column() { return threadIdx.x; }

#define EXPECT(...) \
  if (!(__VA_ARGS__)) atomicMax(failed_line, __LINE__)

template <class First, class Second>
__global__ void habits(int* failed_line, float one) {
  HIP_DYNAMIC_SHARED(float4, shared)
  auto i = threadIdx.x;
  ++i;
  const dim3 shape(blockDim);
  const uint3 place = threadIdx;
  EXPECT(is_same<decltype(i), unsigned>::value && i == column() + 1 && shape.x == 2 &&
         place.x == hipThreadIdx_x);

  float4 partial = {one};
  shared[threadIdx.x] = partial + 1;
  __syncthreads();
  EXPECT(shared[1 - threadIdx.x] == make_float4(2, 1, 1, 1) && __ldcg(shared).x == 2);
  EXPECT(make_float2(0, one) * make_float2(0, one) == make_float2(-1, 0));
  EXPECT(atomicMax(&partial.x, 1.0f) == 42 && float(__hmax(half(one), half(one))) == 42);
  EXPECT(__shfl_xor(make_float2(i, one), 1) == make_float2(3 - i, 1));

  EXPECT(max(1, 2) == 2 && std::min(one, 0.5f) == 0.5f && max(one, 2.0) == 2 && max(3u, 5u, i) == 5 &&
         abs(-1L) == 1);
  EXPECT(is_same<decltype(sin(one)), float>::value && is_same<decltype(sqrt(i)), double>::value &&
         pow(3 * one, 2) == 9);
  EXPECT(abs(complex<float>(3, 4) * complex<float>(0, one) / complex<float>(one, 0)) > 4.99f);
  EXPECT(fabsf(hipCabsf(make_hipComplex(3e30f * one, 4e30f)) / 5e30f - 1) < 1e-6f);

  EXPECT(std::floorf(one) == 1 && is_same<decltype(fma(_Float16(1), _Float16(1), 3)), double>::value);

  const Shape* square = new Square;
  EXPECT(square->corners() == 4);
  delete square;

#ifdef AS_CUDA
  const float3 flattened[] = {1, 2, 3, 4, 5, 6}, designated = {.y = CUDART_PI_F};
  EXPECT(flattened[1].x == 4 && designated.y > 3 && sizeof(__activemask()) == 4 && __ffs(0) - 1 < 0);
  EXPECT(float(nv_bfloat16(__nv_fp8_e4m3(one))) == 1 && cuCreal(make_cuDoubleComplex(2, 3)) == 2);
#else
  EXPECT(float2(i, 2.0) == make_float2(i, 2) && int4(7) == make_int4(7, 0, 0, 0) &&
         sizeof(__activemask()) == 8);
#endif
}

// Each scope's atomics, from threads of two blocks.
struct Counters {
  unsigned wrapping, down;
  int least;
  unsigned long long bits;
  float difference;
  double greatest;
};
__global__ void count(Counters* counters) {
  __shared__ int in_block;
  in_block = 0;
  __syncthreads();
  atomicAdd_block(&in_block, 1);
  __syncthreads();
  atomicInc(&counters->wrapping, 9);
  atomicDec(&counters->down, 9);
  atomicMin_system(&counters->least, -in_block - int(blockIdx.x));
  atomicOr(&counters->bits, 1ull << (blockIdx.x * 32 + threadIdx.x));
  atomicSub(&counters->difference, 0.5f);
  unsafeAtomicMax(&counters->greatest, threadIdx.x);
}

int main() {
  int* failed_line;
  Counters* counters;
  CHECK_HIP(hipMallocManaged(&failed_line, sizeof(int)));
  CHECK_HIP(hipMallocManaged(&counters, sizeof(Counters)));
  *failed_line = 0;
  *counters = Counters();
  hipLaunchKernelGGL(HIP_KERNEL_NAME(habits<int, float>), 1, 2, 2 * sizeof(float4), 0, failed_line, 1.0f);
  count<<<2, 32>>>(counters);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(*failed_line, 0);
  CHECK(counters->wrapping == 4 && counters->down == 6 && counters->least == -33);
  CHECK(counters->bits == ~0ull && counters->difference == -32 && counters->greatest == 31);
  CHECK(rsqrtf(4) == 42);
  return passed();
}
