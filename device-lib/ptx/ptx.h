// What PTX's instructions mean. crates/compiler/ptx has the table that names these functions.
//
// Each takes the instruction's modifiers, which are constant once it is inlined, and then its sources. A source that
// the instruction lacks is zero. The library must stand alone, because a back end links it: it may call only the
// portable form's operations.
#pragma once

#include "../common/common.h"

using u128 = unsigned __int128;
using s8 = i8;
using s16 = i16;
using s32 = i32;
using s64 = i64;
using b16 = u16;
using b32 = u32;
using b64 = u64;
using pred = bool;

enum Modifier {
#include "modifiers.inc"
};

// It is passed as two words.
struct Modifiers {
  u64 low, high;
};

#define HAS(modifier) bool((modifier < 64 ? modifiers.low : modifiers.high) >> modifier % 64 & 1)
#define WITH_MODIFIERS(...) (Modifiers modifiers __VA_OPT__(, ) __VA_ARGS__)
#define PROCEDURE(name, result, parameters) INTRINSIC("ptx." name, result, WITH_MODIFIERS parameters)
#define FUNCTION(name, result, parameters, ...) \
  PROCEDURE(name, result, parameters) { return __VA_ARGS__; }

constexpr u32 LANES = 32, WHOLE_WARP = ~0u;

template <class T>
constexpr u32 BITS = 8 * sizeof(T);
template <class T>
constexpr bool IS_SIGNED = T(-1) < T(0);
template <class T>
using Unsigned = __make_unsigned(T);
template <class T>
constexpr T HIGHEST = T(Unsigned<T>(-1) >> IS_SIGNED<T>);
template <class T>
constexpr T LOWEST = T(~HIGHEST<T>);

template <class To, class From>
HELPER To saturated(From x) {
  if (x < 0) return i64(x) < i64(LOWEST<To>) ? LOWEST<To> : To(x);
  return u64(x) > u64(HIGHEST<To>) ? HIGHEST<To> : To(x);
}

// A comparison, joined with a predicate if there is a modifier for that.
template <class T>
HELPER bool holds(Modifiers modifiers, T a, T b) {
  if (HAS(EQ)) return a == b;
  if (HAS(NE)) return (a < b) | (a > b);
  if (HAS(LT) || HAS(LO)) return a < b;
  if (HAS(LE) || HAS(LS)) return a <= b;
  if (HAS(GT) || HAS(HI)) return a > b;
  if (HAS(GE) || HAS(HS)) return a >= b;
  if (HAS(EQU)) return !((a < b) | (a > b));
  if (HAS(NEU)) return a != b;
  if (HAS(LTU)) return !(a >= b);
  if (HAS(LEU)) return !(a > b);
  if (HAS(GTU)) return !(a <= b);
  if (HAS(GEU)) return !(a < b);
  return HAS(NUM) == ((a == a) & (b == b));
}

HELPER bool joined(Modifiers modifiers, bool own, bool other) {
  return HAS(AND) ? own & other : HAS(OR) ? own | other : HAS(XOR) ? own ^ other : own;
}

HELPER u32 pair(u16 low, u16 high) { return low | u32(high) << 16; }
