// Features of the language: by-value arguments, pointers to functions, private arrays, locks and clocks.
#include "style.h"

constexpr int N = 1 << 17;

struct Table { float entry[768]; };
BOTH float look_up(Table table, int i) { return table.entry[i]; }
KERNELS(__global__ void map_by_value(Table table, const int *in, float *out) { out[GLOBAL_X] = look_up(table, in[GLOBAL_X]); })
STYLE(table_passed_on_by_value) {
  Table table = *(Table *)uniform(768);
  int n = given(N), *in = uniform<int>(n, 0, 768);
  float *out = zeros<float>(n);
  LAUNCH(map_by_value<<<blocks(n), 256>>>(table, in, out));
  PLAIN(EACH(i, n) out[i] = table.entry[in[i]]);
  return checksum(out, n);
}

struct Settings { float weights[250], gain; int count; };
KERNELS(__global__ void weigh(Settings settings, const float *in, float *out) {
  settings.gain *= 2;
  out[GLOBAL_X] = in[GLOBAL_X] * settings.weights[GLOBAL_X % settings.count] * settings.gain;
})
STYLE(argument_changed_by_kernel) {
  Settings settings = *(Settings *)uniform(252);
  settings.count = given(250);
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n);
  LAUNCH(weigh<<<blocks(n), 256>>>(settings, in, out));
  PLAIN(EACH(i, n) out[i] = in[i] * settings.weights[i % settings.count] * (2 * settings.gain));
  return checksum(out, n);
}

KERNELS(template <class Function> __device__ void apply(Function function, int i) { function(i); }
        template <class Function> __global__ void for_each(Function function) { apply(function, GLOBAL_X); }
        struct Filter {
          float taps[128], *in, *out;
          int count;
          __device__ void operator()(int i) {
            float sum = 0;
            EACH(k, count) sum += taps[k] * in[i + k];
            out[i] = sum;
          }
        };)
STYLE(large_functor) {
  int n = given(N), count = given(9);
  float *in = uniform(n + 128), *out = zeros<float>(n), *taps = uniform(128);
  SETUP(Filter filter = {{}, in, out, count}; memcpy(filter.taps, taps, sizeof filter.taps));
  LAUNCH(for_each<<<blocks(n), 256>>>(filter));
  PLAIN(EACH(i, n) { float sum = 0; EACH(k, count) sum += taps[k] * in[i + k]; out[i] = sum; });
  return checksum(out, n);
}

BOTH float twice(float x) { return 2 * x; }
KERNELS(__device__ float neighbour(float x) { return __shfl_xor_sync(~0u, x, 1); }
        __device__ float (*transforms[2])(float) = {twice, neighbour};
        __device__ float block_sum(float value) {
          __shared__ float sums[256];
          sums[threadIdx.x] = value;
          __syncthreads();
          for (int reach = 128; reach; reach /= 2) {
            if (threadIdx.x < reach) sums[threadIdx.x] += sums[threadIdx.x + reach];
            __syncthreads();
          }
          return sums[0];
        }
        __global__ void transform_and_sum(const float *in, float *out, int which) {
          float sum = block_sum(transforms[which](in[GLOBAL_X]));
          if (threadIdx.x == 0) out[blockIdx.x] = sum;
        })
STYLE(function_pointer_beside_shuffle) {
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n / 256), (*transform)(float) = given(&twice);
  LAUNCH(transform_and_sum<<<blocks(n), 256>>>(in, out, 0));
  PLAIN(EACH(b, n / 256) { float sum = 0; EACH(k, 256) sum += transform(in[b * 256 + k]); out[b] = sum; });
  return checksum(out, n / 256);
}

