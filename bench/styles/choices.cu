// Threads that choose: between stores, sources, formulas and the entries of small tables.
#include "style.h"

constexpr int N = 1 << 18;

// The same statements for each `i`, with `in` and `other` to read and `out` to write.
#define MAP(name, In, Out, low, high, ...)                                                       \
  BOTH void one_##name(int i, const In *in, const In *other, Out *out, int given) { __VA_ARGS__; } \
  KERNELS(__global__ void name(const In *in, const In *other, Out *out, int n, int given) {      \
    if (GLOBAL_X < n) one_##name(GLOBAL_X, in, other, out, given);                               \
  })                                                                                             \
  STYLE(name) {                                                                                  \
    In *in = uniform<In>(4 * N, low, high), *other = uniform<In>(4 * N, low, high);              \
    Out *out = zeros<Out>(4 * N);                                                                \
    int n = given(N), hundred = given(100);                                                      \
    LAUNCH(name<<<blocks(n), 256>>>(in, other, out, n, hundred));                                \
    PLAIN(EACH(i, n) one_##name(i, in, other, out, hundred));                                    \
    return checksum(out, 4 * N);                                                                 \
  }

MAP(motion_mask, u8, u8, 0, 256,
    if (abs(in[i] - other[i]) > given || abs(in[i] - other[N + i]) > given) out[i] = 255; else out[i] = 0)
MAP(three_classes, float, int, 0, 1,
    if (in[i] < 0.3f) out[i] = other[i] * 9; else if (in[i] < 0.6f) out[i] = other[N + i] * 99; else out[i] = 7)
MAP(overlay_bytes, u8, u8, 0, 256, if (in[i] > given) out[i] = other[i])
MAP(overlay_shorts, short, short, 0, 256, if (in[i] > given) out[i] = other[i])
MAP(overlay_floats, float, float, 0, 256, if (in[i] > given) out[i] = other[i])
MAP(load_from_either_array, float, float, 0, 1, out[i] = in[2 * N + i] < 0.5f ? in[i] : other[i])
MAP(sum_from_either_array, float, float, 0, 1, float sum = 0; const float *from = in[i] < 0.5f ? in : other;
    EACH(k, given / 4) sum += from[i + k]; out[i] = sum)
MAP(base64, u8, u8, 0, 256, const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    u32 bits = in[3 * i] << 16 | in[3 * i + 1] << 8 | in[3 * i + 2];
    EACH(k, 4) out[4 * i + k] = digits[bits >> (18 - 6 * k) & 63])
MAP(nibble_substitution, u32, u32, 0, 4e9, const u8 box[16] = {7, 12, 1, 9, 14, 3, 0, 10, 5, 15, 8, 2, 13, 6, 11, 4};
    u32 word = in[i]; EACH(round, given / 25) {
      u32 next = 0;
      EACH(k, 8) next |= u32(box[word >> 4 * k & 15]) << 4 * k;
      word = next * 5 + round;
    } out[i] = word)
MAP(codebook_of_floats, u8, float, 0, 256, EACH(k, 2) out[k * N + i] = other[i / 32] * ((const float *)out + 3 * N)[in[i] >> 4 * k & 15] + 1)

MAP(triples_of_floats_blended, float, float, 0, 1, float3 a = ((const float3 *)in)[i]; ((float3 *)out)[i] = {a.x * given + 1, a.y * given + 2, a.z * given + a.x})

template <int DEGREE> BOTH double chebyshev(double x) {
  double last = 0, before = 0;
  for (int k = DEGREE; k > 0; k--) {
    double next = 2 * x * last - before + 1.0 / (k * k + DEGREE);
    before = last, last = next;
  }
  return x * last - before;
}
BOTH double piecewise(double x) {
  if (x < 1) return chebyshev<22>(2 * x - 1);
  if (x < 3) return chebyshev<27>(x - 2);
  if (x < 5) return chebyshev<24>(x - 4);
  if (x < 7) return chebyshev<20>(x - 6);
  double terms[30], sum = 0;
  int count = 1;
  for (terms[0] = 1; count < 30 && terms[count - 1] > 1e-9; count++) terms[count] = terms[count - 1] * count / (x * x);
  while (count--) sum += terms[count];
  return sum;
}
MAP(piecewise_series_of_a_ramp, double, double, 0, 0.01, out[i] = piecewise(i * (8.0 / N) + in[i]))
MAP(piecewise_series_of_noise, double, double, 0, 8, out[i] = piecewise(in[i]))

MAP(window_that_grows, float, float, 0, 2, float sum = 0; int reach = 0; while (sum < given / 2 && reach < 6) {
  reach++, sum = 0;
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++) sum += in[N + i + y * 512 + x];
} out[i] = sum + reach)
MAP(exchange_within_runs, int, int, 0, 1e6, int run = given + 28, half = run / 2; if (i % run < half) {
  bool swaps = (in[i] > in[i + half]) == (i / run % 2);
  if (swaps) out[i] = in[i + half], out[i + half] = in[i];
})

