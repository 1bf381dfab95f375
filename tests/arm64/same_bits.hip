// Prints a digest of each operation's results on edge values. Every processor must print the same.
// With an operation's name, it prints each of that one's results.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef unsigned long long u64;
typedef long long i64;

constexpr int COUNT = 32;
constexpr double EDGES[COUNT] = {
    0.0,     -0.0,     1.0,      -1.0,       0.5,       -2.5,         1.0 / 3,      1 + 0x1p-10,
    3.0,     255.5,    -129.0,   65504.0,    65520.0,   0x1p-24,      -0x1.8p-25,   0x1p-149,
    -0x3p-128, 0x1p-126, 0x1p-1074, 0x1p31,  -0x1p31 - 256, 0x1p32,   0x1p63,       -0x1p64,
    3.4e38,  1e300,    INFINITY, -INFINITY,  NAN,       1 + 0x1p-11 + 0x1p-40, 1 + 0x1p-8 + 0x1p-40, 1e-3};

// The sign and payload of a NaN that arithmetic makes are the processor's own.
template <class T> __device__ u64 bits(T x) {
  u64 word = 0;
  memcpy(&word, &x, sizeof x);
  return x == x ? word : ~0ull;
}

struct Inputs {
  double d[COUNT];
  float f[COUNT];
  _Float16 h[COUNT];
  i64 n[COUNT];
};

template <class Operation> __global__ void apply(const Inputs* in, u64* out, Operation operation) {
  out[blockIdx.x * COUNT + threadIdx.x] = operation(*in, threadIdx.x, blockIdx.x % COUNT, blockIdx.x / COUNT);
}

static Inputs* inputs;
static u64* results;
static const char* wanted;

template <class Operation> void digest(const char* name, Operation operation) {
  if (wanted && strcmp(name, wanted)) return;
  apply<<<COUNT * COUNT, COUNT>>>(inputs, results, operation);
  if (hipGetLastError() != hipSuccess || hipDeviceSynchronize() != hipSuccess) exit(2);
  u64 sum = 0;
  for (int i = 0; i < COUNT * COUNT * COUNT; i++) {
    sum = (sum ^ sum >> 31 ^ results[i]) * 0x9e3779b97f4a7c15ull + 1;
    if (wanted) printf("%d %d %d: %llx\n", i % COUNT, i / COUNT % COUNT, i / COUNT / COUNT, results[i]);
  }
  printf("%016llx %s\n", sum, name);
}

template <class... T> __device__ u64 all(T... x) {
  u64 sum = 0;
  ((sum = (sum ^ sum >> 31) * 0x9e3779b97f4a7c15ull + bits(x)), ...);
  return sum;
}

#define ON(field, name, ...)                                             \
  digest(name, [] __device__(const Inputs& in, int i, int j, int k) {    \
    [[maybe_unused]] auto a = in.field[i], b = in.field[j], c = in.field[k]; \
    return all(__VA_ARGS__);                                             \
  })
#define ON_REALS(name, ...) ON(f, "float " name, __VA_ARGS__), ON(d, "double " name, __VA_ARGS__)

// Signalling, where its operand is a NaN at all.
__device__ float signalling(float x) { return x == x ? x : __uint_as_float(0x7f800001 + threadIdx.x); }

template <class A, class B = A> __device__ int dot(int a, int b) {
  return A(a) * B(b) + B(b >> 8) * A(a >> 8) + A(a >> 24) * B(b >> 24) + A(a >> 16) * B(b >> 16);
}

int main(int argc, char** argv) {
  wanted = argc > 1 ? argv[1] : nullptr;
  if (hipMallocManaged(&inputs, sizeof(Inputs)) || hipMallocManaged(&results, 8 * COUNT * COUNT * COUNT)) return 2;
  for (int i = 0; i < COUNT; i++) {
    inputs->d[i] = EDGES[i], inputs->f[i] = EDGES[i], inputs->h[i] = float(EDGES[i]);
    inputs->n[i] = i < 8 ? i - 4 : i < 12 ? (1ull << (i % 2 ? 63 : 31)) - i / 10 : 0x9e3779b97f4a7c15ull * i >> i % 7 * 8;
  }
  ON_REALS("arithmetic", a + b, a - b, a * b, a / b, sqrt(a), copysign(a, b), a < b, !(a >= b));
  ON_REALS("fused", a * b + c, c - a * a, fma(a, b, c));
  ON_REALS("least", fmin(a, b));
  ON_REALS("greatest", fmax(a, b));
  ON_REALS("clamp", fmax(a, decltype(a)(0)), fmin(a, decltype(a)(1)), fmin(decltype(a)(0), a), a < b ? a : b);
  ON(f, "signalling", fmaxf(signalling(a), b + 3), fminf(b + 3, signalling(a)), fmaxf(signalling(a), 1.0f));
  ON_REALS("rounding", floor(a), ceil(a), trunc(a), rint(a), round(a), lrint(a), llround(a));
  ON_REALS("to integers", int(a), unsigned(a), i64(a), u64(a), short(a), (unsigned char)a, char(a));
  ON_REALS("narrowing", float(a), _Float16(a), __bf16(a), double(a));
  ON_REALS("maths", exp(a), log(a), sin(a), tanh(a), pow(a, b), atan2(a, b), rsqrt(a), erf(a), fmod(a, b), ldexp(a, j - 16));
  ON(f, "intrinsics", __expf(a), __logf(a), __sinf(a), __fdividef(a, b), __saturatef(a), __fadd_rd(a, b), __float2int_ru(a));
  ON(h, "half", a + b, a * b, a / b, float(a), int(a), (unsigned short)a, a < b, hsqrt(__half(a)));
  ON(h, "half fused", __hfma(__half(a), __half(b), __half(c)));
  ON(h, "half extremes", __hmax(__half(a), __half(b)), __hmin(__half(a), __half(b)));
  ON(h, "half builtins", __builtin_fmaxf16(a, b), __builtin_fminf16(a, b), __builtin_fmaf16(a, b, c));
  ON(f, "bfloat", __hip_bfloat16(a) + __hip_bfloat16(b), __hfma(__hip_bfloat16(a), __hip_bfloat16(b), __hip_bfloat16(c)));
  ON(n, "from integers", float(a), float(u64(a)), double(a), double(u64(a)), float(unsigned(a)), _Float16(int(a)));
  ON(n, "integers", a / b, a % b, int(a) / int(b), unsigned(a) % unsigned(b), a << b, int(a) >> b, __clz(a), __popcll(a));
  ON(n, "bytes", int(char(a)), amd_mixed_dot(__builtin_bit_cast(char4, int(a)), __builtin_bit_cast(char4, int(b)), int(c), false),
     amd_mixed_dot(__builtin_bit_cast(uchar4, int(a)), __builtin_bit_cast(uchar4, int(b)), unsigned(c), false));
  ON(n, "two vectors of bytes", dot<signed char>(a, a >> 29), dot<unsigned char>(a, a >> 29) + int(b), dot<signed char>(a, a));
  ON(n, "mixed and shifted bytes", dot<signed char, unsigned char>(a, a >> 29), dot<signed char>(a, __brev(a >> 3)),
     dot<signed char>(a >> 8, b), dot<unsigned char>(short(a), b), dot<signed char>(a << 8, a));
  printf("char is %s on the host\n", char(-argc) < 0 ? "signed" : "unsigned");
}
