// Lambdas in different blocks of one namespace are different functions, to the host and to kernels.
/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++20
 * BUILD_CMD: %t_nvcc %hip-path/cuda/bin/nvcc -std=c++17 -x cu %S/%s -o %T/%t_nvcc
 * TEST: %t
 * TEST: %t_nvcc
 * HIT_END
 */
#ifdef __NVCC__
#define ALLOCATE cudaMallocHost
#define WAIT cudaDeviceSynchronize
#else
#include <hip/hip_runtime.h>
#define ALLOCATE hipHostMalloc
#define WAIT hipDeviceSynchronize
#endif
#include <stdio.h>

#include <functional>

// Each block holds every kind of lambda that a namespace can, and all of them give `N`.
#define LAMBDAS(N)                                                    \
  constexpr auto plain##N = [](int x) { return x * N; };              \
  constexpr auto generic##N = [](auto x) { return x * N; };           \
  constexpr auto nested##N = [] { return [](int x) { return x * N; }; }(); \
  static int called##N = [] { return one * N; }();                    \
  std::function<int()> erased##N{[] { return N; }};                   \
  int defaulted##N(int (*given)() = [] { return N; }) { return given(); } \
  struct Holder##N {                                                  \
    static int value;                                                 \
  };                                                                  \
  int Holder##N::value = [] { return one * N; }();

volatile int one = 1;
namespace named { LAMBDAS(1) }
namespace named { LAMBDAS(2) }
namespace named { extern "C++" { LAMBDAS(3) } }
namespace { LAMBDAS(4) }
namespace { LAMBDAS(5) }
namespace outer::inner { LAMBDAS(6) }
namespace outer { namespace inner { LAMBDAS(7) } }
inline namespace v1 { LAMBDAS(8) }
inline namespace v1 { LAMBDAS(9) }
LAMBDAS(10)
extern "C++" { LAMBDAS(11) }

template <class Lambda> __global__ void apply(Lambda lambda, int* out) { *out = lambda(1); }

static int *out, failures;

template <class Lambda> int on_device(Lambda lambda) {
  apply<<<1, 1>>>(lambda, out);
  return WAIT() ? -1 : *out;
}

static void expect(int expected, std::initializer_list<int> results) {
  for (const int& result : results) {
    if (result != expected) failures++, printf("block %d, kind %td: %d\n", expected, &result - results.begin(), result);
  }
}

#define CHECK_BLOCK(scope, N)                                                                                   \
  expect(N, {scope::plain##N(one), scope::generic##N(+one), scope::nested##N(one), scope::called##N,            \
             scope::erased##N(), scope::defaulted##N(), scope::Holder##N::value, on_device(scope::plain##N),    \
             on_device(scope::generic##N), on_device(scope::nested##N)})

int main() {
  if (ALLOCATE(&out, sizeof *out)) return 1;
  CHECK_BLOCK(named, 1), CHECK_BLOCK(named, 2), CHECK_BLOCK(named, 3), CHECK_BLOCK(, 4), CHECK_BLOCK(, 5);
  CHECK_BLOCK(outer::inner, 6), CHECK_BLOCK(outer::inner, 7), CHECK_BLOCK(v1, 8), CHECK_BLOCK(v1, 9);
  CHECK_BLOCK(, 10), CHECK_BLOCK(, 11);
  return failures ? 1 : !puts("PASSED");
}
