// Measures this machine's limits on all cores: bytes of memory a second, and multiply-adds a second.
#include <omp.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

typedef float Vector __attribute__((vector_size(__BIGGEST_ALIGNMENT__)));
constexpr long LANES = sizeof(Vector) / sizeof(float);

template <class Work>
double best_rate(double amount, Work work) {
  double best = 0;
  for (int run = 0; run < 20; run++) {
    double start = omp_get_wtime();
    work();
    best = std::max(best, amount / (omp_get_wtime() - start));
  }
  return best;
}

// Reading several streams at once is the most that memory gives.
double bytes_per_second() {
  const long bytes = 256 << 20, streams = 4, length = bytes / sizeof(Vector) / streams;
  Vector *data = static_cast<Vector *>(std::aligned_alloc(2 << 20, bytes));
  madvise(data, bytes, MADV_HUGEPAGE);
  std::fill(data, data + streams * length, Vector{} + 1);
  return best_rate(bytes, [&] {
#pragma omp parallel
    {
      Vector sums[streams] = {};
#pragma omp for
      for (long i = 0; i < length; i++)
        for (long stream = 0; stream < streams; stream++) sums[stream] += data[stream * length + i];
      asm volatile("" : : "m"(sums));
    }
  });
}

double operations_per_second() {
  const long steps = 4'000'000, chains = 12;
  return best_rate(double(omp_get_max_threads()) * steps * chains * LANES, [&] {
#pragma omp parallel
    {
      Vector sums[chains], factor = Vector{} + 0.5f;
      asm volatile("" : "+m"(factor));
      for (long chain = 0; chain < chains; chain++) sums[chain] = factor * float(chain);
      for (long step = 0; step < steps; step++)
#pragma GCC unroll 12
        for (Vector &sum : sums) sum = sum * factor + factor;
      asm volatile("" : : "m"(sums));
    }
  });
}

int main() { std::printf("%g %g\n", bytes_per_second(), operations_per_second()); }
