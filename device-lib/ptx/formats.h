// PTX's floating-point formats, and what its modifiers do to their values.
#pragma once

#include <rosehip/directed_rounding.h>

#include "../common/floats.h"
#include "ptx.h"

using rosehip_detail::Rounding;

struct bf16 {
  u16 bits;
};

#define ROUNDED(function, ...)                                                    \
  (HAS(RZ) || HAS(RZI)   ? function<Rounding::rz>(__VA_ARGS__)                    \
   : HAS(RM) || HAS(RMI) ? function<Rounding::rd>(__VA_ARGS__)                    \
   : HAS(RP) || HAS(RPI) ? function<Rounding::ru>(__VA_ARGS__)                    \
                         : function<Rounding::rn>(__VA_ARGS__))

constexpr u16 HALF_NAN = 0x7fff;

template <class T>
constexpr bool IS_HALF = sizeof(T) == 2;
template <class T>
constexpr f32 LEAST_NORMAL = __is_same(T, f16) ? 0x1p-14f : 0x1p-126f;
template <class T>
constexpr u16 HALF_INFINITY = __is_same(T, f16) ? 0x7c00 : 0x7f80;

// The type that arithmetic is done in.
HELPER f32 widened(f16 x) { return x; }
HELPER f32 widened(bf16 x) { return as<f32>(u32(x.bits) << 16); }
HELPER f32 widened(f32 x) { return x; }
HELPER f64 widened(f64 x) { return x; }

template <class T>
HELPER T flushed(Modifiers modifiers, T x) {
  if constexpr (sizeof(T) == 8) {
    return x;
  } else {
    using Bits = unsigned _BitInt(BITS<T>);
    bool flushes = HAS(FTZ) && __builtin_fabsf(widened(x)) < LEAST_NORMAL<T>;
    return flushes ? as<T>(Bits(as<Bits>(x) & Bits(1) << (BITS<T> - 1))) : x;
  }
}

template <class T>
HELPER auto input(Modifiers modifiers, T x) {
  return widened(flushed(modifiers, x));
}

// `.sat` and `.relu`, which give the same before rounding as after it.
template <class Real>
HELPER Real limited(Modifiers modifiers, Real x) {
  if (HAS(SAT)) return x > 0 ? smaller<Real>(x, 1) : 0;
  return HAS(RELU) && x <= 0 ? 0 : x;
}

// Rounds towards zero, and sets the last bit if that was inexact. A second rounding, to fewer bits, is then right.
template <class Bits, class Real>
HELPER Real to_odd(Real nearest, rosehip_detail::Side side) {
  return as<Real>(Bits(rosehip_detail::step_bits<Rounding::rz>(as<Bits>(nearest), side) | side.below | side.above));
}
HELPER f32 odd_single(f32 x) { return x; }
HELPER f32 odd_single(f64 x) { return to_odd<u32>(f32(x), rosehip_detail::side_of<f64>(x, f32(x))); }

template <class Half>
HELPER Half to_half(Modifiers modifiers, f32 x) {
  u32 word = as<u32>(x);
  u16 nearest = __is_same(Half, f16) ? as<u16>(f16(x)) : (word + 0x7fff + (word >> 16 & 1)) >> 16;
  u16 bits = ROUNDED(rosehip_detail::step_bits, nearest, rosehip_detail::side_of(x, widened(as<Half>(nearest))));
  if (HAS(SATFINITE)) bits -= (bits & 0x7fff) == HALF_INFINITY<Half>;
  return as<Half>(x != x ? HALF_NAN : bits);
}

// Rounds a value to `T`, and applies the modifiers of a result but `.ftz`.
template <class T, class Real>
HELPER T narrowed(Modifiers modifiers, Real x) {
  x = limited(modifiers, x);
  if constexpr (IS_HALF<T>) {
    return to_half<T>(modifiers, odd_single(x));
  } else if constexpr (sizeof(T) < sizeof(Real)) {
    return ROUNDED(rosehip_detail::narrow, x);
  } else {
    return x;
  }
}

template <class T, class Real>
HELPER T output(Modifiers modifiers, Real x) {
  return flushed(modifiers, narrowed<T>(modifiers, x));
}

template <class Half>
HELPER Half low(u32 word) {
  return as<Half>(u16(word));
}
template <class Half>
HELPER Half high(u32 word) {
  return as<Half>(u16(word >> 16));
}
