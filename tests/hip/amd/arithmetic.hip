/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// AMD's builtins for arithmetic, and the compiler's own for maths.

#include "each_lane.h"

typedef short short_pair __attribute__((ext_vector_type(2)));
typedef unsigned short ushort_pair __attribute__((ext_vector_type(2)));
typedef _Float16 half_pair __attribute__((ext_vector_type(2)));
typedef float float_pair __attribute__((ext_vector_type(2)));

#define EXPECT_NEAR(actual, expected) EXPECT(fabs((actual) - (expected)) < 2e-6, true)

__global__ void integers(unsigned zero) {
  const unsigned a = 0x80ff7f01 + zero, b = 0x12345678 + zero;
  EXPECT(__builtin_amdgcn_perm(a, b, 0x07000403), 0x80780112);
  EXPECT(__builtin_amdgcn_perm(a, b, 0x0b0a0c0d + zero), 0xff0000ff);
  EXPECT(__builtin_amdgcn_alignbit(a, b, 36), 0x11234567);
  EXPECT(__builtin_amdgcn_alignbyte(a, b, 6), 0x7f011234);
  EXPECT(__builtin_amdgcn_ubfe(a, 12, 8), 0xf7);
  EXPECT(__builtin_amdgcn_sbfe(a, 12, 8), -9);
  EXPECT(__builtin_amdgcn_sbfe(a, 28, 8), -8);
  EXPECT(__builtin_amdgcn_ubfe(a, 0, 32 + zero), 0);
  EXPECT(__builtin_amdgcn_sad_u8(a, b, 1), 1 + 0x6e + 0xcb + 0x29 + 0x77);
  EXPECT(__builtin_amdgcn_msad_u8(a, b & 0xff00ff, 0), 0xcb + 0x77);
  EXPECT(__builtin_amdgcn_sad_u16(a, b, 0), 0x80ff - 0x1234 + 0x7f01 - 0x5678);
  EXPECT(__builtin_amdgcn_lerp(a, b, 0x00010001), 0x499a6a3d);
  EXPECT(bits_of(__builtin_amdgcn_cvt_pk_i16(a, 77)), 0x004d8000);

  EXPECT(__builtin_amdgcn_sdot4(a, b, 5, false), 5 - 128 * 0x12 - 0x34 + 127 * 0x56 + 0x78);
  EXPECT(__builtin_amdgcn_udot4(a, b, 5, false), 5 + 128 * 0x12 + 255 * 0x34 + 127 * 0x56 + 0x78);
  EXPECT(__builtin_amdgcn_sdot4(b, b, INT_MAX - 1, true), INT_MAX);
  EXPECT(__builtin_amdgcn_udot4(a, a, UINT_MAX - 1, true), UINT_MAX);
  EXPECT(__builtin_amdgcn_sdot8(a, b, 0, false), -8 - 3 - 4 + 7 * 5 - 6 - 8);
  EXPECT(__builtin_amdgcn_udot8(a, b, 0, false), 8 + 45 + 60 + 35 + 90 + 8);
  const short_pair least = short(SHRT_MIN + zero);
  EXPECT(__builtin_amdgcn_sdot2(least, least, -1, true), INT_MAX);
  EXPECT(__builtin_amdgcn_sdot2(least, least, 0, false), INT_MIN);
  EXPECT(__builtin_amdgcn_udot2(__builtin_bit_cast(ushort_pair, a), (ushort_pair{2, 3}), 1, false),
         1 + 2 * 0x7f01 + 3 * 0x80ff);
}

__global__ void floats(unsigned zero) {
  const float one = 1 + zero, tiny = __uint_as_float(3 + zero);
  EXPECT_NEAR(__builtin_amdgcn_rcpf(4 * one), 0.25);
  EXPECT_NEAR(__builtin_amdgcn_rsqf(4 * one), 0.5);
  EXPECT_NEAR(__builtin_amdgcn_rsq(4.0 * one), 0.5);
  EXPECT_NEAR(__builtin_amdgcn_exp2f(-3 * one), 0.125);
  EXPECT_NEAR(__builtin_amdgcn_logf(8 * one), 3);
  EXPECT_NEAR(__builtin_amdgcn_sinf(100.25f * one), 1);
  EXPECT_NEAR(__builtin_amdgcn_cosf(one / 6), 0.5);
  EXPECT(__builtin_amdgcn_fractf(-1.25f * one), 0.75f);
  EXPECT(__builtin_amdgcn_fractf(-1e-20f * one), 0x1.fffffep-1f);
  EXPECT(__builtin_amdgcn_frexp_mantf(-tiny), -0.75f);
  EXPECT(__builtin_amdgcn_frexp_expf(tiny), -147);
  EXPECT(__builtin_amdgcn_frexp_exp(double(INFINITY) * one), 0);
  EXPECT(__builtin_amdgcn_ldexpf(tiny, 275), 0x1.8p127f);
  EXPECT(__builtin_amdgcn_ldexpf(0x1.000002p127f * one, -277), 0x1p-149f);
  EXPECT(__builtin_amdgcn_ldexp(one, INT_MIN), 0.0);
  EXPECT(__builtin_amdgcn_fmed3f(5 * one, -1, 2), 2.0f);
  EXPECT(__builtin_amdgcn_fmed3f(5 * one, NAN, 2), 2.0f);
  EXPECT(__builtin_amdgcn_classf(-tiny, 16 + zero), true);
  EXPECT(__builtin_amdgcn_classf(tiny, 0x37f), false);
  EXPECT(bits_of(__builtin_amdgcn_cvt_pkrtz(1.9999f * one, -1e9f * one)), 0xfbff3fff);
  EXPECT(bits_of(__builtin_amdgcn_cvt_pknorm_i16(-2 * one, 0.25f)), 0x20008001);
  EXPECT(__builtin_amdgcn_cvt_pk_u8_f32(300 * one, 1, 0x11223344), 0x1122ff44);
  EXPECT(__builtin_amdgcn_fdot2(half_pair{_Float16(one), 2}, (half_pair{3, 4}), 0.5f, false), 11.5f);
}

// None of these may reach a C library: a GPU has none.
__global__ void generic_builtins(unsigned zero) {
  const double one = 1 + zero;
  EXPECT_NEAR(__builtin_sin(1e22 * one), -0.8522008497671888);
  EXPECT_NEAR(__builtin_cos(0x1p1023 * one), -0.8263698346141480);
  EXPECT_NEAR(__builtin_tanf(one), 1.5574077);
  EXPECT_NEAR(__builtin_log10f(1000 * one), 3);
  EXPECT_NEAR(__builtin_pow(2 * one, 0.5), 1.41421356);
  EXPECT_NEAR(__builtin_powi(2 * one, zero - 2), 0.25);
  EXPECT_NEAR(__builtin_elementwise_exp(float_pair{0, float(one)}).y, 2.71828183);
  EXPECT(__builtin_fmod(1e300 * one, 7), 1.0);
  EXPECT(__builtin_lround(-2.5 * one), -3);
  EXPECT(__builtin_llrintf(2.5 * one), 2);
  int exponent;
  EXPECT(__builtin_frexp(48 * one, &exponent), 0.75);
  EXPECT(exponent, 6);
  double whole;
  EXPECT(__builtin_modf(-2.25 * one, &whole), -0.25);
  EXPECT(whole, -2.0);
  float sine, cosine;
  __builtin_sincosf(one, &sine, &cosine);
  EXPECT_NEAR(sine - cosine, 0.30116868);
}

int main() {
  for (auto kernel : {integers, floats, generic_builtins}) run(kernel, 1, 32);
  return passed();
}
