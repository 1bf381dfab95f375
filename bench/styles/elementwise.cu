// One element to a thread: activations, conversions, hashes and the maths library.
#include "style.h"

constexpr int N = 1 << 18;

#define MAP(name, In, Out, low, high, formula)                       \
  KERNELS(__global__ void name(const In *in, Out *out, int n, In k) { \
    int i = GLOBAL_X;                                                \
    if (i >= n) return;                                              \
    In x = in[i];                                                    \
    out[i] = formula;                                                \
  })                                                                 \
  STYLE(name) {                                                      \
    int n = given(N);                                                \
    In *in = uniform<In>(n, low, high), k = given<In>(7);            \
    Out *out = zeros<Out>(n);                                        \
    LAUNCH(name<<<blocks(n), 256>>>(in, out, n, k));                 \
    PLAIN(EACH(i, n) { In x = in[i]; out[i] = formula; });           \
    return checksum(out, n);                                         \
  }

BOTH u32 mix(u32 x) { return x = (x ^ x >> 16) * 0x85ebca6bu, x = (x ^ x >> 13) * 0xc2b2ae35u, x ^ x >> 16; }
BOTH u64 mix(u64 x) { return x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ull, x ^ x >> 31; }
BOTH int collatz(u32 x) {
  int steps = 0;
  for (; x > 1 && steps < 200; steps++) x = x & 1 ? 3 * x + 1 : x / 2;
  return steps;
}
BOTH int divisor(int a, int b) {
  while (b) { int rest = a % b; a = b, b = rest; }
  return a;
}
BOTH float by_case(int kind) {
  switch (kind % 6) {
    case 0: return kind * 0.5f;
    case 1: return sqrtf(kind);
    case 2: return 1.0f / kind;
    case 3: return kind * 1.0f * kind;
    case 4: return 7;
    default: return -kind;
  }
}
BOTH int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

MAP(leaky_relu, float, float, -1, 1, x > 0 ? x : x * 0.01f)
MAP(sigmoid, float, float, -4, 4, 1 / (1 + expf(-x)))
MAP(gelu_erf, float, float, -4, 4, 0.5f * x * (1 + erff(x * 0.70710678f)))
MAP(sine_and_cosine, float, float, -10, 10, sinf(x) + cosf(k * x))
MAP(float_remainder, float, float, 0, 1000, fmodf(x, k))
MAP(double_power, double, double, 0.5, 4, pow(x, 1 / k))
MAP(double_logarithm, double, double, 0.5, 400, log(x))
MAP(double_exponential, double, double, -5, 5, exp(x))
MAP(double_sine, double, double, -10, 10, sin(x))
MAP(double_arctangent, double, double, -10, 10, atan2(x, k))
MAP(double_cube_root, double, double, 0, 100, cbrt(x) + tanh(x / k))
MAP(quantise_to_bytes, float, signed char, -20, 20, (signed char)rintf(fminf(fmaxf(x * k, -127), 127)))
MAP(double_to_long, double, long long, -1e9, 1e9, (long long)(x * k))
MAP(long_to_float, long long, float, -1e12, 1e12, float(x) * 0.5f)
MAP(saturating_bytes, u8, u8, 0, 256, u8(min(x + k * 9, 255)))
MAP(hash_32, u32, u32, 0, 4e9, mix(x))
MAP(hash_64, u64, u64, 0, 1e18, mix(x))
MAP(divide_32, int, int, 0, 2e9, x / k + x % k)
MAP(divide_64, long long, long long, 0, 1e12, x / k + x % k)
MAP(modular_product, u64, u64, 0, 4e9, x * x % 1000000007)
MAP(count_bits, u64, int, 0, 1e18, __builtin_popcountll(x) + __builtin_clzll(x | 1))
MAP(collatz_steps, u32, int, 1, 1e3, collatz(x))
MAP(greatest_divisor, int, int, 1, 1e6, divisor(x, k * 14321))
MAP(switch_on_data, int, float, 1, 1e3, by_case(x))
MAP(recursion, int, int, 0, 7, fibonacci(x))

KERNELS(__global__ void adam(float *p, const float *g, float *m, float *v, size_t n, float rate) {
  for (size_t i = GLOBAL_X; i < n; i += size_t(gridDim.x) * blockDim.x) {
    float first = 0.9f * m[i] + 0.1f * g[i], second = 0.99f * v[i] + 0.01f * g[i] * g[i];
    p[i] = -rate * first / (sqrtf(second) + 1e-8f);
  }
})
STYLE(adam_grid_stride) {
  int n = given(N);
  float *p = zeros<float>(n), *g = uniform(n), *m = uniform(n), *v = uniform(n), rate = given(0.1f);
  LAUNCH(adam<<<32, 256>>>(p, g, m, v, n, rate));
  PLAIN(EACH(i, n) p[i] = -rate * (0.9f * m[i] + 0.1f * g[i]) / (sqrtf(0.99f * v[i] + 0.01f * g[i] * g[i]) + 1e-8f));
  return checksum(p, n);
}