struct Shape {
  float size;
  BOTH virtual float area(float scale) const = 0;
};
struct Square : Shape { BOTH float area(float scale) const override { return size * size * scale; } };
struct Disc : Shape { BOTH float area(float scale) const override { return 3.14f * size * size * scale; } };
BOTH void make_shapes(Shape **shapes) { EACH(i, 8) (shapes[i] = i % 2 ? (Shape *)new Square : new Disc)->size = i; }
BOTH float total_area(Shape **shapes, int count, float scale) {
  float sum = 0;
  EACH(k, count) sum += shapes[k]->area(scale);
  return sum;
}
KERNELS(__global__ void create(Shape **shapes) { make_shapes(shapes); }
        __global__ void areas(Shape **shapes, int count, const float *in, float *out) {
          out[GLOBAL_X] = total_area(shapes, count, in[GLOBAL_X]);
        })
STYLE(virtual_calls) {
  int n = given(N), count = given(8);
  float *in = uniform(n), *out = zeros<float>(n);
  Shape **shapes = zeros<Shape *>(8);
  make_shapes(shapes);
  SETUP(create<<<1, 1>>>(shapes));
  LAUNCH(areas<<<blocks(n), 256>>>(shapes, count, in, out));
  PLAIN(EACH(i, n) out[i] = total_area(shapes, count, in[i]));
  return checksum(out, n);
}

BOTH float polynomial(float x) {
  float y = 0;
  _Pragma("GCC unroll 64") EACH(k, 64) y = y * x + 0.5f;
  return y;
}
KERNELS(__device__ int lock;
        __global__ void sum_under_lock(const float *in, volatile double *total) {
          float sum = block_sum(polynomial(in[GLOBAL_X]));
          if (threadIdx.x == 0) {
            while (atomicCAS(&lock, 0, 1)) {}
            __threadfence();
            *total = *total + sum;
            __threadfence();
            atomicExch(&lock, 0);
          }
        })
STYLE(lock_taken_once_a_block) {
  int n = given(N);
  float *in = uniform(n);
  double *total = zeros<double>(1);
  LAUNCH(*total = 0; sum_under_lock<<<blocks(n), 256>>>(in, total));
  PLAIN(*total = 0; EACH(b, n / 256) {
    float sum = 0;
    _Pragma("omp simd reduction(+ : sum)") EACH(k, 256) sum += polynomial(in[b * 256 + k]);
    *total += sum;
  });
  return *total;
}

KERNELS(__global__ void timed(const float *in, float *out, long long *ticks) {
  long long start = clock64();
  out[GLOBAL_X] = polynomial(in[GLOBAL_X]);
  long long end = clock64();
  if (threadIdx.x == 0) ticks[blockIdx.x] = end - start;
})
STYLE(kernel_that_times_itself) {
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n);
  SETUP(long long *ticks = zeros<long long>(n));
  LAUNCH(timed<<<blocks(n), 256>>>(in, out, ticks));
  PLAIN(EACH(i, n) out[i] = polynomial(in[i]));
  return checksum(out, n);
}

KERNELS(__global__ void guarded(const float *in, float *out) {
  float x = in[GLOBAL_X];
  assert(x >= 0);
  if (x > 2) printf("%d is %f\n", GLOBAL_X, x);
  out[GLOBAL_X] = x * x + 1;
})
STYLE(assert_and_printf_never_taken) {
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n);
  LAUNCH(guarded<<<blocks(n), 256>>>(in, out));
  PLAIN(EACH(i, n) out[i] = in[i] * in[i] + 1);
  return checksum(out, n);
}

BOTH float median(const float *in) {
  float sorted[9];
  EACH(i, 9) {
    int at = i;
    for (; at > 0 && sorted[at - 1] > in[i]; at--) sorted[at] = sorted[at - 1];
    sorted[at] = in[i];
  }
  return sorted[4];
}
KERNELS(__global__ void medians(const float *in, float *out) { out[GLOBAL_X] = median(in + GLOBAL_X); })
STYLE(private_insertion_sort) {
  int n = given(N / 4);
  float *in = uniform(n + 9), *out = zeros<float>(n);
  LAUNCH(medians<<<blocks(n), 256>>>(in, out));
  PLAIN(EACH(i, n) out[i] = median(in + i));
  return checksum(out, n);
}

