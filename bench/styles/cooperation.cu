// Threads that work together: through shared memory, shuffles, votes and atomics, often with most of them idle.
#include "style.h"

constexpr int N = 1 << 18;

// A kernel over the rows of `in`, with a block for each unless it says otherwise.
#define BY_ROWS(name, row_width, grid, threads, kernel, ...)                                        \
  KERNELS(__global__ void name(const float *in, float *out, int width, int rows) { UNWRAP kernel }) \
  STYLE(name) {                                                                                     \
    int width = given(row_width), rows = N / width / 256 * 256;                                     \
    float *in = uniform(N + 1024), *out = zeros<float>(N + 1024);                                   \
    LAUNCH(name<<<grid, threads>>>(in, out, width, rows));                                          \
    PLAIN(EACH(row, rows) { const float *from = in + row * width; float *to = out + row * width; __VA_ARGS__; }); \
    return checksum(out, N);                                                                        \
  }
#define UNWRAP(...) __VA_ARGS__
#define SUM_OF_ROW float sum = 0; EACH(k, width) sum += from[k]

KERNELS(namespace groups = cooperative_groups;
        __device__ float warp_sum(float value) {
          for (int reach = 16; reach; reach /= 2) value += __shfl_xor_sync(~0u, value, reach);
          return value;
        }
        __device__ float block_sum(float value) {
          __shared__ float sums[32];
          value = warp_sum(value);
          if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = value;
          __syncthreads();
          value = warp_sum(threadIdx.x % 32 < blockDim.x / 32 ? sums[threadIdx.x % 32] : 0);
          __syncthreads();
          return value;
        }
        __device__ float own(const float *in, int width) { return threadIdx.x < width ? in[blockIdx.x * width + threadIdx.x] : 0; })

BY_ROWS(shuffles_and_shared_for_rows_of_16, 16, rows, 256,
        (float sum = block_sum(own(in, width)); if (threadIdx.x == 0) out[blockIdx.x] = sum;), SUM_OF_ROW; out[row] = sum)
BY_ROWS(block_for_each_row_of_100, 100, rows, 512,
        (__shared__ float sums[512]; sums[threadIdx.x] = own(in, width); __syncthreads();
         for (int reach = 256; reach; reach >>= 1) { if (threadIdx.x < reach) sums[threadIdx.x] += sums[threadIdx.x + reach]; __syncthreads(); }
         if (threadIdx.x == 0) out[blockIdx.x] = sums[0];), SUM_OF_ROW; out[row] = sum)
BY_ROWS(block_normalises_a_short_row, 32, rows, 128,
        (float x = own(in, width), mean = block_sum(x) / width, off = threadIdx.x < width ? x - mean : 0;
         float scale = rsqrtf(block_sum(off * off) / width);
         if (threadIdx.x < width) out[blockIdx.x * width + threadIdx.x] = off * scale;),
        SUM_OF_ROW; float mean = sum / width, squares = 0; EACH(k, width) squares += (from[k] - mean) * (from[k] - mean);
        float scale = 1 / sqrtf(squares / width); EACH(k, width) to[k] = (from[k] - mean) * scale)
BY_ROWS(warp_takes_softmax_of_ten, 10, rows / 8, 256,
        (int row = GLOBAL_X / 32, lane = threadIdx.x % 32; float x = lane < width ? expf(in[row * width + lane]) : 0, sum = warp_sum(x);
         if (lane < width) out[row * width + lane] = x / sum;),
        float sum = 0; EACH(k, width) sum += to[k] = expf(from[k]); EACH(k, width) to[k] /= sum)
BY_ROWS(block_finds_the_largest, 48, rows, 256,
        (__shared__ float best[256]; __shared__ int place[256]; int t = threadIdx.x;
         best[t] = own(in, width), place[t] = t; __syncthreads();
         for (int reach = blockDim.x / 2; reach; reach /= 2) {
           if (t < reach && best[t + reach] > best[t]) best[t] = best[t + reach], place[t] = place[t + reach];
           __syncthreads();
         }
         if (t == 0) out[blockIdx.x] = place[0];),
        int best = 0; EACH(k, width) if (from[k] > from[best]) best = k; out[row] = best)
