// Taking floats apart and scaling them, as AMD's instructions do.
#pragma once

#include "common.h"

template <class Float>
struct Format;
template <>
struct Format<f16> {
  using Bits = u16;
  static constexpr int FRACTION_BITS = 10, BIAS = 15;
};
template <>
struct Format<f32> {
  using Bits = u32;
  static constexpr int FRACTION_BITS = 23, BIAS = 127;
};
template <>
struct Format<f64> {
  using Bits = u64;
  static constexpr int FRACTION_BITS = 52, BIAS = 1023;
};

template <class Float, class F = Format<Float>>
HELPER Float power_of_two(int exponent) {
  return as<Float>(typename F::Bits(typename F::Bits(exponent + F::BIAS) << F::FRACTION_BITS));
}

template <class Float, class F = Format<Float>>
HELPER int biased_exponent(Float x) {
  return as<typename F::Bits>(x) >> F::FRACTION_BITS & (2 * F::BIAS + 1);
}

// Bits 0 to 9 of `classes`: signalling NaN, quiet NaN, then from negative infinity up to positive infinity.
template <class Float>
HELPER bool has_class(Float x, u32 classes) {
  bool found = false;
#define TEST_CLASS(bit) found |= (classes >> bit & 1) & __builtin_isfpclass(x, 1 << bit);
  TEST_CLASS(0) TEST_CLASS(1) TEST_CLASS(2) TEST_CLASS(3) TEST_CLASS(4)
  TEST_CLASS(5) TEST_CLASS(6) TEST_CLASS(7) TEST_CLASS(8) TEST_CLASS(9)
#undef TEST_CLASS
  return found;
}

template <class Float>
struct Split {
  Float mantissa;
  int exponent;
};

// As frexp; zeros, infinities and NaNs keep their value, with exponent 0.
template <class Float, class F = Format<Float>>
HELPER Split<Float> split(Float x) {
  using Bits = typename F::Bits;
  constexpr int SHIFT = F::FRACTION_BITS + 1;
  constexpr Bits EXPONENT_FIELD = Bits(2 * F::BIAS + 1) << F::FRACTION_BITS;
  bool tiny = biased_exponent(x) == 0;
  Float normal = x * (tiny ? power_of_two<Float>(SHIFT) : Float(1));
  int field = biased_exponent(normal);
  bool special = unsigned(field - 1) >= 2 * F::BIAS;
  Float mantissa = as<Float>(Bits((as<Bits>(normal) & ~EXPONENT_FIELD) | as<Bits>(Float(0.5))));
  return {special ? x : mantissa, special ? 0 : field - (F::BIAS - 1) - (tiny ? SHIFT : 0)};
}

// As ldexp. Of the three factors only the last can round: those before it leave a number normal, or else so
// small that the result is zero.
template <class Float, class F = Format<Float>>
HELPER Float scale(Float x, int exponent) {
  constexpr int LOWEST = 1 - F::BIAS;
  exponent = clamp(exponent, 3 * LOWEST, 3 * F::BIAS);
  int last = clamp(exponent, LOWEST, F::BIAS);
  int second = clamp(exponent - last, LOWEST, F::BIAS);
  return x * power_of_two<Float>(exponent - last - second) * power_of_two<Float>(second) * power_of_two<Float>(last);
}

HELPER f16 scale(f16 x, int exponent) { return f16(f32(x) * power_of_two<f32>(clamp(exponent, -64, 64))); }

// Always below 1, even for a tiny negative number.
template <class Float, class Bits = typename Format<Float>::Bits>
HELPER Float fraction(Float x) {
  Float below_one = as<Float>(Bits(as<Bits>(Float(1)) - 1)), rest = x - __builtin_elementwise_floor(x);
  return rest > below_one ? below_one : rest;
}

template <class Float>
HELPER Float min_number(Float a, Float b) {
  return __builtin_elementwise_minnum(a, b);
}

template <class Float>
HELPER Float max_number(Float a, Float b) {
  return __builtin_elementwise_maxnum(a, b);
}

// With a NaN among them, the least of the others.
template <class Float>
HELPER Float median(Float a, Float b, Float c) {
  Float low = min_number(a, b);
  return a != a || b != b || c != c ? min_number(low, c) : max_number(low, min_number(max_number(a, b), c));
}

// AMD's sine and cosine take whole turns.
HELPER f32 radians(f32 turns) { return (turns - __builtin_rintf(turns)) * 0x1.921fb6p2f; }

// Direct3D 9's rule: zero times anything is zero.
HELPER f32 legacy_product(f32 a, f32 b) { return a == 0 || b == 0 ? 0 : a * b; }

HELPER f16 half_towards_zero(f32 x) {
  f16 nearest = f16(x);
  return as<f16>(u16(as<u16>(nearest) - (__builtin_fabsf(f32(nearest)) > __builtin_fabsf(x))));
}

HELPER f32 dot2(f16x2 a, f16x2 b, f32 sum) { return __builtin_fmaf(a.y, b.y, __builtin_fmaf(a.x, b.x, sum)); }

// A NaN becomes the lower bound.
template <class Float>
HELPER Float clamp_number(Float x, Float low, Float high) {
  return min_number(max_number(x, low), high);
}

HELPER i16 to_signed_norm(f32 x) { return x != x ? 0 : __builtin_rintf(clamp_number(x, -1.0f, 1.0f) * 32767); }
HELPER u16 to_unsigned_norm(f32 x) { return __builtin_rintf(clamp_number(x, 0.0f, 1.0f) * 65535); }

HELPER u32 insert_as_byte(f32 x, u32 index, u32 word) {
  u32 shift = 8 * (index & 3);
  return (word & ~(255u << shift)) | u32(__builtin_rintf(clamp_number(x, 0.0f, 255.0f))) << shift;
}

// Bits 0 to 3 of `outcomes` accept equal, greater, less and unordered, as in LLVM's predicates for floats.
template <class T>
HELPER bool compare(T a, T b, u32 outcomes) {
  bool unordered = (a != a) | (b != b);
  return (outcomes & (a == b)) | (outcomes >> 1 & (a > b)) | (outcomes >> 2 & (a < b)) | (outcomes >> 3 & unordered);
}
