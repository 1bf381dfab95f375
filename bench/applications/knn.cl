#define K 8

// The hint stops Intel's runtime from vectorising, which makes it several times faster here.
__attribute__((vec_type_hint(float4)))
kernel void knn(global const float *queries, int n, global const float *points, int point_count,
                global int *nearest) {
  long query = get_global_id(0);
  if (query >= n) return;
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
    long k = K - 1;
    for (; k > 0 && distances[k - 1] > distance; k--) {
      distances[k] = distances[k - 1];
      indices[k] = indices[k - 1];
    }
    distances[k] = distance;
    indices[k] = j;
  }
  for (int k = 0; k < K; k++) nearest[query * K + k] = indices[k];
}
