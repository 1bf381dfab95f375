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

// By events, because the quickest of these kernels take only a few times as long as their launch.
template <class Launch>
double best_device_ms(Launch launch) {
  cudaEvent_t start, stop;
  HIP_CHECK(cudaEventCreate(&start));
  HIP_CHECK(cudaEventCreate(&stop));
  float best = INFINITY, ms;
  for (int run = 0; run < 10; run++) {
    launch();
    HIP_CHECK(cudaEventRecord(start));
    launch();
    HIP_CHECK(cudaEventRecord(stop));
    HIP_CHECK(cudaEventSynchronize(stop));
    HIP_CHECK(cudaEventElapsedTime(&ms, start, stop));
    best = std::fmin(best, ms);
  }
  HIP_CHECK(cudaEventDestroy(start));
  HIP_CHECK(cudaEventDestroy(stop));
  return best;
}

template <class T, class Function>
void measure(const char *name, int count, Function function) {
  const auto reals = bench::random_reals(256, 0.01f, std::is_integral<T>::value ? 1e9f : 1.0f);
  T *starts = bench::to_device(std::vector<T>(reals.begin(), reals.end())), *sums = bench::device_array<T>(count);
  bench::report(name, best_device_ms([&] { repeat<<<count / 256, 256>>>(starts, sums, function); }));
  HIP_CHECK(cudaFree(starts));
  HIP_CHECK(cudaFree(sums));
}

#define MEASURE(T, call) measure<T>(#T ":" #call, count, [] __device__(T x) -> T { return call; })
#define REALS(call) MEASURE(float, call), MEASURE(double, call)
#define WORDS(call) MEASURE(unsigned, call)
#define FIELDS(name) WORDS(name##2(x,x*5)), WORDS(name##4(x,x*5))

template <class Real>
__device__ Real sine_times_cosine(Real x) {
  Real sine, cosine;
  sincos(x, &sine, &cosine);
  return sine * cosine;
}

int main(int argc, char **argv) {
  const int count = bench::large(argc, argv) ? 1 << 22 : 1 << 14;
  REALS(exp(x)), REALS(exp2(x)), REALS(exp10(x)), REALS(expm1(x));
  REALS(log(x)), REALS(log2(x)), REALS(log10(x)), REALS(log1p(x));
  REALS(pow(x,x)), REALS(sqrt(x)), REALS(rsqrt(x)), REALS(cbrt(x)), REALS(rcbrt(x)), REALS(1/x);
  REALS(hypot(x,x+1)), MEASURE(float, rhypotf(x,x+1)), MEASURE(double, rhypot(x,x+1));
  REALS(sin(x)), REALS(cos(x)), REALS(tan(x)), REALS(sine_times_cosine(x)), REALS(sinpi(x)), REALS(cospi(x));
  REALS(asin(x/4)), REALS(acos(x/4)), REALS(atan(x)), REALS(atan2(x,x-1));
  REALS(sinh(x)), REALS(cosh(x)), REALS(tanh(x)), REALS(asinh(x)), REALS(acosh(x+1)), REALS(atanh(x/4));
  REALS(erf(x)), REALS(erfc(x)), REALS(erfinv(x/4)), REALS(normcdf(x)), REALS(lgamma(x)), REALS(tgamma(x));
  REALS(fmod(x*9,x+1)), REALS(remainder(x*9,x+1)), REALS(round(x)), REALS(floor(x)), REALS(ldexp(x,int(x)));
  MEASURE(float, __expf(x)), MEASURE(float, __logf(x)), MEASURE(float, __sinf(x)), MEASURE(float, __powf(x,x));
  MEASURE(float, __fadd_rd(x,0.1f)), MEASURE(double, __fma_ru(x,x,0.1));
  WORDS(__byte_perm(x,~x,x>>8)), WORDS(__match_any_sync(~0u,x>>30)), WORDS(__reduce_add_sync(~0u,x));
  FIELDS(__vadd), FIELDS(__vsub), FIELDS(__vaddus), FIELDS(__vsubus), FIELDS(__vaddss), FIELDS(__vsubss);
  FIELDS(__vcmpne), FIELDS(__vcmpgtu), FIELDS(__vcmples), FIELDS(__vseteq), FIELDS(__vsetltu);
  FIELDS(__vmaxu), FIELDS(__vmaxs), FIELDS(__vmins), FIELDS(__vavgu), FIELDS(__vavgs), FIELDS(__vhaddu);
  FIELDS(__vabsdiffu), FIELDS(__vabsdiffs), FIELDS(__vsadu), FIELDS(__vsads);
  WORDS(__vabs2(x)), WORDS(__vabs4(x)), WORDS(__vneg2(x)), WORDS(__vneg4(x)), WORDS(__vabsss4(x)), WORDS(__vnegss2(x));
  WORDS(__viaddmax_s16x2(x,x*5,x*9)), WORDS(__vimax3_s32(x,x*5,x*9));
}
