// Conversion between float and the formats of 16 and 8 bits. A float holds any of their values exactly, so
// everything else about them is computed in float.
#pragma once

#include <rosehip/directed_rounding.h>

namespace rosehip_detail {

// Rounding to odd: an inexact result gets the neighbour whose last bit is set. It then lies on the same side of
// every tie and value of a narrower format as the exact result does, so that rounding again does no harm.
ROSEHIP_HOST_DEVICE float to_odd(float nearest, Side side) {
  return bit_cast<float>(step_bits<Rounding::rz>(bit_cast<unsigned>(nearest), side) |
                         (side.below || side.above));
}
ROSEHIP_HOST_DEVICE float to_odd(float x) { return x; }
ROSEHIP_HOST_DEVICE float to_odd(double x) {
  return to_odd(static_cast<float>(x), side_of<double>(x, static_cast<float>(x)));
}
ROSEHIP_HOST_DEVICE float to_odd(long double x) { return to_odd(static_cast<double>(x)); }
template <class Number>
ROSEHIP_HOST_DEVICE enable_if_t<sizeof(Number) <= 2, float> to_odd(Number x) {
  return static_cast<float>(x);
}
template <class Integer>
ROSEHIP_HOST_DEVICE enable_if_t<(sizeof(Integer) > 2), float> to_odd(Integer x) {
  return to_odd(static_cast<float>(x), side_of_integer(+x, static_cast<float>(x)));
}

// Picks out numbers and enumerations, in a way that gcc understands too.
template <class Type>
using if_number =
    enable_if_t<!__is_class(Type) && !__is_union(Type), decltype(static_cast<float>(Type()), 0)>;

// The finite magnitudes of a format. What the largest codes mean is the caller's business.
template <unsigned MantissaBits, unsigned Bias>
struct Magnitudes {
  static constexpr unsigned dropped = 23 - MantissaBits;
  static constexpr unsigned rebias = (127 - Bias) << 23;
  static constexpr unsigned smallest_normal = rebias + (1u << 23);

