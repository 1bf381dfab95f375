// `cvt` to and from floating-point formats. Its `.ftz` is about single precision alone.

#include "formats.h"

template <class T>
HELPER T flushed_single(Modifiers modifiers, T x) {
  return sizeof(T) == 4 ? flushed(modifiers, x) : x;
}

template <class Real>
HELPER Real whole(Modifiers modifiers, Real x) {
  if (HAS(RNI)) return __builtin_elementwise_rint(x);
  if (HAS(RZI)) return __builtin_elementwise_trunc(x);
  if (HAS(RMI)) return __builtin_elementwise_floor(x);
  return HAS(RPI) ? __builtin_elementwise_ceil(x) : x;
}

template <class To, class From>
HELPER To between_floats(Modifiers modifiers, From x) {
  return flushed_single(modifiers, narrowed<To>(modifiers, whole(modifiers, widened(flushed_single(modifiers, x)))));
}

// A NaN gives zero, or the top bit alone if either type has 64 bits.
template <class Integer, class From>
HELPER Integer to_integer(Modifiers modifiers, From from) {
  auto x = whole(modifiers, widened(flushed_single(modifiers, from)));
  using Real = decltype(x);
  constexpr Real START = LOWEST<Integer>, END = Real(2) * (HIGHEST<Integer> / 2 + 1);
  Integer of_nan = sizeof(Integer) == 8 || sizeof(From) == 8 ? Integer(1ul << (BITS<Integer> - 1)) : 0;
  Integer within = Integer(((x >= START) & (x < END)) ? x : 0);
  return x != x ? of_nan : x < START ? LOWEST<Integer> : x >= END ? HIGHEST<Integer> : within;
}

template <Rounding Mode, class Real, class Integer>
HELPER Real real_from(Real, Integer x) {
  return rosehip_detail::from_integer<Mode, Real>(x);
}

template <class To, class Integer>
HELPER To from_integer(Modifiers modifiers, Integer x) {
  if constexpr (IS_HALF<To>) {
    return narrowed<To>(modifiers, to_odd<u32>(f32(x), rosehip_detail::side_of_integer(x, f32(x))));
  } else {
    return limited(modifiers, ROUNDED(real_from, To(), x));
  }
}

#define CONVERT(To, From, function) FUNCTION("cvt." #To "." #From, To, (From x), function<To>(modifiers, x))
#define WITH_INTEGER(T, Integer) CONVERT(Integer, T, to_integer) CONVERT(T, Integer, from_integer)
#define FORMAT(T)                                                                                     \
  WITH_INTEGER(T, s8) WITH_INTEGER(T, u8) WITH_INTEGER(T, s16) WITH_INTEGER(T, u16)                   \
  WITH_INTEGER(T, s32) WITH_INTEGER(T, u32) WITH_INTEGER(T, s64) WITH_INTEGER(T, u64)                 \
  CONVERT(T, f16, between_floats) CONVERT(T, bf16, between_floats) CONVERT(T, f32, between_floats)    \
  CONVERT(T, f64, between_floats)
FORMAT(f16) FORMAT(bf16) FORMAT(f32) FORMAT(f64)

#define PAIR(T)                                                  \
  FUNCTION("cvt." #T "x2.f32", u32, (f32 upper, f32 lower),      \
           pair(as<u16>(narrowed<T>(modifiers, lower)), as<u16>(narrowed<T>(modifiers, upper))))
PAIR(f16) PAIR(bf16)

PROCEDURE("cvt.tf32.f32", u32, (f32 from)) {
  constexpr u32 LAST = 1 << 13, INFINITE_BITS = 0x7f800000;
  f32 x = limited(modifiers, from);
  u32 bits = as<u32>(x), increase = HAS(RNA) ? LAST / 2 : HAS(RN) ? LAST / 2 - 1 + (bits >> 13 & 1) : 0;
  bits = (x == x ? bits + increase : HAS(RNA) ? bits : 0x7fffffff) & -LAST;
  return HAS(SATFINITE) && (bits & 0x7fffffff) == INFINITE_BITS ? bits - LAST : bits;
}

template <u32 FractionBits, u32 Greatest>
struct Quarter {
  static constexpr u32 DROPPED = 23 - FractionBits, BIAS = (1 << (6 - FractionBits)) - 1, NOT_A_NUMBER = 0x7f;

  HELPER u32 encode(Modifiers modifiers, f32 from) {
    f32 x = limited(modifiers, from), size = __builtin_fabsf(x);
    u32 bits = as<u32>(size), normal = (bits + (1 << (DROPPED - 1)) - 1 + (bits >> DROPPED & 1)) >> DROPPED;
    // Added to this, a subnormal number is rounded to a whole number of the least one.
    f32 rounder = power_of_two<f32>(24 - BIAS - FractionBits);
    u32 code = size < power_of_two<f32>(1 - BIAS) ? as<u32>(size + rounder) - as<u32>(rounder)
                                                  : normal - ((127 - BIAS) << FractionBits);
    return x != x ? NOT_A_NUMBER : smaller(code, Greatest) | (as<u32>(x) >> 24 & 0x80);
  }

  HELPER f32 decode(u8 code) {
    f32 scaled = as<f16>(u16((code & 0x80) << 8 | (code & 0x7f) << (10 - FractionBits)));
    return (code & 0x7f) == NOT_A_NUMBER ? __builtin_nanf("") : scaled * power_of_two<f32>(15 - BIAS);
  }
};
using e4m3 = Quarter<3, 0x7e>;
using e5m2 = Quarter<2, 0x7b>;

#define QUARTERS(T)                                                                                                \
  FUNCTION("cvt." #T "x2.f32", u16, (f32 upper, f32 lower), T::encode(modifiers, upper) << 8 | T::encode(modifiers, lower)) \
  FUNCTION("cvt." #T "x2.f16x2", u16, (u32 x), T::encode(modifiers, high<f16>(x)) << 8 | T::encode(modifiers, low<f16>(x))) \
  FUNCTION("cvt.f16x2." #T "x2", u32, (u16 x),                                                                     \
           pair(as<u16>(narrowed<f16>(modifiers, T::decode(x))), as<u16>(narrowed<f16>(modifiers, T::decode(x >> 8))))) \
  FUNCTION("cvt.f32." #T, f32, (u8 x), T::decode(x))
QUARTERS(e4m3) QUARTERS(e5m2)
