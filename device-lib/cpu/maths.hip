// The hot maths functions on the CPU. They have no branches or tables, so they vectorise at any width,
// and their fused multiply-adds are explicit, so the vector and the scalar path agree bit for bit.
// The polynomials are minimax fits.

#define EXPORTED extern "C" __attribute__((device))
#define PRIVATE static inline __attribute__((device, always_inline))

#pragma clang fp contract(off)

namespace {
// Adding this rounds a small float to an integer, which then sits in the sum's low bits.
constexpr float ROUNDER = 0x1.8p23f;
constexpr float LOG2_E = 0x1.715476p0f, LOG2_E_LOW = 0x1.4ae0cp-26f;
constexpr float LN_2 = 0x1.62e43p-1f, LN_2_LOW = -0x1.05c61p-29f;
constexpr float INFINITE = __builtin_inff();
}  // namespace

PRIVATE unsigned bits_of(float x) { return __builtin_bit_cast(unsigned, x); }
PRIVATE float from_bits(unsigned bits) { return __builtin_bit_cast(float, bits); }
PRIVATE float mad(float a, float b, float c) { return __builtin_fmaf(a, b, c); }

PRIVATE float polynomial(float, float sum) { return sum; }
template <class... Rest>
PRIVATE float polynomial(float x, float sum, float next, Rest... rest) {
  return polynomial(x, mad(sum, x, next), rest...);
}

// A NaN passes through.
PRIVATE float clamp(float x, float low, float high) {
  x = low > x ? low : x;
  return high < x ? high : x;
}

// Added to this, an exponent is in the sum's low bits with twice a float's bias.
constexpr float EXPONENT_ROUNDER = ROUNDER + 254;

// `power` times 2 to the integer in `rounded`, which has the sign of `x`. In two steps, so that it can overflow or
// become subnormal.
PRIVATE float scale(float power, float rounded, float x) {
  float last = int(bits_of(x)) < 0 ? 0x1p-32f : 0x1p32f;
  return power * from_bits((bits_of(rounded) << 23) - bits_of(last)) * last;
}

EXPORTED float __rosehip_expf(float x) {
  x = clamp(x, -105.0f, 89.0f);
  float rounded = mad(x, LOG2_E, EXPONENT_ROUNDER), n = rounded - EXPONENT_ROUNDER;
  float r = mad(n, -LN_2_LOW, mad(n, -LN_2, x));
  float tail = polynomial(r, 0.00138146104f, 0.00836871006f, 0.041668389f, 0.166665211f, 0.49999994f);
  return scale(mad(mad(tail, r, 1.0f), r, 1.0f), rounded, x);
}

EXPORTED float __rosehip_exp2f(float x) {
  x = clamp(x, -152.0f, 129.0f);
  float rounded = x + EXPONENT_ROUNDER, r = x - (rounded - EXPONENT_ROUNDER);
  float power = polynomial(r, 0.000153533605f, 0.0013398875f, 0.00961843692f, 0.0555033237f, 0.240226477f,
                           0.693147182f, 1.0f);
  return scale(power, rounded, x);
}

// x is 2^exponent * (1 + fraction), with 1 + fraction between the square roots of a half and of two.
struct Reduced {
  float exponent, fraction;
};

PRIVATE Reduced reduce(float x) {
  constexpr unsigned ROOT_OF_A_HALF = 0x3f3504f3;
  bool subnormal = x < 0x1p-126f;
  float normal = x * (subnormal ? 0x1p23f : 1.0f);
  unsigned shifted = bits_of(normal) - ROOT_OF_A_HALF;
  float exponent = float(int(shifted) >> 23) - (subnormal ? 23.0f : 0.0f);
  return {exponent, from_bits((shifted & 0x7fffff) + ROOT_OF_A_HALF) - 1.0f};
}

// log(1 + f) - f
PRIVATE float log_tail(float f) {
  return f * f *
         polynomial(f, -0.0763442963f, 0.127615497f, -0.131601945f, 0.142017618f, -0.166233569f, 0.200012267f,
                    -0.250008225f, 0.333333313f, -0.5f);
}

PRIVATE float with_log_limits(float x, float logarithm) {
  float result = x < INFINITE ? logarithm : x;
  result = x == 0.0f ? -INFINITE : result;
  return x < 0.0f ? __builtin_nanf("") : result;
}

EXPORTED float __rosehip_logf(float x) {
  auto [e, f] = reduce(x);
  return with_log_limits(x, mad(e, LN_2, mad(e, LN_2_LOW, log_tail(f)) + f));
}

EXPORTED float __rosehip_log2f(float x) {
  auto [e, f] = reduce(x);
  return with_log_limits(x, e + mad(f, LOG2_E, mad(log_tail(f), LOG2_E, f * LOG2_E_LOW)));
}

EXPORTED float __rosehip_rsqrtf(float x) { return 1.0f / __builtin_sqrtf(x); }

// The sine of x less `half_turns` times pi, negated if `rounded` holds an odd integer.
PRIVATE float reduced_sine(float x, float half_turns, float rounded) {
  constexpr float PI = 0x1.921fb6p1f, PI_LOW = -0x1.777a5cp-24f;
  float r = clamp(mad(half_turns, -PI_LOW, mad(half_turns, -PI, x)), -1.6f, 1.6f), square = r * r;
  float tail = polynomial(square, 2.60750267e-06f, -0.000198105176f, 0.00833308045f, -0.166666597f);
  return from_bits(bits_of(r * mad(tail, square, 1.0f)) ^ bits_of(rounded) << 31);
}

EXPORTED float __rosehip_fast_sinf(float x) {
  float rounded = mad(x, 0.318309886f, ROUNDER);
  return reduced_sine(x, rounded - ROUNDER, rounded);
}

EXPORTED float __rosehip_fast_cosf(float x) {
  float rounded = mad(x, 0.318309886f, 0.5f) + ROUNDER;
  return reduced_sine(x, rounded - ROUNDER - 0.5f, rounded);
}

EXPORTED float __rosehip_fast_exp2f(float x) { return __rosehip_exp2f(x); }
EXPORTED float __rosehip_fast_log2f(float x) { return __rosehip_log2f(x); }
EXPORTED float __rosehip_fast_rcpf(float x) { return 1.0f / x; }
EXPORTED float __rosehip_fast_rsqrtf(float x) { return __rosehip_rsqrtf(x); }
EXPORTED float __rosehip_fast_sqrtf(float x) { return __builtin_sqrtf(x); }
EXPORTED double __rosehip_fast_rcp(double x) { return 1.0 / x; }
EXPORTED double __rosehip_fast_rsqrt(double x) { return 1.0 / __builtin_sqrt(x); }
