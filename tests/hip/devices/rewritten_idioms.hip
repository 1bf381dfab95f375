// The idioms that the PTX back end rewrites for speed give what the host gives, and so do near misses.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
#include <hip/hip_runtime.h>

#include <cmath>

#include "../check.h"

struct Input {
  char4 a, b;
  uchar4 c;
  unsigned word;
  float4 point;
  double4 wide;
};

struct Output {
  int sums[7];
  float aliased;
  float4 point;
  double4 wide;
};

__host__ __device__ void compute(const Input &in, const Input &other, Output &out) {
  char4 a = in.a, b = in.b;
  uchar4 c = in.c;
  unsigned x = in.word, y = other.word;
  int sums[7] = {a.x * b.x + a.y * b.y + b.z * a.z + a.w * b.w + 5, a.x * c.x + a.y * c.y + a.z * c.z + a.w * c.w,
                 a.x * b.y + a.y * b.x + a.z * c.w + a.w * c.z, c.x * c.x + c.y * c.y + c.z * c.z};
  for (int bit = 0; bit < 32; bit += 8) {
    sums[4] += int8_t(x >> bit) * int8_t(y >> bit);
    sums[5] += uint8_t(x >> bit) * uint8_t(y >> bit) + uint8_t(x >> bit) * uint8_t(x >> bit);
    sums[6] += (bit == 8 ? int8_t(x >> bit) : uint8_t(x >> bit)) * int8_t(y >> bit);
  }
  float4 point = in.point;
  double4 wide = in.wide;
  point.x += 1;
  wide.x += 1;
  for (int i = 0; i < 7; i++) out.sums[i] = sums[i];
  out.point = point;
  out.wide = wide;
}

constexpr int COUNT = 64;

// One pointer, indexed with two strides.
__host__ __device__ float mix_strides(const void *floats, int index) {
  float4 four = static_cast<const float4 *>(floats)[index];
  float3 three = static_cast<const float3 *>(floats)[index];
  return four.x + four.y + four.z + four.w + 2 * three.x + 4 * three.z;
}

__global__ void idioms(const Input *in, const float *floats, Output *out) {
  out[threadIdx.x].aliased = mix_strides(floats, threadIdx.x);
  compute(in[threadIdx.x], in[COUNT - 1 - threadIdx.x], out[threadIdx.x]);
}

__global__ void roots(float *x) {
  x[1] = rsqrtf(x[0] * x[0] + 0.25f);
  x[2] = rsqrtf(x[0] * x[0] + 0x1p-140f);
  x[3] = rsqrtf(x[0] * x[0]);
}

__global__ void wrap_shorts(int *x) {
  const short lowest = x[0] << 9;
  x[1] = short(-lowest) >> 8;
  x[2] = short(lowest < 0 ? -lowest : lowest);
}

void negations_wrap() {
  int *x;
  CHECK_HIP(hipMallocManaged(&x, 3 * sizeof *x));
  x[0] = 64;
  wrap_shorts<<<1, 1>>>(x);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(x[1], -128);
  CHECK_EQ(x[2], -32768);
}

int main() {
  negations_wrap();
  Input *in;
  Output *out, expected;
  float *x, *floats;
  CHECK_HIP(hipMallocManaged(&in, COUNT * sizeof *in));
  CHECK_HIP(hipMallocManaged(&out, COUNT * sizeof *out));
  CHECK_HIP(hipMallocManaged(&x, 4 * sizeof *x));
  CHECK_HIP(hipMallocManaged(&floats, 4 * COUNT * sizeof *floats));
  for (int i = 0; i < 4 * COUNT; i++) floats[i] = i;
  for (int i = 0; i < COUNT; i++) {
    for (size_t byte = 0; byte < offsetof(Input, point); byte++) reinterpret_cast<char *>(in + i)[byte] = rand();
    in[i].point = make_float4(i, 2, 3, -i);
    in[i].wide = make_double4(i, 5, 6, -i);
  }
  x[0] = 0x1p-70f;
  idioms<<<1, COUNT>>>(in, floats, out);
  roots<<<1, 1>>>(x);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < COUNT; i++) {
    compute(in[i], in[COUNT - 1 - i], expected);
    for (int sum = 0; sum < 7; sum++) CHECK_EQ(out[i].sums[sum], expected.sums[sum]);
    CHECK_EQ(out[i].aliased, mix_strides(floats, i));
    CHECK(out[i].point == expected.point && out[i].wide == expected.wide);
  }
  CHECK_NEAR(x[1], 2, 1e-6);
  CHECK_NEAR(x[2] * 0x1p-70f, std::sqrt(0.5), 1e-6);
  CHECK_NEAR(x[3] * 0x1p-70f, 1, 1e-6);
  return passed();
}
