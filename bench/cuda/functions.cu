// The throughput of single maths functions and intrinsics. Each prints a line, to set beside another compiler's.
#include <type_traits>

#include "bench.h"

constexpr int STEPS = 64;

template <class T, class Function>
__global__ void repeat(const T *starts, T *sums, Function function) {
  const T stride = std::is_integral<T>::value ? 0x1e3779b9 : 1.0 / 32;
  T x = starts[threadIdx.x], sum = 0;
#pragma unroll 4
  for (int step = 0; step < STEPS; step++, x += stride) sum += function(x);
  sums[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

template <class T, class Function>
void measure(const char *name, int count, Function function) {
  const auto reals = bench::random_reals(256, 0.01f, std::is_integral<T>::value ? 1e9f : 1.0f);
  T *starts = bench::to_device(std::vector<T>(reals.begin(), reals.end())), *sums = bench::device_array<T>(count);
  bench::report(name, bench::best_ms([&] { repeat<<<count / 256, 256>>>(starts, sums, function); }));
  HIP_CHECK(cudaFree(starts));
  HIP_CHECK(cudaFree(sums));
}

#define MEASURE(T, call) measure<T>(#T ":" #call, count, [] __device__(T x) -> T { return call; })
#define REALS(call) MEASURE(float, call), MEASURE(double, call)
#define WORDS(call) MEASURE(unsigned, call)

int main(int argc, char **argv) {
  const int count = bench::large(argc, argv) ? 1 << 22 : 1 << 14;
  REALS(exp(x)), REALS(exp2(x)), REALS(expm1(x)), REALS(log(x)), REALS(log2(x)), REALS(log10(x)), REALS(log1p(x));
  REALS(pow(x,x)), REALS(sqrt(x)), REALS(rsqrt(x)), REALS(cbrt(x)), REALS(1/x), REALS(hypot(x,x+1));
  REALS(sin(x)), REALS(cos(x)), REALS(tan(x)), REALS(asin(x/4)), REALS(atan(x)), REALS(atan2(x,x-1));
  REALS(sinh(x)), REALS(cosh(x)), REALS(tanh(x)), REALS(erf(x)), REALS(erfc(x)), REALS(fmod(x*9,x+1));
  MEASURE(float, __fadd_rd(x,0.1f)), MEASURE(double, __fma_ru(x,x,0.1));
  WORDS(__byte_perm(x,~x,x>>8)), WORDS(__match_any_sync(~0u,x>>30)), WORDS(__reduce_add_sync(~0u,x));
  WORDS(__vadd4(x,x>>3)), WORDS(__vsubss4(x,x>>3)), WORDS(__vcmpne4(x,x>>3)), WORDS(__vmaxu4(x,x>>3));
  WORDS(__vabsdiffu4(x,x>>3)), WORDS(__vadd2(x,x>>3)), WORDS(__vmaxs2(x,x>>3));
}