BOTH int commonest(const u8 *in, int count) {
  int counts[64] = {}, best = 0;
  EACH(i, count) counts[in[i] / 4]++;
  EACH(bin, 64) best = max(best, counts[bin]);
  return best;
}
KERNELS(__global__ void modes(const u8 *in, int *out, int count) { out[GLOBAL_X] = commonest(in + GLOBAL_X, count); })
STYLE(private_histogram) {
  int n = given(N / 4), count = given(25), *out = zeros<int>(n);
  u8 *in = uniform<u8>(n + count, 0, 256);
  LAUNCH(modes<<<blocks(n), 256>>>(in, out, count));
  PLAIN(EACH(i, n) out[i] = commonest(in + i, count));
  return checksum(out, n);
}

struct Particle { float position[3], velocity[3], mass; int kind; };
BOTH Particle moved(Particle particle) {
  EACH(axis, 3) particle.position[axis] += 0.1f * particle.velocity[axis];
  return particle;
}
KERNELS(__global__ void move(const Particle *in, Particle *out) { out[GLOBAL_X] = moved(in[GLOBAL_X]); })
STYLE(array_of_structs) {
  int n = given(N / 4);
  Particle *in = (Particle *)uniform(8 * n), *out = zeros<Particle>(n);
  LAUNCH(move<<<blocks(n), 256>>>(in, out));
  PLAIN(EACH(i, n) out[i] = moved(in[i]));
  return checksum((float *)out, 8 * n);
}

BOTH int find(const int *sorted, int count, int key) {
  int low = 0;
  for (int high = count; low < high;) {
    int middle = (low + high) / 2;
    if (sorted[middle] < key) low = middle + 1; else high = middle;
  }
  return low;
}
KERNELS(__global__ void search(const int *sorted, int count, const int *keys, int *out) {
  out[GLOBAL_X] = find(sorted, count, keys[GLOBAL_X]);
})
STYLE(binary_search) {
  int n = given(N / 4), count = given(4000), *sorted = uniform<int>(count, 0, 1e6), *keys = uniform<int>(n, 0, 1e6);
  int *out = zeros<int>(n);
  std::sort(sorted, sorted + count);
  LAUNCH(search<<<blocks(n), 256>>>(sorted, count, keys, out));
  PLAIN(EACH(i, n) out[i] = find(sorted, count, keys[i]));
  return checksum(out, n);
}

BOTH int matches(const char *text, const char *word) {
  for (; *word; word++) if (*text++ != *word) return 0;
  return 1;
}
KERNELS(__global__ void scan_text(const char *text, const char *word, u8 *out) { out[GLOBAL_X] = matches(text + GLOBAL_X, word); })
STYLE(string_match) {
  int n = given(N);
  char *text = uniform<char>(n + 8, 'a', 'e'), *word = strcpy(zeros<char>(8), "abcab");
  u8 *out = zeros<u8>(n);
  LAUNCH(scan_text<<<blocks(n), 256>>>(text, word, out));
  PLAIN(EACH(i, n) out[i] = matches(text + i, word));
  return checksum(out, n);
}

BOTH u32 remainder_of(const u32 *table, const u8 *bytes, int count) {
  u32 rest = ~0u;
  EACH(k, count) rest = table[(rest ^ bytes[k]) & 255] ^ rest >> 8;
  return rest;
}
KERNELS(__constant__ u32 crc_table[256];
        __global__ void crc(const u8 *in, u32 *out, int count) { out[GLOBAL_X] = remainder_of(crc_table, in + GLOBAL_X * count, count); })
STYLE(checksum_by_constant_table) {
  int n = given(4096), count = given(100);
  u32 *table = uniform<u32>(256, 0, 4e9), *out = zeros<u32>(n);
  u8 *in = uniform<u8>(n * count, 0, 256);
  SETUP(cudaMemcpyToSymbol(crc_table, table, sizeof crc_table));
  LAUNCH(crc<<<blocks(n), 256>>>(in, out, count));
  PLAIN(EACH(i, n) out[i] = remainder_of(table, in + i * count, count));
  return checksum(out, n);
}