BY_ROWS(volatile_tail_of_a_tree, 24, rows, 128,
        (__shared__ float sums[128]; int t = threadIdx.x; sums[t] = own(in, width); __syncthreads();
         if (t < 64) sums[t] += sums[t + 64];
         __syncthreads();
         if (t < 32) { volatile float *tail = sums; for (int reach = 32; reach; reach /= 2) { float other = tail[t + reach]; __syncwarp(); tail[t] += other; __syncwarp(); } }
         if (t == 0) out[blockIdx.x] = sums[0];), SUM_OF_ROW; out[row] = sum)
BY_ROWS(first_thread_sums_a_short_row, 12, rows, 256,
        (__shared__ float all[256]; all[threadIdx.x] = own(in, width); __syncthreads();
         if (threadIdx.x == 0) { float sum = 0; EACH(k, blockDim.x) sum += all[k]; out[blockIdx.x] = sum; }), SUM_OF_ROW; out[row] = sum)
BY_ROWS(shared_atomic_for_a_short_row, 20, rows, 256,
        (__shared__ float sum; if (threadIdx.x == 0) sum = 0; __syncthreads();
         if (threadIdx.x < width) atomicAdd(&sum, own(in, width));
         __syncthreads(); if (threadIdx.x == 0) out[blockIdx.x] = sum;), SUM_OF_ROW; out[row] = sum)
BY_ROWS(block_copies_a_row_of_three, 3, rows, 128,
        (if (threadIdx.x < width) out[blockIdx.x * width + threadIdx.x] = 2 * own(in, width);), EACH(k, width) to[k] = 2 * from[k])
BY_ROWS(only_the_first_thread_works, 4, rows, 64,
        (if (threadIdx.x == 0) { float sum = 0; EACH(k, width) sum += in[blockIdx.x * width + k]; out[blockIdx.x] = sum; }),
        SUM_OF_ROW; out[row] = sum)
BY_ROWS(warp_scans_by_shuffles, 32, rows / 8, 256,
        (float x = in[GLOBAL_X];
         for (int reach = 1; reach < 32; reach *= 2) { float before = __shfl_up_sync(~0u, x, reach); if (threadIdx.x % 32 >= reach) x += before; }
         out[GLOBAL_X] = x;), float sum = 0; EACH(k, width) to[k] = sum += from[k])
BY_ROWS(scan_up_and_down_a_tree, 512, rows, 256,
        (__shared__ float sums[512]; int t = threadIdx.x, step = 1;
         sums[2 * t] = in[2 * GLOBAL_X], sums[2 * t + 1] = in[2 * GLOBAL_X + 1];
         for (int busy = width / 2; busy; busy /= 2, step *= 2) { __syncthreads(); if (t < busy) sums[step * (2 * t + 2) - 1] += sums[step * (2 * t + 1) - 1]; }
         if (t == 0) sums[width - 1] = 0;
         for (int busy = 1; busy < width; busy *= 2) {
           step /= 2; __syncthreads();
           if (t < busy) { int a = step * (2 * t + 1) - 1, b = a + step; float left = sums[a]; sums[a] = sums[b], sums[b] += left; }
         }
         __syncthreads(); out[2 * GLOBAL_X] = sums[2 * t], out[2 * GLOBAL_X + 1] = sums[2 * t + 1];),
        float sum = 0; EACH(k, width) to[k] = sum, sum += from[k])
BY_ROWS(block_sorts_its_row, 256, rows, 256,
        (__shared__ float keys[256]; int t = threadIdx.x; keys[t] = in[GLOBAL_X]; __syncthreads();
         for (int size = 2; size <= width; size *= 2)
           for (int reach = size / 2; reach; reach /= 2) {
             int other = t ^ reach;
             if (other > t && (keys[t] > keys[other]) == !(t & size)) { float kept = keys[t]; keys[t] = keys[other], keys[other] = kept; }
             __syncthreads();
           }
         out[GLOBAL_X] = keys[t];), std::copy(from, from + width, to); std::sort(to, to + width))
BY_ROWS(block_reverses_its_row, 256, rows, 256,
        (__shared__ float row[256]; row[threadIdx.x] = in[GLOBAL_X]; __syncthreads(); out[GLOBAL_X] = row[width - 1 - threadIdx.x];),
        EACH(k, width) to[k] = from[width - 1 - k])
