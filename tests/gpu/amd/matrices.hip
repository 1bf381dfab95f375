// Prints a digest of a product by the matrix builtin of the card that it is built for. tests/gpu/amd/check looks for the
// instruction in that card's code.

#include <hip/hip_runtime.h>

#include <cstdio>

template <class T, int Length>
using Vector = T __attribute__((ext_vector_type(Length)));

template <int Length>
__device__ Vector<_Float16, Length> factor(int step) {
  Vector<_Float16, Length> halves;
  for (int index = 0; index < Length; index++) halves[index] = int(threadIdx.x % 16 * step + index) % 7 - 3;
  return halves;
}

extern "C" __global__ void product(float *out) {
#if defined(__gfx90a__) || defined(__gfx942__)
  auto sums = __builtin_amdgcn_mfma_f32_16x16x16f16(factor<4>(2), factor<4>(3), Vector<float, 4>(threadIdx.x), 0, 0, 0);
#elif defined(__gfx1100__)
  auto sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(factor<16>(2), factor<16>(3), Vector<float, 8>(threadIdx.x));
#elif defined(__gfx1201__)
  auto sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(factor<8>(2), factor<8>(3), Vector<float, 8>(threadIdx.x));
#else
  Vector<float, 4> sums = 0;
#endif
  for (unsigned index = 0; index < sizeof sums / sizeof(float); index++) out[threadIdx.x * 8 + index] = sums[index];
}

int main() {
  float *out;
  if (hipMallocManaged(&out, 64 * 8 * sizeof *out) || hipMemset(out, 0, 64 * 8 * sizeof *out)) return 1;
  product<<<1, 64>>>(out);
  if (hipDeviceSynchronize()) return 1;
  unsigned digest = 0;
  for (int index = 0; index < 64 * 8; index++) digest = digest * 31 + int(out[index]);
  std::printf("%08x\n", digest);
}
