// Sums and scans: a thread, a warp or a block for each row, and atomics.
#include "style.h"

constexpr int N = 1 << 18;

KERNELS(namespace groups = cooperative_groups;
        __device__ float warp_sum(float value) {
          for (int reach = 16; reach; reach /= 2) value += __shfl_xor_sync(~0u, value, reach);
          return value;
        }
        __device__ float share(const float *in, int row, int width, int first, int step) {
          float sum = 0;
          for (int k = first; k < width; k += step) sum += in[row * width + k];
          return sum;
        }
        __global__ void by_thread(const float *in, float *out, int width) { out[GLOBAL_X] = share(in, GLOBAL_X, width, 0, 1); }
        __global__ void by_warp(const float *in, float *out, int width) {
          float sum = warp_sum(share(in, GLOBAL_X / 32, width, threadIdx.x % 32, 32));
          if (threadIdx.x % 32 == 0) out[GLOBAL_X / 32] = sum;
        }
        __global__ void by_tile(const float *in, float *out, int width) {
          auto tile = groups::tiled_partition<8>(groups::this_thread_block());
          float sum = share(in, GLOBAL_X / 8, width, tile.thread_rank(), 8);
          for (int reach = 4; reach; reach /= 2) sum += tile.shfl_down(sum, reach);
          if (tile.thread_rank() == 0) out[GLOBAL_X / 8] = sum;
        }
        __global__ void by_tree(const float *in, float *out, int width) {
          extern __shared__ float sums[];
          sums[threadIdx.x] = share(in, blockIdx.x, width, threadIdx.x, blockDim.x);
          __syncthreads();
          for (int reach = blockDim.x / 2; reach; reach /= 2) {
            if (threadIdx.x < reach) sums[threadIdx.x] += sums[threadIdx.x + reach];
            __syncthreads();
          }
          if (threadIdx.x == 0) out[blockIdx.x] = sums[0];
        }
        __global__ void by_interleaved_tree(const float *in, float *out, int width) {
          extern __shared__ float sums[];
          sums[threadIdx.x] = share(in, blockIdx.x, width, threadIdx.x, blockDim.x);
          __syncthreads();
          for (int reach = 1; reach < blockDim.x; reach *= 2) {
            if (threadIdx.x % (2 * reach) == 0) sums[threadIdx.x] += sums[threadIdx.x + reach];
            __syncthreads();
          }
          if (threadIdx.x == 0) out[blockIdx.x] = sums[0];
        }
        __global__ void by_first_thread(const float *in, float *out, int width) {
          extern __shared__ float sums[];
          sums[threadIdx.x] = share(in, blockIdx.x, width, threadIdx.x, blockDim.x);
          __syncthreads();
          if (threadIdx.x == 0) out[blockIdx.x] = share(sums, 0, blockDim.x, 0, 1);
        }
        __global__ void by_shared_atomic(const float *in, float *out, int width) {
          __shared__ float sum;
          if (threadIdx.x == 0) sum = 0;
          __syncthreads();
          atomicAdd(&sum, share(in, blockIdx.x, width, threadIdx.x, blockDim.x));
          __syncthreads();
          if (threadIdx.x == 0) out[blockIdx.x] = sum;
        })
#define ROW_SUMS(name, kernel, threads_a_row, row_width)                                \
  STYLE(name) {                                                                         \
    int width = given(row_width), rows = N / width / 256 * 256;                         \
    float *in = uniform(N), *out = zeros<float>(rows);                                  \
    LAUNCH(kernel<<<blocks(rows * threads_a_row), 256, 1024>>>(in, out, width));        \
    PLAIN(EACH(row, rows) { float sum = 0; EACH(k, width) sum += in[row * width + k]; out[row] = sum; }); \
    return checksum(out, rows);                                                         \
  }
ROW_SUMS(thread_for_each_row, by_thread, 1, 1024)
ROW_SUMS(thread_for_each_short_row, by_thread, 1, 5)
ROW_SUMS(warp_for_each_row, by_warp, 32, 500)
ROW_SUMS(warp_for_each_short_row, by_warp, 32, 8)
ROW_SUMS(tile_for_each_row, by_tile, 8, 24)
ROW_SUMS(block_for_each_row, by_tree, 256, 1000)
ROW_SUMS(block_for_each_short_row, by_tree, 256, 8)
ROW_SUMS(tree_by_remainders, by_interleaved_tree, 256, 256)
ROW_SUMS(first_thread_sums_for_block, by_first_thread, 256, 256)
ROW_SUMS(block_sums_by_shared_atomic, by_shared_atomic, 256, 256)

