// What the quick forms of the maths functions share. Each serves ordinary arguments in few instructions, and leaves
// the rest to the portable function that it replaces, whose error bound it keeps.
#pragma once

#include "../common/exponentials.h"
#include "nvvm.h"

// Starts the function that replaces `name`, which it may call as `general_##identifier`.
#define QUICK_FOR(name, identifier, Result, ...)                                                             \
  __device__ __attribute__((const)) Result general_##identifier(__VA_ARGS__) __asm("rosehip.general." name); \
  DEFINE_AS("rosehip.quick." name, quick_##identifier, Result, (__VA_ARGS__))
#define QUICK(name, Float, ...) QUICK_FOR("__ocml_" #name "_" #Float, name, Float, __VA_ARGS__)
#define FOR_BOTH_PRECISIONS(DEFINE) DEFINE(f32) DEFINE(f64)

#define RARELY(condition) __builtin_expect(condition, false)

// A double in the constant bank is one instruction to fetch, and a literal one is two.
template <class Name, class Float>
struct Terms;
#define FLOAT_TERMS(Name, ...)                                  \
  template <>                                                   \
  struct Terms<Name, f32> {                                     \
    HELPER f32 at(f32 x) { return polynomial(x, __VA_ARGS__); } \
  };
#define DOUBLE_TERMS(Name, ...)                                                                            \
  __attribute__((constant, weak)) f64 __rosehip_terms_##Name[] = {__VA_ARGS__};                            \
  template <>                                                                                              \
  struct Terms<Name, f64> {                                                                                \
    HELPER f64 at(f64 x) {                                                                                 \
      return is_constant(x) ? polynomial(x, __VA_ARGS__) : polynomial_of_table(x, __rosehip_terms_##Name); \
    }                                                                                                      \
  };

template <int Count>
HELPER f64 polynomial_of_table(f64 x, const f64 (&terms)[Count]) {
  f64 sum = terms[0];
#pragma unroll
  for (int index = 1; index < Count; index++) sum = mad(sum, x, terms[index]);
  return sum;
}

#include "polynomials.h"

template <class Name, class Float>
HELPER Float fit(Float x) {
  return Terms<Name, Float>::at(x);
}

// r + r^3 fit(r^2), which keeps the sign of a zero.
template <class Name, class Float>
HELPER Float odd_fit(Float r) {
  return mad(mad(r * r, fit<Name>(r * r), Float(0)), r, r);
}

// The special-function unit, which takes subnormals for zero. The optimiser cannot fold its instructions.
template <class Float>
HELPER Float unit_reciprocal(Float x) {
  return is_constant(x) ? 1 / x : nvvm::reciprocal_flushed(x);
}
template <class Float>
HELPER Float unit_rsqrt(Float x) {
  return is_constant(x) ? 1 / __builtin_elementwise_sqrt(x) : nvvm::rsqrt_flushed(x);
}
// LLVM folds these two only where they are ordinary, and has no other code for them.
HELPER f32 unit_exp2(f32 x) {
  return is_constant(x) && magnitude(x) < 126 ? __builtin_exp2f(x) : nvvm::exp2_flushed(x);
}
HELPER f32 unit_log2(f32 x) {
  return is_constant(x) && x >= 0x1p-126f && x < INFINITE ? __builtin_log2f(x) : nvvm::log2_flushed(x);
}

// Given plain arithmetic, the optimiser would widen the work on one word to both.
HELPER f64 join_words(u32 low, u32 high) {
  f64 plain = as<f64>(u64(high) << 32 | low);
  return is_constant(plain) ? plain : nvvm::join_words(low, high);
}

// The word that has the sign and the exponent, and the one that has the last digit.
HELPER u32 high_word(f32 x) { return as<u32>(x); }
HELPER u32 high_word(f64 x) { return as<u64>(x) >> 32; }
HELPER u32 low_word(f32 x) { return as<u32>(x); }
HELPER u32 low_word(f64 x) { return as<u64>(x); }
HELPER f32 with_high_word(f32, u32 word) { return as<f32>(word); }
HELPER f64 with_high_word(f64 x, u32 word) { return join_words(low_word(x), word); }

template <class Float>
constexpr u32 EXPONENT_SHIFT = Format<Float>::FRACTION_BITS % 32;
constexpr u32 SIGN = 1u << 31;

// Compares magnitudes in one instruction, by at most 21 bits of a double. False for a NaN.
HELPER bool is_within(f32 x, f32 bound) { return magnitude(x) < bound; }
HELPER bool is_within(f64 x, f64 bound) {
  f32 head = as<f32>(high_word(x));
  return (is_constant(x) ? magnitude(head) : nvvm::magnitude(head)) < as<f32>(high_word(bound));
}

// For positive bounds, with at most 21 bits in a double. It may equal the lower one.
template <class Float>
HELPER bool is_between(Float x, Float low, Float high) {
  return high_word(x) - high_word(low) < high_word(high) - high_word(low);
}

// Positive, and far from both ends of the range.
HELPER bool is_moderate(f32 x) { return is_between(x, 0x1p-102f, 0x1p102f); }
HELPER bool is_moderate(f64 x) { return is_between(x, 0x1p-969, 0x1p969); }

// Times 2^n, where both are normal numbers. The bits of `n` that the exponent has no room for do not matter.
template <class Float>
HELPER Float scaled(Float x, u32 n) {
  return with_high_word(x, high_word(x) + (n << EXPONENT_SHIFT<Float>));
}

template <class Float>
HELPER Float flipped(Float x, u32 sign) {
  return with_high_word(x, high_word(x) ^ (sign & SIGN));
}

// For an `x` that is not negative.
template <class Float>
HELPER Float with_sign_of(Float x, Float other) {
  return with_high_word(x, high_word(x) | (high_word(other) & SIGN));
}

// Of a moderate number, to within an ulp. The unit gives 20 bits of a double, and a step of third order triples them.
HELPER f32 reciprocal(f32 x) { return unit_reciprocal(x); }
HELPER f64 reciprocal(f64 x) {
  f64 rough = unit_reciprocal(x), error = mad(-x, rough, 1.0);
  return mad(mad(error, error, error), rough, rough);
}

// To nearly all of the digits, for a step that corrects its own result.
HELPER f32 coarse_reciprocal(f32 x) { return unit_reciprocal(x); }
HELPER f64 coarse_reciprocal(f64 x) {
  f64 rough = unit_reciprocal(x);
  return mad(mad(-x, rough, 1.0), rough, rough);
}

// Almost correctly rounded.
template <class Float>
HELPER Float quotient(Float a, Float b) {
  Float inverse = coarse_reciprocal(b), rough = a * inverse;
  return mad(mad(-rough, b, a), inverse, rough);
}

template <class Float>
HELPER Float inverse_root(Float x) {
  Float rough = unit_rsqrt(x), error = mad(-x * rough, rough, Float(1));
  return mad(rough * error, sizeof(Float) == 8 ? mad(error, Float(0.375), Float(0.5)) : Float(0.5), rough);
}

// Almost correctly rounded, for a moderate number or zero.
template <class Float>
HELPER Float root(Float x) {
  Float inverse = unit_rsqrt(x + power_of_two<Float>(1 - Format<Float>::BIAS));
  Float rough = x * inverse, half = Float(0.5) * inverse;
  if (sizeof(Float) == 8) {
    Float error = mad(-rough, half, Float(0.5));
    rough = mad(rough, error, rough);
  }
  return mad(mad(-rough, rough, x), half, rough);
}

// The whole number nearest to a product, as a real and in the low bits of a word.
template <class Float>
struct Nearest {
  Float real;
  u32 bits;
};

template <class Float>
HELPER Nearest<Float> nearest(Float x, Float factor, u32 added_to_bits = 0) {
  const Float rounder = Constants<Float>::ROUNDER + added_to_bits;
  Float rounded = mad(x, factor, rounder);
  return {rounded - rounder, low_word(rounded)};
}

// x less n log(2).
template <class Float>
HELPER Float less_doublings(Float x, Float n) {
  return mad(n, -Constants<Float>::LN_2.low, mad(n, -Constants<Float>::LN_2.high, x));
}

HELPER f64 exp_of_small(f64 r) { return mad(mad(fit<Exp>(r), r, 1.0), r, 1.0); }

// The low parts are positive, so that an infinite multiple of the sum is no NaN.
constexpr Wide<f32> FLOAT_LOG2_E = {0x1.715476p0f, 0x1.4ae0cp-26f};
