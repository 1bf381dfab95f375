// Floating-point arithmetic. Halves are computed in a wider type, in such a way that they round only once.

#include <rosehip/rounded_arithmetic.h>

#include "formats.h"

namespace exact = rosehip_detail;

// What rounded_arithmetic.h takes from the maths library, which a back end does not have.
EXPORT f64 __ocml_ldexp_f64(f64 x, int exponent) { return scale(x, exponent); }
EXPORT f64 __ocml_frexp_f64(f64 x, __attribute__((address_space(5))) int *exponent) {
  *exponent = split(x).exponent;
  return split(x).mantissa;
}

// By the intrinsics, which a back end may have instructions for.
#define IN_MODE(single, twice, mode, ...)        \
  if constexpr (Mode == Rounding::mode) {        \
    if constexpr (sizeof(Real) == 4) return single##_##mode(__VA_ARGS__); \
    else return twice##_##mode(__VA_ARGS__);     \
  }
#define IN_ANY_MODE(name, single, twice)                    \
  template <Rounding Mode, class Real, class... Rest>       \
  HELPER Real name(Real first, Rest... rest) {              \
    IN_MODE(single, twice, rn, first, rest...)              \
    IN_MODE(single, twice, rz, first, rest...)              \
    IN_MODE(single, twice, ru, first, rest...)              \
    IN_MODE(single, twice, rd, first, rest...)              \
  }
IN_ANY_MODE(rounded_sum, __fadd, __dadd)
IN_ANY_MODE(rounded_product, __fmul, __dmul)
IN_ANY_MODE(rounded_quotient, __fdiv, __ddiv)
IN_ANY_MODE(rounded_root, __fsqrt, __dsqrt)
IN_ANY_MODE(rounded_fma, __fmaf, __fma)

template <class T>
HELPER T sum(Modifiers modifiers, T a, T b) {
  return output<T>(modifiers, ROUNDED(rounded_sum, input(modifiers, a), input(modifiers, b)));
}

template <class T>
HELPER T difference(Modifiers modifiers, T a, T b) {
  return output<T>(modifiers, ROUNDED(rounded_sum, input(modifiers, a), -input(modifiers, b)));
}

template <class T>
HELPER T product(Modifiers modifiers, T a, T b) {
  // A product of two bfloat16 numbers can be too small for a float to hold exactly.
  if constexpr (__is_same(T, bf16)) return output<T>(modifiers, f64(widened(a)) * widened(b));
  return output<T>(modifiers, ROUNDED(rounded_product, input(modifiers, a), input(modifiers, b)));
}

template <class Bits, class Real>
HELPER Real odd_sum(Real a, Real b) {
  return to_odd<Bits>(a + b, exact::side_of_sum(a, b, a + b));
}

template <class T>
HELPER T fused(Modifiers modifiers, T a, T b, T c) {
  auto x = input(modifiers, a), y = input(modifiers, b), z = input(modifiers, c);
  if constexpr (__is_same(T, f16)) return output<T>(modifiers, odd_sum<u32>(x * y, z));
  else if constexpr (__is_same(T, bf16)) return output<T>(modifiers, odd_sum<u64, f64>(f64(x) * y, z));
  else return output<T>(modifiers, ROUNDED(rounded_fma, x, y, z));
}

template <class T>
HELPER T absolute(Modifiers modifiers, T a) {
  return output<T>(modifiers, __builtin_elementwise_abs(input(modifiers, a)));
}

template <class T>
HELPER T negated(Modifiers modifiers, T a) {
  return output<T>(modifiers, -input(modifiers, a));
}

// -0 is less than +0. A NaN gives way to a number, unless `.NaN` is given.
template <bool Greatest, class T>
HELPER T extreme(Modifiers modifiers, T a, T b) {
  auto x = input(modifiers, a), y = input(modifiers, b);
  bool differ_in_sign = __builtin_signbit(x) != __builtin_signbit(y);
  if (HAS(XORSIGN)) x = __builtin_elementwise_abs(x), y = __builtin_elementwise_abs(y);
  bool wins = (Greatest ? x > y : x < y) | ((x == y) & (bool(__builtin_signbit(x)) != Greatest));
  auto chosen = (wins | (HAS(NAN) ? x != x : y != y)) ? x : y;
  return output<T>(modifiers, HAS(XORSIGN) && differ_in_sign ? -chosen : chosen);
}

template <class T>
HELPER T power_of_2(Modifiers modifiers, T a) {
  return output<T>(modifiers, __rosehip_fast_exp2f(input(modifiers, a)));
}

template <class T>
HELPER T hyperbolic_tangent(Modifiers modifiers, T a) {
  f32 x = widened(a), size = __builtin_fabsf(x), square = x * x;
  f32 far = 1 - 2 / (__rosehip_fast_exp2f(size * 0x1.715476p1f) + 1);
  f32 near = size * (1 + square * (-1.0f / 3 + square * (2.0f / 15)));
  return output<T>(modifiers, __builtin_copysignf(size < 0.125f ? near : far, x));
}

#define UNARY(name, function, T) FUNCTION(name "." #T, T, (T a), function(modifiers, a))
#define BINARY(name, function, T) FUNCTION(name "." #T, T, (T a, T b), function(modifiers, a, b))
#define TERNARY(name, function, T) FUNCTION(name "." #T, T, (T a, T b, T c), function(modifiers, a, b, c))
#define BOTH(function, lows, highs) \
  pair(as<u16>(function WITH_VALUES lows), as<u16>(function WITH_VALUES highs))