  // To nearest, ties to even. Beyond the format's range, the codes simply go on growing.
  static ROSEHIP_HOST_DEVICE unsigned encode(float x) {
    const unsigned bits = bit_cast<unsigned>(x) & 0x7fffffff;
    const unsigned normal = (bits - rebias + (1u << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped;
    // Added to a number whose last place is the format's, a subnormal is rounded by the addition itself.
    const unsigned aligner = smallest_normal + (dropped << 23);
    const unsigned subnormal = bit_cast<unsigned>(bit_cast<float>(bits) + bit_cast<float>(aligner)) - aligner;
    return bits < smallest_normal ? subnormal : normal;
  }

  static ROSEHIP_HOST_DEVICE unsigned decode(unsigned code) {
    const float subnormal =
        static_cast<float>(static_cast<int>(code)) * bit_cast<float>(smallest_normal - (MantissaBits << 23));
    return code < 1u << MantissaBits ? bit_cast<unsigned>(subnormal) : (code << dropped) + rebias;
  }
};

ROSEHIP_HOST_DEVICE bool is_nan(float x) { return (bit_cast<unsigned>(x) & 0x7fffffff) > 0x7f800000; }

// The arithmetic of a 16-bit format, through float. Its 24 digits are enough that the basic operations, rounded
// twice, come out as if rounded once. `Value` is the type in which the operators work.
template <class Format>
struct ThroughFloat {
  typedef float Value;
  static ROSEHIP_HOST_DEVICE float load(unsigned short bits) { return Format::widen(bits); }
  static ROSEHIP_HOST_DEVICE unsigned short store(float x) { return Format::nearest(x); }
  static ROSEHIP_HOST_DEVICE float fused(float a, float b, float c) {
    ROSEHIP_AS_WRITTEN
    const float nearest = __builtin_fmaf(a, b, c);
    return to_odd(nearest, side_of_sum(a * b, c, nearest));
  }
};

struct Bfloat16 : ThroughFloat<Bfloat16> {
  static constexpr unsigned short infinity = 0x7f80;
  static ROSEHIP_HOST_DEVICE float widen(unsigned short bits) {
    return bit_cast<float>(static_cast<unsigned>(bits) << 16);
  }
  static ROSEHIP_HOST_DEVICE unsigned short nearest(float x) {
    const unsigned bits = bit_cast<unsigned>(x);
    return static_cast<unsigned short>(is_nan(x) ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
  }
  template <class Number>
  static ROSEHIP_HOST_DEVICE float prepare(Number x) {
    return to_odd(x);
  }
};

struct Binary16 : ThroughFloat<Binary16> {
  static constexpr unsigned short infinity = 0x7c00;

  // An integer that a float cannot hold is far beyond this format's range anyway.
  template <class Number>
  static ROSEHIP_HOST_DEVICE float prepare(Number x) {
    return static_cast<float>(x);
  }
  static ROSEHIP_HOST_DEVICE float prepare(double x) { return to_odd(x); }

#ifdef ROSEHIP_DEVICE_PASS
  // Every device has instructions for this format.
  typedef _Float16 Value;
  static ROSEHIP_HOST_DEVICE Value load(unsigned short bits) { return bit_cast<Value>(bits); }
  static ROSEHIP_HOST_DEVICE unsigned short store(Value x) { return bit_cast<unsigned short>(x); }
  static ROSEHIP_HOST_DEVICE Value fused(Value a, Value b, Value c) {
    return __builtin_elementwise_fma(a, b, c);
  }
  static ROSEHIP_HOST_DEVICE float widen(unsigned short bits) { return load(bits); }
  static ROSEHIP_HOST_DEVICE unsigned short nearest(float x) {
    // Otherwise this merges with a narrowing of x from double.
    ROSEHIP_AS_WRITTEN
    return store(static_cast<Value>(x));
  }
#else
  static ROSEHIP_HOST_DEVICE float widen(unsigned short bits) {
    const unsigned code = bits & 0x7fffu;
    const unsigned magnitude = code < infinity ? Magnitudes<10, 15>::decode(code) : 0x7f800000 | code << 13;
    return bit_cast<float>((bits & 0x8000u) << 16 | magnitude);
  }
  static ROSEHIP_HOST_DEVICE unsigned short nearest(float x) {
    const unsigned code = Magnitudes<10, 15>::encode(x), sign = bit_cast<unsigned>(x) >> 16 & 0x8000;
    return static_cast<unsigned short>(is_nan(x) ? 0x7fff : sign | (code < infinity ? code : 0x7c00));
  }
#endif
};

template <class Format, Rounding Mode, class Number>
ROSEHIP_HOST_DEVICE unsigned short round_to(Number number) {
  const float x = Format::prepare(number);
  const unsigned short nearest = Format::nearest(x);
  return step_bits<Mode>(nearest, side_of(x, Format::widen(nearest)));
}

template <class Real>
ROSEHIP_HOST_DEVICE Real truth(bool holds) {
  return holds ? Real(1.0f) : Real(0.0f);
}

// Clamped to [0, 1], with NaN giving 0.
template <class Real>
ROSEHIP_HOST_DEVICE Real within_unit(Real x) {
  return static_cast<float>(x) > 0 && static_cast<float>(x) < 1 ? x : truth<Real>(static_cast<float>(x) >= 1);
}

// Toward zero and clamped, with NaN giving 0, on the host as on the device.
template <class Integer>
ROSEHIP_HOST_DEVICE Integer clamp_to(float x) {
  const unsigned long long highest = ~0ull >> (64 - 8 * sizeof(Integer) + is_signed<Integer>());
  const Integer lowest = static_cast<Integer>(is_signed<Integer>() ? ~highest : 0);
  return is_nan(x)                          ? Integer(0)
         : x >= static_cast<float>(highest) ? static_cast<Integer>(highest)
         : x <= static_cast<float>(lowest)  ? lowest
                                            : static_cast<Integer>(x);
}

}  // namespace rosehip_detail
