// The product of sgemm_tiled in half precision, on tensor cores: cp.async, ldmatrix and mma.sync, with two stages.
#include <cuda_fp16.h>

#include "bench.h"

typedef unsigned u32;
constexpr int STAGE = 8192;  // A stage is 64x32 of A, then 32x64 of B; both are row-major.
__device__ u32 a_at(u32 stage, int row, int chunk) { return stage + 64 * row + 16 * (chunk ^ (row / 2 % 4)); }  // chunks of 8 halves
__device__ u32 b_at(u32 stage, int row, int chunk) { return stage + 4096 + 128 * row + 16 * (chunk ^ (row % 8)); }
__device__ void copy16(u32 to, const half* from, bool valid) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(to), "l"(from), "r"(valid ? 16 : 0) : "memory");
}

__global__ void __launch_bounds__(128) mma_gemm(const half* __restrict__ a, const half* __restrict__ b, float* __restrict__ c,
                                                int M, int N, int K) {
  extern __shared__ __align__(128) unsigned char memory[];
  const u32 base = (u32)__cvta_generic_to_shared(memory);
  const int t = threadIdx.x, lane = t % 32, m0 = 64 * blockIdx.y, n0 = 64 * blockIdx.x, warp_m = t / 64 * 32, warp_n = t / 32 % 2 * 32;
  auto fetch = [&](int step) {
    u32 stage = base + step % 2 * STAGE;
    for (int i = t; i < 256 && step < K / 32; i += 128) {
      copy16(a_at(stage, i / 4, i % 4), a + min(m0 + i / 4, M - 1) * K + 32 * step + i % 4 * 8, m0 + i / 4 < M);
      copy16(b_at(stage, i / 8, i % 8), b + (32 * step + i / 8) * N + n0 + i % 8 * 8, true);
    }
    asm volatile("cp.async.commit_group;" ::: "memory");
  };
  float sum[2][4][4] = {};
  fetch(0);
  for (int step = 0; step < K / 32; step++) {
    fetch(step + 1);
    asm volatile("cp.async.wait_group 1;" ::: "memory");
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 2; k++) {
      u32 fa[2][4], fb[8], stage = base + step % 2 * STAGE;
#pragma unroll
      for (int i = 0; i < 2; i++) {
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];" : "=r"(fa[i][0]), "=r"(fa[i][1]), "=r"(fa[i][2]), "=r"(fa[i][3])
                     : "r"(a_at(stage, warp_m + 16 * i + lane % 16, 2 * k + lane / 16)) : "memory");
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];" : "=r"(fb[4 * i]), "=r"(fb[4 * i + 1]), "=r"(fb[4 * i + 2]), "=r"(fb[4 * i + 3])
                     : "r"(b_at(stage, 16 * k + lane % 16, warp_n / 8 + 2 * i + lane / 16)) : "memory");
      }
#pragma unroll
      for (int tile = 0; tile < 8; tile++) {
        int i = tile / 4, j = tile % 4;
        asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                     : "+f"(sum[i][j][0]), "+f"(sum[i][j][1]), "+f"(sum[i][j][2]), "+f"(sum[i][j][3])
                     : "r"(fa[i][0]), "r"(fa[i][1]), "r"(fa[i][2]), "r"(fa[i][3]), "r"(fb[2 * j]), "r"(fb[2 * j + 1]));
      }
    }
    __syncthreads();
  }
#pragma unroll
  for (int e = 0; e < 32; e++) {
    int i = e / 16, j = e / 4 % 4, row = m0 + warp_m + 16 * i + e / 2 % 2 * 8 + lane / 4;
    if (row < M) c[row * N + n0 + warp_n + 8 * j + lane % 4 * 2 + e % 2] = sum[i][j][e % 4];
  }
}

int main(int argc, char **argv) {
  const int n = bench::large(argc, argv) ? 4096 : 768;
  auto a = bench::random_reals(n * n, -1.0f, 1.0f), b = bench::random_reals(n * n, -1.0f, 1.0f);
  const std::vector<half> half_a(a.begin(), a.end()), half_b(b.begin(), b.end());
  half *d_a = bench::to_device(half_a), *d_b = bench::to_device(half_b);
  float *d_c = bench::device_array<float>(n * n);

  double ms = bench::best_ms([&] { mma_gemm<<<dim3(n / 64, n / 64), 128, 2 * STAGE>>>(d_a, d_b, d_c, n, n, n); });

  auto c = bench::to_host(d_c, n * n);
  for (int i : bench::sample(n * n, 4096)) {
    double want = 0;
    for (int k = 0; k < n; k++) want += double(float(half_a[i / n * n + k])) * float(half_b[k * n + i % n]);
    bench::expect_near(c[i], want, 5e-7 * n, i);
  }
  bench::report("mma_gemm", ms);
}
