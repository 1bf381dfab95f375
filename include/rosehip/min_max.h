// The global min and max, for the host and the device, with CUDA's rules for arguments of different types.
#pragma once

#include <hip/host_defines.h>

#define ROSEHIP_INTEGERS(min, max, Result, First, Second)                            \
  ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE constexpr Result min(First a, Second b) {  \
    return static_cast<Result>(a) < static_cast<Result>(b) ? static_cast<Result>(a)  \
                                                           : static_cast<Result>(b); \
  }                                                                                  \
  ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE constexpr Result max(First a, Second b) {  \
    return static_cast<Result>(a) > static_cast<Result>(b) ? static_cast<Result>(a)  \
                                                           : static_cast<Result>(b); \
  }
#define ROSEHIP_WIDTH(Signed)                                                   \
  ROSEHIP_INTEGERS(min, max, Signed, Signed, Signed)                            \
  ROSEHIP_INTEGERS(min, max, unsigned Signed, unsigned Signed, unsigned Signed) \
  ROSEHIP_INTEGERS(min, max, unsigned Signed, Signed, unsigned Signed)          \
  ROSEHIP_INTEGERS(min, max, unsigned Signed, unsigned Signed, Signed)
ROSEHIP_WIDTH(int)
ROSEHIP_WIDTH(long)
ROSEHIP_WIDTH(long long)
ROSEHIP_INTEGERS(umin, umax, unsigned, unsigned, unsigned)
ROSEHIP_INTEGERS(llmin, llmax, long long, long long, long long)
ROSEHIP_INTEGERS(ullmin, ullmax, unsigned long long, unsigned long long, unsigned long long)
#undef ROSEHIP_WIDTH
#undef ROSEHIP_INTEGERS

#define ROSEHIP_REALS(Result, First, Second, f)                                                             \
  ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE Result min(First a, Second b) { return __builtin_fmin##f(a, b); } \
  ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE Result max(First a, Second b) { return __builtin_fmax##f(a, b); }
ROSEHIP_REALS(float, float, float, f)
ROSEHIP_REALS(double, double, double, )
ROSEHIP_REALS(double, float, double, )
ROSEHIP_REALS(double, double, float, )
#undef ROSEHIP_REALS