#define OWN_ROW(name, row_width, ...)                                                     \
  BOTH void name##_row(const float *in, float *out, int width) { __VA_ARGS__; }           \
  KERNELS(__global__ void name(const float *in, float *out, int width) {                  \
    name##_row(in + GLOBAL_X * width, out + GLOBAL_X * width, width);                     \
  })                                                                                      \
  STYLE(name) {                                                                           \
    int width = given(row_width), rows = N / width / 64 * 64;                             \
    float *in = uniform(N), *out = zeros<float>(N);                                       \
    LAUNCH(name<<<rows / 64, 64>>>(in, out, width));                                      \
    PLAIN(EACH(row, rows) name##_row(in + row * width, out + row * width, width));        \
    return checksum(out, N);                                                              \
  }
OWN_ROW(thread_scales_its_row, 512, EACH(k, width) out[k] = 3 * in[k])
OWN_ROW(thread_scans_its_row, 512, float sum = 0; EACH(k, width) out[k] = sum += in[k])
OWN_ROW(thread_finds_its_rows_largest, 100, int best = 0; EACH(k, width) if (in[k] > in[best]) best = k; *out = best)
OWN_ROW(thread_takes_its_rows_softmax, 200, float sum = 0; EACH(k, width) sum += out[k] = expf(in[k]); EACH(k, width) out[k] /= sum)
OWN_ROW(thread_normalises_its_row, 768, float sum = 0, squares = 0; EACH(k, width) sum += in[k];
        EACH(k, width) squares += (in[k] - sum / width) * (in[k] - sum / width);
        float scale = 1 / sqrtf(squares / width); EACH(k, width) out[k] = (in[k] - sum / width) * scale)

KERNELS(__global__ void sum_into_memory(const float *a, const float *x, float *y, int side) {
  y[GLOBAL_X] = 0;
  EACH(k, side) y[GLOBAL_X] += a[GLOBAL_X * side + k] * x[k];
})
STYLE(row_product_summed_in_memory) {
  int side = given(512);
  float *a = uniform(N), *x = uniform(side), *y = zeros<float>(side);
  LAUNCH(sum_into_memory<<<2, 256>>>(a, x, y, side));
  PLAIN(EACH(i, side) { y[i] = 0; EACH(k, side) y[i] += a[i * side + k] * x[k]; });
  return checksum(y, side);
}

KERNELS(__global__ void sum_columns(const float *in, float *out, int side) {
  float sum = 0;
  EACH(row, side) sum += in[row * side + GLOBAL_X];
  out[GLOBAL_X] = sum;
})
STYLE(thread_for_each_column) {
  int side = given(512);
  float *in = uniform(N), *out = zeros<float>(side);
  LAUNCH(sum_columns<<<2, 256>>>(in, out, side));
  PLAIN(memset(out, 0, side * sizeof *out); EACH(row, side) EACH(x, side) out[x] += in[row * side + x]);
  return checksum(out, side);
}

KERNELS(__global__ void scan(const int *in, int *out) {
  __shared__ int sums[256];
  sums[threadIdx.x] = in[GLOBAL_X];
  for (int reach = 1; reach < 256; reach *= 2) {
    __syncthreads();
    int before = threadIdx.x >= reach ? sums[threadIdx.x - reach] : 0;
    __syncthreads();
    sums[threadIdx.x] += before;
  }
  out[GLOBAL_X] = sums[threadIdx.x];
})
STYLE(scan_in_shared_memory) {
  int n = given(N), *in = uniform<int>(n, 0, 9), *out = zeros<int>(n);
  LAUNCH(scan<<<blocks(n), 256>>>(in, out));
  PLAIN(EACH(b, n / 256) { int sum = 0; EACH(k, 256) out[b * 256 + k] = sum += in[b * 256 + k]; });
  return checksum(out, n);
}

#define ATOMICS(name, Total, count, atomically, plainly)                                   \
  KERNELS(__global__ void name(const int *keys, const float *in, Total *totals) { int i = GLOBAL_X; atomically; }) \
  STYLE(name) {                                                                            \
    int n = given(N), *keys = uniform<int>(n, 0, count);                                   \
    float *in = uniform(n);                                                                \
    Total *totals = zeros<Total>(count + n);                                               \
    LAUNCH(memset(totals, 0, count * sizeof(Total)); name<<<blocks(n), 256>>>(keys, in, totals)); \
    PLAIN(memset(totals, 0, count * sizeof(Total)); EACH(i, n) { plainly; });              \
    return checksum(totals, count);                                                        \
  }
KERNELS(__device__ void raise(float *largest, float value) {
  int seen = *(int *)largest, expected;
  do seen = atomicCAS((int *)largest, expected = seen, __float_as_int(fmaxf(value, __int_as_float(seen))));
  while (seen != expected);
})
ATOMICS(float_sum_by_atomics, float, 1, atomicAdd(totals, in[i]), *totals += in[i])
ATOMICS(histogram_by_global_atomics, int, 256, atomicAdd(totals + keys[i], 1), totals[keys[i]]++)
ATOMICS(scatter_add_floats, float, 4096, atomicAdd(totals + keys[i], in[i]), totals[keys[i]] += in[i])
ATOMICS(weighted_histogram, float, 64, atomicAdd(totals + keys[i], in[i]), totals[keys[i]] += in[i])
ATOMICS(column_sums_by_atomics, double, 768, atomicAdd(totals + i % 768, double(in[i])), totals[i % 768] += in[i])
ATOMICS(several_counters, int, 5, atomicAdd(totals, keys[i]); atomicMax(totals + 1, i); atomicMin(totals + 2, -i); atomicOr(totals + 3, i);
        atomicInc((u32 *)totals + 4, 999),
        totals[0] += keys[i]; totals[1] = max(totals[1], i); totals[2] = min(totals[2], -i); totals[3] |= i;
        totals[4] = totals[4] >= 999 ? 0 : totals[4] + 1)
ATOMICS(largest_by_compare_and_swap, float, 1, raise(totals, in[i]), *totals = fmaxf(*totals, in[i]))
ATOMICS(smallest_by_key, int, 1024, atomicMin(totals + keys[i], -i), totals[keys[i]] = min(totals[keys[i]], -i))
ATOMICS(append_to_list, int, 1, if (in[i] > 0.5f) totals[1 + atomicAdd(totals, 1)] = i, if (in[i] > 0.5f) totals[1 + (*totals)++] = i)

BOTH int nearest(const float *point, const float *centres, int count, int features) {
  int best = 0;
  float least = INFINITY;
  EACH(centre, count) {
    float distance = 0;
    EACH(k, features) distance += (point[k] - centres[centre * features + k]) * (point[k] - centres[centre * features + k]);
    if (distance < least) least = distance, best = centre;
  }
  return best;
}
KERNELS(__global__ void assign(const float *points, const float *centres, int *out, int count, int features) {
  out[GLOBAL_X] = nearest(points + GLOBAL_X * features, centres, count, features);
})
STYLE(nearest_centre) {
  int n = given(8192), count = given(16), features = given(12), *out = zeros<int>(n);
  float *points = uniform(n * features), *centres = uniform(count * features);
  LAUNCH(assign<<<blocks(n), 256>>>(points, centres, out, count, features));
  PLAIN(EACH(i, n) out[i] = nearest(points + i * features, centres, count, features));
  return checksum(out, n);
}

KERNELS(__global__ void embed(const int *tokens, const float *table, float *out, int width) {
  out[GLOBAL_X] = table[tokens[GLOBAL_X / width] * width + GLOBAL_X % width];
})
STYLE(embedding_lookup) {
  int width = given(128), rows = N / width, *tokens = uniform<int>(rows, 0, 1000);
  float *table = uniform(1000 * width), *out = zeros<float>(N);
  LAUNCH(embed<<<blocks(N), 256>>>(tokens, table, out, width));
  PLAIN(EACH(row, rows) EACH(k, width) out[row * width + k] = table[tokens[row] * width + k]);
  return checksum(out, N);
}
