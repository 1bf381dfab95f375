// Powers and roots.

#include "logarithms.h"

template <class Float>
struct Power {
  Float value;
  // The error before the last rounding is then under half an ulp, so a result that can be exact is.
  bool is_valid;
};

// With log(m) = 2 atanh(s) for s = (m - 1) / (m + 1), whose first term has twice the precision. The other terms have
// not, which limits y.
template <class Float, class C = Constants<Float>>
HELPER Power<Float> power_of_magnitude(Float a, Float y) {
  auto [e, exponent_bits] = centred_exponent(a);
  Float m = scaled(a, -exponent_bits), f = m - 1, inverse = reciprocal(m + 1), s = f * inverse;
  Float s_low = mad(-s, f, mad(Float(-2), s, f)) * inverse, z = s * s, tail = s * z * fit<FineAtanh>(z);
  Float whole = e * C::LN_2.high, high = mad(Float(2), s, whole), lost = mad(Float(2), s, whole - high);
  Wide<Float> log = sum_of(high, tail + mad(s_low, mad(z, Float(2), Float(2)), mad(e, C::LN_2.low, lost)));

  Wide<Float> exponent = product(y, log.high);
  auto [n, bits] = nearest(exponent.high, Float(LOG2_E.high));
  Wide<Float> rest = sum_of(mad(n, -C::LN_2.high, exponent.high), mad(n, -C::LN_2.low, mad(y, log.low, exponent.low)));
  Wide<Float> leading = sum_of(Float(1), rest.high);
  Float others = mad(rest.high * rest.high, fit<Exp>(rest.high), mad(rest.low, leading.high, leading.low));
  bool is_normal = is_within(exponent.high, sizeof(Float) == 4 ? 87 : 708) && (sizeof(Float) == 4 || is_moderate(a));
  return {scaled(leading.high + others, bits), bool(is_normal & is_within(y * tail, Float(0.11)))};
}

template <class Float, class General>
HELPER Float power(Float x, Float y, bool is_y_exact, General general) {
  if (is_constant(y) && (y == 3 || y == 4)) return small_power(x, y == 4);
  auto [value, is_valid] = power_of_magnitude(magnitude(x), y);
  if (!RARELY(!is_valid | !is_y_exact | (i32(high_word(x)) < 0))) return value;
  if (!is_valid | !is_y_exact) return as<typename Format<Float>::Bits>(x) == 0 && y > 0 ? 0 : general();
  bool is_whole = __builtin_elementwise_trunc(y) == y, is_even = __builtin_elementwise_trunc(y / 2) == y / 2;
  return !is_whole ? NOT_A_NUMBER : is_even ? value : -value;
}

#define POWERS(Float)                                                                            \
  QUICK(pow, Float, Float x, Float y) {                                                          \
    return power(x, y, true, [=] { return general_pow(x, y); });                                 \
  }                                                                                              \
  QUICK(pown, Float, Float x, i32 n) {                                                           \
    return power(x, Float(n), u32(n) + (1 << 24) < 1 << 25, [=] { return general_pown(x, n); }); \
  }
FOR_BOTH_PRECISIONS(POWERS)

EXPORTED f32 __rosehip_rsqrtf(f32 x) { return nvvm::rsqrt(x); }
QUICK(rsqrt, f64, f64 x) {
  f64 result = inverse_root(x);
  return RARELY(!is_moderate(x)) ? general_rsqrt(x) : result;
}

#define LENGTHS(Float)                                                                 \
  QUICK(hypot, Float, Float x, Float y) {                                              \
    Float square = mad(x, x, y * y);                                                   \
    return RARELY(!is_moderate(square)) ? general_hypot(x, y) : root(square);          \
  }                                                                                    \
  QUICK(rhypot, Float, Float x, Float y) {                                             \
    Float square = mad(x, x, y * y);                                                   \
    return RARELY(!is_moderate(square)) ? general_rhypot(x, y) : inverse_root(square); \
  }
FOR_BOTH_PRECISIONS(LENGTHS)

// |x|^(-1/3), to 16 bits.
HELPER f32 rough_inverse_cube_root(f32 x) { return unit_exp2(unit_log2(magnitude(x)) * (-1.0f / 3)); }

// To nearly all of the digits. The unit sees a float between 1 and 8.
HELPER f64 coarse_inverse_cube_root(f64 a) {
  constexpr u32 SHIFT = EXPONENT_SHIFT<f64>, BIAS = Format<f64>::BIAS, FLOAT_BIAS = Format<f32>::BIAS;
  u32 thirds = (high_word(a) >> SHIFT) * 0x5556 >> 16;
  f32 small = as<f32>((high_word(a) - ((3 * thirds - FLOAT_BIAS) << SHIFT)) << 3);
  u32 high = (as<u32>(rough_inverse_cube_root(small)) >> 3) + ((BIAS - FLOAT_BIAS + BIAS / 3 - thirds) << SHIFT);
  f64 rough = join_words(0, high), error = mad(-a * rough, rough * rough, 1.0);
  return mad(rough * error, mad(error, 2.0 / 9, 1.0 / 3), rough);
}

// These take one of Newton's steps from an estimate of |x|^(-1/3). That makes a cube's root exact.
template <class Float>
HELPER Float cube_root(Float x, Float inverse) {
  Float square = inverse * inverse, rough = x * square;
  return mad(mad(-rough * rough, rough, x), square * Float(1.0 / 3), rough);
}

template <class Float>
HELPER Float inverse_cube_root(Float a, Float inverse) {
  return mad(mad(-a * inverse, inverse * inverse, Float(1)), inverse * Float(1.0 / 3), inverse);
}

QUICK(cbrt, f32, f32 x) {
  bool is_tiny = is_within(x, 0x1p-100f);
  f32 moderate = is_tiny ? x * 0x1p48f : x, result = cube_root(moderate, rough_inverse_cube_root(moderate));
  return x + x == x ? x : is_tiny ? result * 0x1p-16f : result;
}

QUICK(rcbrt, f32, f32 x) {
  bool is_tiny = is_within(x, 0x1p-100f);
  f32 a = magnitude(is_tiny ? x * 0x1p48f : x), rough = rough_inverse_cube_root(a),
      result = inverse_cube_root(a, rough);
  return with_sign_of(x + x == x ? rough : is_tiny ? result * 0x1p16f : result, x);
}

QUICK(cbrt, f64, f64 x) {
  f64 a = with_high_word(x, high_word(x) & ~SIGN);
  return RARELY(!is_moderate(a)) ? general_cbrt(x) : cube_root(x, coarse_inverse_cube_root(a));
}

QUICK(rcbrt, f64, f64 x) {
  f64 a = with_high_word(x, high_word(x) & ~SIGN);
  return RARELY(!is_moderate(a)) ? general_rcbrt(x)
                                 : with_sign_of(inverse_cube_root(a, coarse_inverse_cube_root(a)), x);
}
