// Makes noisy points along a line with hipRAND, and finds its slope with hipBLAS.
#include <hipblas/hipblas.h>
#include <hiprand/hiprand.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

static void check(int status, const char* what) {
  if (status == 0) return;
  std::fprintf(stderr, "%s failed with status %d\n", what, status);
  std::exit(1);
}

int main() {
  const int n = 1 << 16;
  const float slope = 3;
  float *x, *y;
  check(hipMalloc(&x, n * sizeof(float)), "allocating x");
  check(hipMalloc(&y, n * sizeof(float)), "allocating y");

  hiprandGenerator_t generator;
  check(hiprandCreateGenerator(&generator, HIPRAND_RNG_PSEUDO_PHILOX4_32_10), "making a generator");
  check(hiprandGenerateUniform(generator, x, n), "drawing x");
  check(hiprandGenerateNormal(generator, y, n, 0.0f, 0.1f), "drawing noise");

  hipblasHandle_t blas;
  float xy, xx;
  check(hipblasCreate(&blas), "making a handle");
  check(hipblasSaxpy(blas, n, &slope, x, 1, y, 1), "adding the line");
  check(hipblasSdot(blas, n, x, 1, y, 1, &xy), "summing x times y");
  check(hipblasSdot(blas, n, x, 1, x, 1, &xx), "summing x squared");
  std::printf("the slope is %.2f: %s\n", xy / xx, std::fabs(xy / xx - slope) < 0.01f ? "PASSED" : "FAILED");

  check(hipblasDestroy(blas), "destroying the handle");
  check(hiprandDestroyGenerator(generator), "destroying the generator");
  check(hipFree(x), "freeing x");
  check(hipFree(y), "freeing y");
}
