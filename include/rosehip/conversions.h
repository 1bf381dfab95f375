// Conversions between reals and integers in each rounding mode, and reinterpretations of their bits.
#pragma once

#include <rosehip/directed_rounding.h>
#include <rosehip/saturate.h>

// Templates, so that only the modes in use are instantiated.
#define ROSEHIP_IN_MODE(mode)                                               \
  template <rosehip_detail::Rounding Mode = rosehip_detail::Rounding::mode> \
  ROSEHIP_DEVICE
#define ROSEHIP_BOTH_WAYS(Real, Integer, integer, mode)                             \
  ROSEHIP_IN_MODE(mode) Integer __##Real##2##integer##_##mode(Real x) {             \
    return rosehip_detail::Saturate<Integer>::from(rosehip_detail::whole<Mode>(x)); \
  }                                                                                 \
  ROSEHIP_IN_MODE(mode) Real __##integer##2##Real##_##mode(Integer x) {             \
    return rosehip_detail::from_integer<Mode, Real>(x);                             \
  }
#define ROSEHIP_INTEGERS(Real, mode)            \
  ROSEHIP_BOTH_WAYS(Real, int, int, mode)       \
  ROSEHIP_BOTH_WAYS(Real, unsigned, uint, mode) \
  ROSEHIP_BOTH_WAYS(Real, long long, ll, mode)  \
  ROSEHIP_BOTH_WAYS(Real, unsigned long long, ull, mode)
#define ROSEHIP_MODE(mode)       \
  ROSEHIP_INTEGERS(float, mode)  \
  ROSEHIP_INTEGERS(double, mode) \
  ROSEHIP_IN_MODE(mode) float __double2float_##mode(double x) { return rosehip_detail::narrow<Mode>(x); }
ROSEHIP_MODE(rn)
ROSEHIP_MODE(rz)
ROSEHIP_MODE(ru)
ROSEHIP_MODE(rd)
#undef ROSEHIP_MODE
#undef ROSEHIP_INTEGERS
#undef ROSEHIP_BOTH_WAYS
#undef ROSEHIP_IN_MODE

ROSEHIP_DEVICE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
ROSEHIP_DEVICE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
ROSEHIP_DEVICE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
ROSEHIP_DEVICE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
ROSEHIP_DEVICE long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
ROSEHIP_DEVICE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
ROSEHIP_DEVICE int __double2hiint(double x) { return static_cast<int>(__double_as_longlong(x) >> 32); }
ROSEHIP_DEVICE int __double2loint(double x) { return static_cast<int>(__double_as_longlong(x)); }
ROSEHIP_DEVICE double __hiloint2double(int high, int low) {
  return __builtin_bit_cast(double, static_cast<unsigned long long>(high) << 32 | static_cast<unsigned>(low));
}
