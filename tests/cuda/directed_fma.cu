// A float's fused multiply-add in each direction, above all where the addend dominates, against the host's.
#include <cfenv>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <random>

struct Case {
  float a, b, c, down, up, inward;
};

__global__ void fuse(Case* cases) {
  Case& own = cases[blockIdx.x * blockDim.x + threadIdx.x];
  own.down = __fmaf_rd(own.a, own.b, own.c);
  own.up = __fmaf_ru(own.a, own.b, own.c);
  own.inward = __fmaf_rz(own.a, own.b, own.c);
}

int main() {
  const int count = 1 << 17;
  Case* cases;
  cudaMallocManaged(&cases, count * sizeof *cases);
  std::mt19937 random;
  // Short mantissas give exact results and ties.
  auto real = [&](int exponent) { return ldexpf(int(random()) >> random() % 32, exponent - 31); };
  for (int i = 0; i < count; i++) {
    const int c = int(random() % 256) - 128, a = c / 2 - random() % (i % 4 ? 16 : 100);
    cases[i] = {real(a), real(a), real(c)};
  }
  fuse<<<count / 128, 128>>>(cases);
  int wrong = cudaDeviceSynchronize();
  float (*volatile reference)(float, float, float) = fmaf;
  for (auto [mode, result] : {std::pair{FE_DOWNWARD, &Case::down}, {FE_UPWARD, &Case::up}, {FE_TOWARDZERO, &Case::inward}}) {
    fesetround(mode);
    for (int i = 0; i < count; i++) {
      const float expected = reference(cases[i].a, cases[i].b, cases[i].c);
      wrong += memcmp(&expected, &(cases[i].*result), sizeof expected) != 0;
    }
  }
  puts(wrong ? "FAILED" : "PASSED");
  return wrong != 0;
}