BY_ROWS(stencil_with_edges_in_shared_memory, 256, rows, 256,
        (__shared__ float row[262]; int t = threadIdx.x; row[t + 3] = in[GLOBAL_X + 3];
         if (t < 3) row[t] = in[GLOBAL_X], row[t + 259] = in[GLOBAL_X + 259];
         __syncthreads(); float sum = 0; EACH(k, 7) sum += row[t + k]; out[GLOBAL_X] = sum;),
        EACH(k, width) { float sum = 0; EACH(j, 7) sum += from[k + j]; to[k] = sum; })
BY_ROWS(votes_counted_by_the_barrier, 256, rows, 256,
        (int count = __syncthreads_count(in[GLOBAL_X] > 0.5f); if (threadIdx.x == 0) out[blockIdx.x] = count;),
        int count = 0; EACH(k, width) count += from[k] > 0.5f; out[row] = count)
BY_ROWS(shuffle_from_a_lane_in_data, 32, rows / 8, 256,
        (float x = in[GLOBAL_X]; out[GLOBAL_X] = __shfl_sync(~0u, x, int(x * 31));), EACH(k, width) to[k] = from[int(from[k] * 31)])
BY_ROWS(lanes_that_match, 32, rows / 8, 256,
        (out[GLOBAL_X] = __popc(__match_any_sync(~0u, int(in[GLOBAL_X] * 7)));),
        int counts[8] = {}; EACH(k, width) counts[int(from[k] * 7)]++; EACH(k, width) to[k] = counts[int(from[k] * 7)])
BY_ROWS(warp_reduces_integers, 32, rows / 8, 256,
        (int most = __reduce_max_sync(~0u, int(in[GLOBAL_X] * 999)); if (threadIdx.x % 32 == 0) out[GLOBAL_X / 32] = most;),
        int most = 0; EACH(k, width) most = max(most, int(from[k] * 999)); out[row] = most)
BY_ROWS(rows_along_y_of_a_block, 40, rows / 8, dim3(32, 8),
        (int row = blockIdx.x * 8 + threadIdx.y; float sum = 0;
         for (int k = threadIdx.x; k < width; k += 32) sum += in[row * width + k];
         sum = warp_sum(sum); if (threadIdx.x == 0) out[row] = sum;), SUM_OF_ROW; out[row] = sum)
BY_ROWS(blocks_stride_over_short_rows, 8, 64, 256,
        (for (int row = blockIdx.x; row < rows; row += gridDim.x) {
           float sum = block_sum(threadIdx.x < width ? in[row * width + threadIdx.x] : 0);
           if (threadIdx.x == 0) out[row] = sum;
         }), SUM_OF_ROW; out[row] = sum)
BY_ROWS(last_block_sums_the_rest, 256, rows, 256,
        (__shared__ bool is_last; float sum = block_sum(in[GLOBAL_X]);
         if (threadIdx.x == 0) { out[blockIdx.x] = sum; __threadfence(); is_last = atomicInc((u32 *)out + N, rows - 1) == rows - 1; }
         __syncthreads();
         if (is_last && threadIdx.x == 0) { float all = 0; EACH(k, rows) all += ((volatile float *)out)[k]; out[N + 1] = all; }),
        SUM_OF_ROW; out[row] = sum)

KERNELS(__global__ void transpose_tiles(const float *in, float *out, int side) {
  __shared__ float tile[32][33];
  for (int y = threadIdx.y; y < 32; y += 8) tile[y][threadIdx.x] = in[(blockIdx.y * 32 + y) * side + GLOBAL_X];
  __syncthreads();
  for (int y = threadIdx.y; y < 32; y += 8) out[(blockIdx.x * 32 + y) * side + blockIdx.y * 32 + threadIdx.x] = tile[threadIdx.x][y];
})
STYLE(transpose_by_padded_tiles) {
  int side = given(480);
  float *in = uniform(N), *out = zeros<float>(N);
  LAUNCH(transpose_tiles<<<dim3(side / 32, side / 32), dim3(32, 8)>>>(in, out, side));
  PLAIN(EACH(y, side) EACH(x, side) out[y * side + x] = in[x * side + y]);
  return checksum(out, N);
}
