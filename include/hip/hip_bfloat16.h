/* hip_bfloat16, the older bfloat16 of AMD's libraries. To C it is only storage. */
#pragma once

#ifndef __cplusplus

typedef struct {
  unsigned short data;
} hip_bfloat16;

#else

#include <rosehip/small_float/formats.h>

#ifndef __HIPCC_RTC__
#include <cmath>
#endif

struct hip_bfloat16 {
  unsigned short data;

  enum truncate_t { truncate };

  hip_bfloat16() = default;
  ROSEHIP_HOST_DEVICE explicit hip_bfloat16(float x) : data(rosehip_detail::Bfloat16::nearest(x)) {}
  ROSEHIP_HOST_DEVICE explicit hip_bfloat16(float x, truncate_t)
      : data(rosehip_detail::round_to<rosehip_detail::Bfloat16, rosehip_detail::Rounding::rz>(x)) {}

  ROSEHIP_HOST_DEVICE hip_bfloat16& operator=(float x) { return *this = hip_bfloat16(x); }
  ROSEHIP_HOST_DEVICE operator float() const { return rosehip_detail::Bfloat16::widen(data); }

  static ROSEHIP_HOST_DEVICE hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  static ROSEHIP_HOST_DEVICE hip_bfloat16 round_to_bfloat16(float x, truncate_t) {
    return hip_bfloat16(x, truncate);
  }
};

/* With any other type, the operators are the built-in ones of float. */
#define ROSEHIP_ARITHMETIC(op)                                                   \
  ROSEHIP_HOST_DEVICE hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) { \
    return hip_bfloat16(static_cast<float>(a) op static_cast<float>(b));         \
  }                                                                              \
  ROSEHIP_HOST_DEVICE hip_bfloat16& operator op##=(hip_bfloat16& a, hip_bfloat16 b) { return a = a op b; }
ROSEHIP_ARITHMETIC(+)
ROSEHIP_ARITHMETIC(-)
ROSEHIP_ARITHMETIC(*)
ROSEHIP_ARITHMETIC(/)
#undef ROSEHIP_ARITHMETIC

#define ROSEHIP_COMPARISON(op)                                           \
  ROSEHIP_HOST_DEVICE bool operator op(hip_bfloat16 a, hip_bfloat16 b) { \
    return static_cast<float>(a) op static_cast<float>(b);               \
  }
ROSEHIP_COMPARISON(==)
ROSEHIP_COMPARISON(!=)
ROSEHIP_COMPARISON(<)
ROSEHIP_COMPARISON(<=)
ROSEHIP_COMPARISON(>)
ROSEHIP_COMPARISON(>=)
#undef ROSEHIP_COMPARISON

#define ROSEHIP_STEP(op, amount)                                       \
  ROSEHIP_HOST_DEVICE hip_bfloat16& operator op(hip_bfloat16& a) {     \
    return a = static_cast<float>(a) + amount;                         \
  }                                                                    \
  ROSEHIP_HOST_DEVICE hip_bfloat16 operator op(hip_bfloat16& a, int) { \
    const hip_bfloat16 before = a;                                     \
    op a;                                                              \
    return before;                                                     \
  }
ROSEHIP_STEP(++, 1.0f)
ROSEHIP_STEP(--, -1.0f)
#undef ROSEHIP_STEP

ROSEHIP_HOST_DEVICE hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
ROSEHIP_HOST_DEVICE hip_bfloat16 operator-(hip_bfloat16 a) { return a.data ^= 0x8000, a; }

namespace std {
ROSEHIP_HOST_DEVICE constexpr bool isinf(hip_bfloat16 a) { return (a.data & 0x7fff) == 0x7f80; }
ROSEHIP_HOST_DEVICE constexpr bool isnan(hip_bfloat16 a) { return (a.data & 0x7fff) > 0x7f80; }
ROSEHIP_HOST_DEVICE constexpr bool(iszero)(hip_bfloat16 a) { return (a.data & 0x7fff) == 0; }
}  // namespace std

#endif