struct Strided {
  const float *data;
  long long sizes[2], strides[2];
};
BOTH float row_by_vector(Strided matrix, Strided vector, long long row) {
  float sum = 0;
  for (long long k = 0; k < matrix.sizes[1]; k++)
    sum += matrix.data[row * matrix.strides[0] + k * matrix.strides[1]] * vector.data[k * vector.strides[0]];
  return sum;
}
KERNELS(__global__ void by_accessors(Strided matrix, Strided vector, float *out) { out[GLOBAL_X] = row_by_vector(matrix, vector, GLOBAL_X); })
STYLE(product_through_accessors) {
  long long rows = given(1024), columns = given(1000), one = given(1);
  Strided matrix{uniform(rows * columns), {rows, columns}, {columns, one}}, vector{uniform(columns), {columns}, {one}};
  float *out = zeros<float>(rows);
  LAUNCH(by_accessors<<<blocks(rows), 256>>>(matrix, vector, out));
  PLAIN(EACH(row, rows) out[row] = row_by_vector(matrix, vector, row));
  return checksum(out, rows);
}

KERNELS(template <class T> __global__ void up_and_down(const T *in, T *out) {
  __shared__ T tree[256];
  int own = threadIdx.x, first = blockIdx.x * 256 + 2 * own;
  EACH(k, 2) tree[2 * own + k] = in[first + k];
  for (int step = 1; step < 256; step *= 2) {
    __syncthreads();
    if (own < 128 / step) tree[step * (2 * own + 2) - 1] += tree[step * (2 * own + 1) - 1];
  }
  if (own == 0) tree[255] = 0;
  for (int step = 128; step > 0; step /= 2) {
    __syncthreads();
    if (own < 128 / step) {
      T &left = tree[step * (2 * own + 1) - 1], &right = tree[step * (2 * own + 2) - 1], was = left;
      left = right, right += was;
    }
  }
  __syncthreads();
  EACH(k, 2) out[first + k] = tree[2 * own + k];
})
#define TWO_SWEEPS(name, T)                                                                    \
  STYLE(name) {                                                                                \
    T *in = uniform<T>(N, 0, 100), *out = zeros<T>(N);                                         \
    LAUNCH(up_and_down<<<N / 256, 128>>>(in, out));                                            \
    PLAIN(EACH(block, N / 256) {                                                               \
      T sum = 0;                                                                               \
      EACH(k, 256) out[block * 256 + k] = sum, sum += in[block * 256 + k];                     \
    });                                                                                        \
    return checksum(out, N);                                                                   \
  }
TWO_SWEEPS(scan_of_bytes_in_two_sweeps, u8)
TWO_SWEEPS(scan_of_longs_in_two_sweeps, long long)

BOTH float affinity(float a, float b) { return (1 + fabsf(a - b)) / (1 + (a - b) * (a - b)); }
KERNELS(__global__ void with_spare_threads(const float *points, const float *centres, float *out, int n) {
  __shared__ float terms[16][50];
  if (GLOBAL_X >= n || threadIdx.y >= 50) return;
  terms[threadIdx.x][threadIdx.y] = affinity(points[GLOBAL_X], centres[threadIdx.y]);
  __syncthreads();
  if (threadIdx.y > 0) return;
  float sum = 0;
  EACH(k, 50) sum += terms[threadIdx.x][k];
  out[GLOBAL_X] = sum;
})
STYLE(spare_threads_leave_before_a_barrier) {
  int n = given(20000);
  float *points = uniform(n), *centres = uniform(50), *out = zeros<float>(n);
  LAUNCH(with_spare_threads<<<blocks(n, 16), dim3(16, 64)>>>(points, centres, out, n));
  PLAIN(EACH(i, n) {
    float sum = 0;
    EACH(k, 50) sum += affinity(points[i], centres[k]);
    out[i] = sum;
  });
  return checksum(out, n);
}

KERNELS(__global__ void lone_block(const float *in, float *out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) out[i] = expf(in[i]) * sinf(in[i]);
})
STYLE(one_block_for_everything) {
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n);
  LAUNCH(lone_block<<<1, 256>>>(in, out, n));
  PLAIN(EACH(i, n) out[i] = expf(in[i]) * sinf(in[i]));
  return checksum(out, n);
}