KERNELS(__global__ void scale_by_four(const float4 *in, float4 *out, float k) {
  float4 v = in[GLOBAL_X];
  out[GLOBAL_X] = {v.x * k, v.y * k, v.z * k, v.w * k};
})
STYLE(float4_elements) {
  int n = given(N);
  float *in = uniform(n), *out = zeros<float>(n), k = given(3.0f);
  LAUNCH(scale_by_four<<<blocks(n / 4), 256>>>((float4 *)in, (float4 *)out, k));
  PLAIN(EACH(i, n) out[i] = in[i] * k);
  return checksum(out, n);
}

KERNELS(__global__ void add_chunks(const float *a, const float *b, float *out, int chunk, int n) {
  for (int i = GLOBAL_X * chunk; i < min(n, (GLOBAL_X + 1) * chunk); i++) out[i] = a[i] + b[i];
})
STYLE(chunk_for_each_thread) {
  int n = given(N);
  float *a = uniform(n), *b = uniform(n), *out = zeros<float>(n);
  LAUNCH(add_chunks<<<blocks(n / 64), 256>>>(a, b, out, 64, n));
  PLAIN(EACH(i, n) out[i] = a[i] + b[i]);
  return checksum(out, n);
}

KERNELS(__global__ void add_by_block(const float *a, const float *b, float *out) {
  out[blockIdx.x] = a[blockIdx.x] + b[blockIdx.x];
})
STYLE(one_thread_blocks) {
  int n = given(N);
  float *a = uniform(n), *b = uniform(n), *out = zeros<float>(n);
  LAUNCH(add_by_block<<<n, 1>>>(a, b, out));
  PLAIN(EACH(i, n) out[i] = a[i] + b[i]);
  return checksum(out, n);
}

KERNELS(__global__ void bound(const double *in, double *out) {
  int i = GLOBAL_X;
  out[i] = __fma_ru(in[i], in[i + 1], in[i + 2]);
})
STYLE(double_fma_rounded_up) {
  int n = given(N);
  double *in = uniform<double>(n + 2), *out = zeros<double>(n);
  LAUNCH(bound<<<blocks(n), 256>>>(in, out));
  PLAIN(fesetround(FE_UPWARD); EACH(i, n) out[i] = fma(in[i], in[i + 1], in[i + 2]); fesetround(FE_TONEAREST));
  return checksum(out, n);
}

KERNELS(__global__ void lower_bound(const float *in, float *out) {
  int i = GLOBAL_X;
  out[i] = __fdiv_rd(__fadd_rd(__fmul_rd(in[i], in[i + 1]), in[i + 2]), in[i + 3]);
})
STYLE(floats_rounded_down) {
  int n = given(N);
  float *in = uniform(n + 3, 1, 2), *out = zeros<float>(n);
  LAUNCH(lower_bound<<<blocks(n), 256>>>(in, out));
  PLAIN(fesetround(FE_DOWNWARD); EACH(i, n) out[i] = (in[i] * in[i + 1] + in[i + 2]) / in[i + 3];
        fesetround(FE_TONEAREST));
  return checksum(out, n);
}

KERNELS(__global__ void add_bias(const float *in, const float *bias, float *out, long long n, long long channels,
                                 long long area) {
  long long i = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] + bias[i / area % channels];
})
STYLE(bias_with_64_bit_indices) {
  int images = given(20), channels = given(64), area = given(14 * 14), n = images * channels * area;
  float *in = uniform(n), *bias = uniform(channels), *out = zeros<float>(n);
  LAUNCH(add_bias<<<blocks(n), 256>>>(in, bias, out, n, channels, area));
  PLAIN(EACH(plane, images * channels) EACH(at, area) out[plane * area + at] = in[plane * area + at] + bias[plane % channels]);
  return checksum(out, n);
}

struct Strides { size_t size[4], from[4]; };
BOTH size_t source_of(const Strides &strides, size_t i) {
  size_t from = 0;
  for (int axis = 3; axis >= 0; i /= strides.size[axis--]) from += i % strides.size[axis] * strides.from[axis];
  return from;
}
KERNELS(__global__ void permute(const float *in, float *out, Strides strides) {
  out[GLOBAL_X] = in[source_of(strides, GLOBAL_X)];
})
STYLE(permute_four_axes) {
  Strides strides = {{given(16u), given(32u), given(64u), given(8u)}, {16384, 1, given(256u), 32}};
  float *in = uniform(N), *out = zeros<float>(N);
  LAUNCH(permute<<<blocks(N), 256>>>(in, out, strides));
  PLAIN(EACH(i, N) out[i] = in[source_of(strides, i)]);
  return checksum(out, N);
}
