/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++17
 * TEST: %t ENVIRONMENT ROSEHIP_COMPILER_KEEP_CALLS=1
 * TEST_NAMED: %t calls_wide ENVIRONMENT ROSEHIP_COMPILER_KEEP_CALLS=1 ROSEHIP_COMPILER_LANES=64
 * TEST_NAMED: %t calls_sse ENVIRONMENT ROSEHIP_COMPILER_KEEP_CALLS=1 ROSEHIP_COMPILER_PROCESSOR=x86-64-v2 ARCHITECTURE x86_64
 * TEST_NAMED: %t calls_avx512 ENVIRONMENT ROSEHIP_COMPILER_KEEP_CALLS=1 ROSEHIP_COMPILER_AS_AVX512=1
 * HIT_END
 */
// A function that is not inlined runs for a gang at once, and for its active lanes alone.
#include "compare.h"

#define BOTH __host__ __device__
#define FOUR(...) __VA_ARGS__ __VA_ARGS__ __VA_ARGS__ __VA_ARGS__
#define SIXTY_FOUR(...) FOUR(FOUR(FOUR(__VA_ARGS__)))

struct Outcome {
  double sum;
  short steps;
  bool is_odd;
};

// It never ends for a `start` of zero, which only inactive lanes have.
BOTH __attribute__((noinline)) Outcome descend(unsigned start, bool halves, const int* table, int* calls) {
  short steps = 0;
  int seen[4] = {};
  for (; start != 1; steps++) {
    seen[steps & 3] += table[start & 63];
    start = start % 2 ? 3 * start + 1 : start / 2;
  }
  FOUR(seen[start++ & 3] ^= steps * 7 + seen[steps & 3];)
  ++*calls;
  return {(seen[0] + seen[1] + seen[2] + seen[3]) * (halves ? 0.5 : 1.0), steps, bool(steps & 1)};
}

struct ManyCalls {
  using In = int;
  using Out = int;
  using Word = int;
  BOTH void operator()(int i, const int* in, int* out) const {
    int calls = 0, total = 0, turn = 0;
    FOUR(FOUR(if (unsigned start = in[i + turn++] % 9) {
      Outcome found = descend(start, turn % 3 ? i % 2 : true, in, turn % 5 ? &calls : out + 2 * i);
      total += int(2 * found.sum) + found.steps + found.is_odd;
    }))
    out[2 * i + 1] = total * 100 + calls;
  }
};

// Every step is exact.
BOTH float fold(float x, double limit) {
  FOUR(FOUR(x = x > float(limit) ? x - float(limit) : x + x + 1;))
  return x;
}

struct ManyFormulas {
  using In = float;
  using Out = float;
  using Word = float;
  BOTH void operator()(int i, const float* in, float* out) const {
    float x = in[i];
    SIXTY_FOUR(x = fold(x + in[i + 1], in[5] + 50);)
    out[i] = fold(x, 70) + fold(in[3], in[4]) + (i % 3 ? fold(in[6], in[7] + 1) : 0);
  }
};

int main() {
  for (dim3 block : {dim3(128), dim3(10, 7)}) {
    compare("many calls", ManyCalls(), block);
    compare("many formulas", ManyFormulas(), block);
  }
  return passed();
}
