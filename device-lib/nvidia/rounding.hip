// Functions whose results are exact.

#include "quick.h"

// With a half itself, the number just below a half would round up.
#define ROUND(Float, BELOW_A_HALF)                                                \
  QUICK_FOR("llvm.round." #Float, round, Float, Float x) {                        \
    return __builtin_elementwise_trunc(x + with_sign_of(Float(BELOW_A_HALF), x)); \
  }
ROUND(f32, 0x1.fffffep-2f)
ROUND(f64, 0x1.fffffffffffffp-2)

QUICK(ldexp, f64, f64 x, i32 exponent) {
  return RARELY(u32(exponent) + 1022 > 2044) ? general_ldexp(x, exponent) : x * scaled(1.0, exponent);
}

// These guess the quotient. The size of what is left shows whether the guess was right, and then that is exact.
template <class Float>
HELPER Float guess_quotient(Float a, Float b) {
  return nearest(a, reciprocal(b)).real;
}

#define REMAINDERS(Float)                                                                                       \
  QUICK(fmod, Float, Float x, Float y) {                                                                        \
    Float a = magnitude(x), b = magnitude(y), times = guess_quotient(a, b);                                     \
    Float left = mad(mad(-times, b, a) < 0 ? 1 - times : -times, b, a);                                         \
    return RARELY(!is_within(times, Float(0x1p20)) | !(left < b)) ? general_fmod(x, y) : with_sign_of(left, x); \
  }                                                                                                             \
  QUICK(remainder, Float, Float x, Float y) {                                                                   \
    Float a = magnitude(x), b = magnitude(y), times = guess_quotient(a, b), left = mad(-times, b, a);           \
    bool is_right = is_within(times, Float(0x1p20)) & (2 * magnitude(left) < b);                                \
    return RARELY(!is_right) ? general_remainder(x, y) : flipped(left, high_word(x));                           \
  }
FOR_BOTH_PRECISIONS(REMAINDERS)
