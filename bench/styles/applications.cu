// Kernels in the manner of well-known applications.
#include "style.h"

constexpr int N = 1 << 17;

#define EACH_THREAD(name, count, Out, ...)                                                        \
  BOTH void name##_at(int i, int n, const float *in, const int *index, Out *out) { __VA_ARGS__; } \
  KERNELS(__global__ void name(int n, const float *in, const int *index, Out *out) {              \
    if (GLOBAL_X < n) name##_at(GLOBAL_X, n, in, index, out);                                     \
  })                                                                                              \
  STYLE(name) {                                                                                   \
    int n = given(count), *index = uniform<int>(8 * N, 0, n);                                     \
    float *in = uniform(20 * N);                                                                  \
    Out *out = zeros<Out>(20 * N);                                                                \
    LAUNCH(name<<<blocks(n), 256>>>(n, in, index, out));                                          \
    PLAIN(int m = n; EACH(i, m) name##_at(i, m, in, index, out));                                 \
    return checksum(out, 20 * N);                                                                 \
  }

EACH_THREAD(channel_by_remainder_of_three, 3 * N, float, out[i] = (in[i] - in[i % 3]) * in[3 + i % 3])
EACH_THREAD(three_floats_to_a_point, N, float, EACH(k, 3) out[3 * i + k] = in[3 * i + k] * 2 + in[k])
EACH_THREAD(complex_product, N, float, out[2 * i] = in[2 * i] * in[2 * (n + i)] - in[2 * i + 1] * in[2 * (n + i) + 1];
            out[2 * i + 1] = in[2 * i] * in[2 * (n + i) + 1] + in[2 * i + 1] * in[2 * (n + i)])
EACH_THREAD(reversal, N, float, out[i] = in[n - 1 - i])
EACH_THREAD(every_other_element, N, float, if (i % 2 == 0) out[i] = in[i - 0] + in[i + 1])
EACH_THREAD(periodic_neighbours, N, float, out[i] = in[(i + 1) % n] + in[(i + n - 1) % n])
EACH_THREAD(scatter_by_index, N, float, out[index[i]] = 1)
EACH_THREAD(lattice_streaming, N / 4, float, EACH(k, 9) out[k * n + (i + k * 37) % n] = in[k * n + i])
EACH_THREAD(cell_with_nineteen_fields, N / 4, float, float sum = 0; EACH(k, 19) sum += in[19 * i + k];
            EACH(k, 19) out[19 * i + k] = in[19 * i + k] - sum / 19)
EACH_THREAD(small_matrix_product, N / 8, float, EACH(r, 3) EACH(c, 3) {
  float sum = 0;
  EACH(k, 3) sum += in[9 * i + 3 * r + k] * in[9 * (n + i) + 3 * k + c];
  out[9 * i + 3 * r + c] = sum;
})
EACH_THREAD(butterfly_of_a_transform, N, float, int half = n / 32768, at = i / half * 2 * half + i % half;
            out[at] = in[at] + in[at + half], out[at + half] = in[at] - in[at + half])
EACH_THREAD(image_to_columns, N, float, int side = n / 1024, x = i % side, y = i / side; EACH(dy, 3) EACH(dx, 3)
            out[(dy * 3 + dx) * n + i] = x + dx > 0 && x + dx <= side && y + dy > 0 ? in[(y + dy - 1) * side + x + dx - 1] : 0)
EACH_THREAD(frontier_of_a_search, N, u8, if (in[i] < 0.02f) EACH(k, 6) out[index[6 * i + k]] = 1)
EACH_THREAD(triangular_loop, 2048, float, float sum = 0; for (int k = 0; k <= i; k++) sum += in[k] * in[i - k]; out[i] = sum)
EACH_THREAD(tridiagonal_solve, 1024, float, float c[64], d[64]; int m = n / 16; c[0] = d[0] = 0.1f;
            for (int k = 1; k < m; k++) { float w = 1 / (4 - c[k - 1]); c[k] = w, d[k] = (in[i * m + k] - d[k - 1]) * w; }
            for (int k = m - 2; k >= 0; k--) out[i * m + k] = d[k] -= c[k] * d[k + 1])
EACH_THREAD(edit_distance, 1024, int, int row[33], m = n / 32; EACH(k, m + 1) row[k] = k; EACH(a, m) {
  int corner = row[0]++;
  EACH(b, m) { int next = min(min(row[b], row[b + 1]) + 1, corner + (index[i * m + a] % 4 != index[b] % 4)); corner = row[b + 1], row[b + 1] = next; }
} out[i] = row[m])
EACH_THREAD(walk_down_a_tree, N / 4, int, int node = 0; while (node < 2000) node = 2 * node + 1 + (in[i + node % 8] < in[node]); out[i] = node)
EACH_THREAD(bits_from_flags, N / 8, u32, u32 word = 0; EACH(k, 32) word |= u32(in[32 * i + k] > 0.5f) << k; out[i] = word)
EACH_THREAD(unpack_nibbles, N, float, out[i] = ((index[i / 8] >> 4 * (i % 8) & 15) - 8) * in[i / 32])
EACH_THREAD(random_walk_in_64_bits, N / 16, float, u64 state = i; float sum = 0;
            EACH(k, 50) state = state * 6364136223846793005ull + 1, sum += (state >> 40) * 0x1p-24f; out[i] = sum)
EACH_THREAD(product_of_128_bits, N, u64, out[i] = (unsigned __int128)(index[i] * 0x9e3779b97f4a7c15ull) * (i * 0x2545f4914f6cdd1dull) >> 64)
EACH_THREAD(samples_of_16_bits, 4 * N, short, const short *from = (const short *)index; out[i] = (from[i] + from[i + 2]) >> 1)
EACH_THREAD(copy_of_a_large_struct, N / 32, float, struct Big { float values[100]; }; ((Big *)out)[i] = ((const Big *)in)[i])
EACH_THREAD(one_thread_does_it_all, 256, float, if (i == 0) EACH(k, 512 * n) out[k] = 2 * in[k])
EACH_THREAD(only_the_border, N, float, if (i % 512 == 0 || i < 512) out[i] = in[i + 1])

KERNELS(__global__ void scale_halves(const __half2 *in, __half2 *out, __half2 k) { out[GLOBAL_X] = in[GLOBAL_X] * k + k; })
STYLE(pairs_of_halves) {
  int n = given(N);
  _Float16 *in = uniform<_Float16>(n), *out = zeros<_Float16>(n);
  LAUNCH(scale_halves<<<blocks(n / 2), 256>>>((__half2 *)in, (__half2 *)out, __float2half2_rn(0.5f)));
  PLAIN(EACH(i, n) out[i] = float(in[i]) * 0.5f + 0.5f);
  return checksum(out, n);
}

KERNELS(__global__ void cheapest_path(const int *wall, int *out, int width, int rows) {
  __shared__ int costs[2][258];
  int t = threadIdx.x + 1;
  costs[0][t] = 0;
  if (t == 1) costs[0][0] = costs[1][0] = costs[0][257] = costs[1][257] = 1 << 20;
  EACH(row, rows) {
    __syncthreads();
    const int *above = costs[row & 1];
    costs[~row & 1][t] = min(min(above[t - 1], above[t]), above[t + 1]) + wall[row * width + GLOBAL_X];
  }
  out[GLOBAL_X] = costs[rows & 1][t];
})
STYLE(two_buffers_in_shared_memory) {
  int width = given(2048), rows = given(64), *wall = uniform<int>(N, 0, 10), *out = zeros<int>(width);
  LAUNCH(cheapest_path<<<blocks(width), 256>>>(wall, out, width, rows));
  PLAIN(EACH(b, width / 256) {
    int costs[2][258] = {};
    costs[0][0] = costs[1][0] = costs[0][257] = costs[1][257] = 1 << 20;
    EACH(row, rows) EACH(t, 256) {
      const int *above = costs[row & 1] + t;
      costs[~row & 1][t + 1] = min(min(above[0], above[1]), above[2]) + wall[row * width + b * 256 + t];
    }
    EACH(t, 256) out[b * 256 + t] = costs[rows & 1][t + 1];
  });
  return checksum(out, width);
}

KERNELS(__global__ void blur_with_halo(const float *in, float *out, int side) {
  __shared__ float tile[18][18];
  for (int at = threadIdx.y * 16 + threadIdx.x; at < 18 * 18; at += 256)
    tile[at / 18][at % 18] = in[(blockIdx.y * 16 + at / 18) * (side + 2) + blockIdx.x * 16 + at % 18];
  __syncthreads();
  float sum = 0;
  EACH(dy, 3) EACH(dx, 3) sum += tile[threadIdx.y + dy][threadIdx.x + dx];
  out[GLOBAL_Y * side + GLOBAL_X] = sum;
})
STYLE(tile_loaded_with_its_halo) {
  int side = given(384);
  float *in = uniform(2 * N), *out = zeros<float>(side * side);
  LAUNCH(blur_with_halo<<<dim3(side / 16, side / 16), dim3(16, 16)>>>(in, out, side));
  PLAIN(EACH(y, side) EACH(x, side) { float sum = 0; EACH(dy, 3) EACH(dx, 3) sum += in[(y + dy) * (side + 2) + x + dx]; out[y * side + x] = sum; });
  return checksum(out, side * side);
}

KERNELS(__global__ void compact(const float *in, float *out) {
  bool keeps = in[GLOBAL_X] > 0.5f;
  u32 kept = __ballot_sync(~0u, keeps);
  if (keeps) out[GLOBAL_X / 32 * 32 + __popc(kept & ((1u << threadIdx.x % 32) - 1))] = in[GLOBAL_X];
})
STYLE(compaction_by_ballot) {
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n);
  LAUNCH(compact<<<blocks(n), 256>>>(in, out));
  PLAIN(EACH(w, n / 32) { int kept = 0; EACH(k, 32) if (in[w * 32 + k] > 0.5f) out[w * 32 + kept++] = in[w * 32 + k]; });
  return checksum(out, n);
}

KERNELS(__global__ void add_rows(const float *in, float *out, int width) {
  for (int x = threadIdx.x; x < width; x += blockDim.x) out[blockIdx.x * width + x] = in[blockIdx.x * width + x] + in[x];
})
#define ROWS_BY_BLOCKS(name, threads, row_width)                                                    \
  STYLE(name) {                                                                                     \
    int width = given(row_width), rows = N / width;                                                 \
    float *in = uniform(N), *out = zeros<float>(N);                                                 \
    LAUNCH(add_rows<<<rows, threads>>>(in, out, width));                                            \
    PLAIN(EACH(row, rows) EACH(x, width) out[row * width + x] = in[row * width + x] + in[x]);       \
    return checksum(out, N);                                                                        \
  }
ROWS_BY_BLOCKS(block_of_1024_for_rows_of_50, 1024, 50)
ROWS_BY_BLOCKS(block_of_100_threads, 100, 100)
