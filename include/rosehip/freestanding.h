// What run-time compilation, which reads no standard header, would otherwise lack.
#pragma once
#pragma clang system_header

#include <rosehip/c_library.h>

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef long clock_t;

#ifndef NULL
#define NULL __null
#endif

#ifdef NDEBUG
#define assert(condition) static_cast<void>(0)
#else
#define assert(condition)                 \
  (static_cast<bool>(condition) ? void(0) \
                                : __assert_fail(#condition, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

#define ROSEHIP_CLASSIFY(Real)                                             \
  ROSEHIP_DEVICE Real abs(Real x) { return __builtin_elementwise_abs(x); } \
  ROSEHIP_DEVICE bool isfinite(Real x) { return __builtin_isfinite(x); }   \
  ROSEHIP_DEVICE bool isinf(Real x) { return __builtin_isinf(x); }         \
  ROSEHIP_DEVICE bool isnan(Real x) { return __builtin_isnan(x); }         \
  ROSEHIP_DEVICE bool isnormal(Real x) { return __builtin_isnormal(x); }   \
  ROSEHIP_DEVICE bool signbit(Real x) { return __builtin_signbit(x); }
ROSEHIP_CLASSIFY(float)
ROSEHIP_CLASSIFY(double)
#undef ROSEHIP_CLASSIFY

// The classification functions above would clash with the standard's, were a source to include those after all.
// Declared in std first, they make the standard's the host's alone.
namespace std {
using ::isfinite;
using ::isinf;
using ::isnan;
using ::isnormal;
using ::signbit;
}  // namespace std

// The device's operator new and delete; this header alone is small.
#include <new>
