// The 8 nearest neighbours of each query. A thread keeps its best so far in sorted private arrays.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 128;
constexpr int K = 8;

// Whole coordinates make the distances exact, so that every device agrees on the order.
__host__ __device__ void search(const float *queries, int query, int n, const float *points,
                                int point_count, int *nearest) {
  float x = queries[query], y = queries[n + query], z = queries[2 * n + query];
  float distances[K];
  int indices[K];
  for (int k = 0; k < K; k++) {
    distances[k] = INFINITY;
    indices[k] = -1;
  }
  for (int j = 0; j < point_count; j++) {
    float dx = points[3 * j] - x, dy = points[3 * j + 1] - y, dz = points[3 * j + 2] - z;
    float distance = dx * dx + dy * dy + dz * dz;
    if (distance >= distances[K - 1]) continue;
    int k = K - 1;
    for (; k > 0 && distances[k - 1] > distance; k--) {
      distances[k] = distances[k - 1];
      indices[k] = indices[k - 1];
    }
    distances[k] = distance;
    indices[k] = j;
  }
  for (int k = 0; k < K; k++) nearest[k] = indices[k];
}

__global__ void knn(const float *queries, int n, const float *points, int point_count, int *nearest) {
  int query = blockIdx.x * blockDim.x + threadIdx.x;
  if (query < n) search(queries, query, n, points, point_count, nearest + query * K);
}

int main(int argc, char **argv) {
  const int n = bench::large(argc, argv) ? 1'000'000 : 8000, point_count = 4000;
  auto queries = bench::random_ints<float>(3 * n, 0, 2000);
  auto points = bench::random_ints<float>(3 * point_count, 0, 2000);
  float *d_queries = bench::to_device(queries), *d_points = bench::to_device(points);
  int *d_nearest = bench::device_array<int>(n * K);

  double ms = bench::best_ms([&] {
    hipLaunchKernelGGL(knn, dim3(bench::ceil_div(n, BLOCK)), dim3(BLOCK), 0, 0, d_queries, n, d_points,
                       point_count, d_nearest);
  });

  auto nearest = bench::to_host(d_nearest, n * K);
  for (int query : bench::sample(n, 1000)) {
    int want[K];
    search(queries.data(), query, n, points.data(), point_count, want);
    for (int k = 0; k < K; k++) bench::expect_equal(nearest[query * K + k], want[k], query);
  }
  bench::report("knn", ms);
}
