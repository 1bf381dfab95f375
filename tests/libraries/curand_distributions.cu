// flags: -lcurand
// Each distribution gives cuRAND's own numbers, and calls of different kinds carry on from each other as there.
#include <curand_kernel.h>

#include "common.h"

template <class State> __global__ void draw(double* out) {
  State s;
  curand_init(5, 1234567, 89, &s);
  skipahead_sequence(3, &s);
  *out++ = curand_normal(&s), *out++ = curand_uniform_double(&s), *out++ = curand_normal(&s), *out++ = curand_normal_double(&s);
  *out++ = curand_log_normal(&s, 0.5f, 0.25f), *out++ = curand_normal2(&s).y, *out++ = curand_poisson(&s, 7.5), *out++ = curand(&s) % 1000;
}

__global__ void fours(double* out) {
  curandStatePhilox4_32_10_t s;
  curand_init(5, 6, 7, &s);
  *out++ = curand4(&s).z % 1000, *out++ = curand_uniform4(&s).w, *out++ = curand_normal4(&s).z, *out++ = curand_uniform2_double(&s).y;
}

__global__ void quasi(unsigned long long* vectors, double* out) {
  curandStateSobol64 s;
  curand_init(vectors, 1000, &s);
  *out++ = curand_uniform_double(&s), *out++ = curand_normal(&s), *out++ = curand_normal_double(&s), *out++ = curand(&s) >> 50;
}

__global__ void counts(unsigned* out, double lambda, curandDiscreteDistribution_t table) {
  curandState s;
  curand_init(1, threadIdx.x, 0, &s);
  for (int i = 0; i < 1000; i++) out[i * 64 + threadIdx.x] = table ? curand_discrete(&s, table) : curand_poisson(&s, lambda);
}

bool is_poisson(const unsigned* values, double lambda) {
  double sum = (done(), 0), squares = 0, count = 64000;
  for (int i = 0; i < count; i++) sum += values[i] - lambda, squares += (values[i] - lambda) * (values[i] - lambda);
  return fabs(sum / count) < 5 * sqrt(lambda / count) && fabs(squares / count / lambda - 1) < 0.05;
}

int main() {
  const int n = 600000;
  float* singles = zeros<float>(n);
  double* doubles = zeros<double>(n);
  unsigned* whole = zeros<unsigned>(n);
  curandGenerator_t g;
  for (auto type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_QUASI_SOBOL32,
                    CURAND_RNG_QUASI_SOBOL64}) {
    CK(curandCreateGenerator(&g, type));
    CK(type < CURAND_RNG_QUASI_DEFAULT ? curandSetPseudoRandomGeneratorSeed(g, 11) : curandSetQuasiRandomGeneratorDimensions(g, 2));
    CK(curandSetGeneratorOffset(g, 1000006));
    printf("generator %d\n", type);
    for (int count : {6, n}) {
      CK(curandGenerateUniformDouble(g, doubles, count));
      show("  uniform", doubles + count - 4, 4, 6);
      CK(curandGenerateNormal(g, singles, count, 1, 2));
      show("  normal", singles + count - 4, 4, 2);
      CK(curandGenerateLogNormalDouble(g, doubles, count, 0.5, 0.25));
      show("  log-normal", doubles + count - 4, 4, 5);
    }
    CK(curandDestroyGenerator(g));
  }
  float on_host[4];
  CK(curandCreateGeneratorHost(&g, CURAND_RNG_PSEUDO_DEFAULT));
  CK(curandGenerateUniform(g, on_host, 4));
  show("on the host", on_host, 4, 6);

  draw<curandState><<<1, 1>>>(doubles), show("XORWOW", doubles, 8);
  draw<curandStateMRG32k3a><<<1, 1>>>(doubles), show("MRG32k3a", doubles, 8);
  draw<curandStatePhilox4_32_10_t><<<1, 1>>>(doubles), show("Philox", doubles, 8);
  fours<<<1, 1>>>(doubles), show("Philox in fours", doubles, 4);
  curandDirectionVectors64_t* vectors;
  unsigned long long* last = zeros<unsigned long long>(64);
  CK(curandGetDirectionVectors64(&vectors, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
  CK(cudaMemcpy(last, vectors[19999], sizeof *vectors, cudaMemcpyHostToDevice));
  quasi<<<1, 1>>>(last, doubles), show("Sobol", doubles, 4);

  CK(curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT));
  for (double lambda : {0.5, 30.0, 700.0, 90000.0}) {
    curandDiscreteDistribution_t table;
    CK(curandCreatePoissonDistribution(lambda, &table));
    CK(curandGeneratePoisson(g, whole, 64000, lambda));
    bool fits = is_poisson(whole, lambda);
    for (auto each : {table, curandDiscreteDistribution_t()}) counts<<<1, 64>>>(whole, lambda, each), fits &= is_poisson(whole, lambda);
    printf("Poisson draws of mean %g fit: %d\n", lambda, fits);
    CK(curandDestroyDistribution(table));
  }
  puts("PASSED");
}