#define WITH_VALUES(...) (modifiers, __VA_ARGS__)
#define UNARY_PAIR(name, function, T) \
  FUNCTION(name "." #T "x2", u32, (u32 a), pair(as<u16>(function(modifiers, low<T>(a))), as<u16>(function(modifiers, high<T>(a)))))
#define BINARY_PAIR(name, function, T) \
  FUNCTION(name "." #T "x2", u32, (u32 a, u32 b), BOTH(function, (low<T>(a), low<T>(b)), (high<T>(a), high<T>(b))))
#define TERNARY_PAIR(name, function, T)                 \
  FUNCTION(name "." #T "x2", u32, (u32 a, u32 b, u32 c), \
           BOTH(function, (low<T>(a), low<T>(b), low<T>(c)), (high<T>(a), high<T>(b), high<T>(c))))

#define ARITHMETIC(T, UNARY, BINARY, TERNARY)                                          \
  BINARY("add", sum, T) BINARY("sub", difference, T) BINARY("mul", product, T)         \
  BINARY("min", extreme<false>, T) BINARY("max", extreme<true>, T)                     \
  TERNARY("fma", fused, T) UNARY("abs", absolute, T) UNARY("neg", negated, T)
#define APPROXIMATIONS(T, UNARY) UNARY("ex2", power_of_2, T) UNARY("tanh", hyperbolic_tangent, T)

template <class T>
HELPER bool compared(Modifiers modifiers, T a, T b) {
  return holds(modifiers, input(modifiers, a), input(modifiers, b));
}

#define HALVES(T)                                                                                                   \
  ARITHMETIC(T, UNARY, BINARY, TERNARY) ARITHMETIC(T, UNARY_PAIR, BINARY_PAIR, TERNARY_PAIR)                        \
  APPROXIMATIONS(T, UNARY) APPROXIMATIONS(T, UNARY_PAIR)                                                            \
  FUNCTION("setp." #T, bool, (T a, T b, bool c), joined(modifiers, compared(modifiers, a, b), c))                   \
  FUNCTION("setp.low." #T "x2", bool, (u32 a, u32 b, bool c), joined(modifiers, compared(modifiers, low<T>(a), low<T>(b)), c)) \
  FUNCTION("setp.high." #T "x2", bool, (u32 a, u32 b, bool c), joined(modifiers, compared(modifiers, high<T>(a), high<T>(b)), c))
HALVES(f16) HALVES(bf16)
APPROXIMATIONS(f32, UNARY)

template <class Real>
HELPER Real quotient(Modifiers modifiers, Real a, Real b) {
  a = input(modifiers, a), b = input(modifiers, b);
  // The approximation multiplies by a reciprocal, which is zero if it would be subnormal.
  if (HAS(APPROX) && __builtin_elementwise_abs(b) > 0x1p126f) return a * __builtin_elementwise_copysign(Real(0), b);
  return flushed(modifiers, ROUNDED(rounded_quotient, a, b));
}

// Zero counts as normal.
template <class Real>
HELPER bool is_in_class(Modifiers modifiers, Real x) {
  if (HAS(FINITE)) return __builtin_isfinite(x);
  if (HAS(INFINITE)) return __builtin_isinf(x);
  if (HAS(NUMBER) || HAS(NOTANUMBER)) return HAS(NUMBER) == (x == x);
  return HAS(NORMAL) ? __builtin_isnormal(x) | (x == 0) : __builtin_issubnormal(x);
}

#define REALS(T)                                                                                            \
  ARITHMETIC(T, UNARY, BINARY, TERNARY) BINARY("div", quotient, T)                                          \
  FUNCTION("rcp." #T, T, (T a), flushed(modifiers, ROUNDED(rounded_quotient, T(1), input(modifiers, a))))      \
  FUNCTION("sqrt." #T, T, (T a), ROUNDED(rounded_root, input(modifiers, a)))                          \
  FUNCTION("rsqrt." #T, T, (T a), 1 / __builtin_elementwise_sqrt(input(modifiers, a)))                      \
  FUNCTION("copysign." #T, T, (T sign, T size), __builtin_elementwise_copysign(size, sign))                 \
  FUNCTION("testp." #T, bool, (T a), is_in_class(modifiers, a))                                             \
  FUNCTION("setp." #T, bool, (T a, T b, bool c), joined(modifiers, compared(modifiers, a, b), c))           \
  FUNCTION("setp.inverse." #T, bool, (T a, T b, bool c), joined(modifiers, !compared(modifiers, a, b), c))
REALS(f32) REALS(f64)

// The special-function unit takes a subnormal angle for zero.
FUNCTION("sin", f32, (f32 a), __rosehip_fast_sinf(flushed({1 << FTZ}, a)))
FUNCTION("cos", f32, (f32 a), __rosehip_fast_cosf(a))
FUNCTION("lg2", f32, (f32 a), __rosehip_fast_log2f(input(modifiers, a)))

// The rough forms see and give only the upper word of a double, and know no subnormals.
HELPER f64 rough(f64 x) { return as<f64>(as<u64>(x) & (biased_exponent(x) ? ~0ul << 32 : 1ul << 63)); }
FUNCTION("rcp.rough", f64, (f64 a), rough(1 / rough(a)))
FUNCTION("rsqrt.rough", f64, (f64 a), rough(1 / __builtin_sqrt(rough(a))))
