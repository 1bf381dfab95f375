// Rounding toward zero, up and down where the target has no quicker way: take the
// nearest result, find on which side of it the exact one lies, and step to the neighbour if need be.
#pragma once

#include <rosehip/traits.h>

// The error terms below are exact only if each operation is rounded just as it is written.
#ifdef __clang__
#define ROSEHIP_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off) reciprocal(off)")
#else
#define ROSEHIP_AS_WRITTEN
#endif

namespace rosehip_detail {

// Named after the suffixes of the intrinsics.
enum class Rounding { rn, rz, ru, rd };

// Where the exact result lies. Neither is set if the nearest is exact or not a number.
struct Side {
  bool below, above;
};
template <class Number>
ROSEHIP_HOST_DEVICE Side side_of(Number exact, Number nearest) {
  return {exact<nearest, exact> nearest};
}

// Where a + b lies, given its nearest value. Taking the larger term away from that is exact.
template <class Real>
ROSEHIP_HOST_DEVICE Side side_of_sum(Real a, Real b, Real nearest) {
  ROSEHIP_AS_WRITTEN
  const bool a_is_larger = (a < 0 ? -a : a) >= (b < 0 ? -b : b);
  return side_of(a_is_larger ? b : a, nearest - (a_is_larger ? a : b));
}

// Magnitudes are ordered as their bits are, so a neighbour is one away, infinity and zero included.
template <Rounding Mode, class Bits>
ROSEHIP_HOST_DEVICE Bits step_bits(Bits nearest, Side side) {
  const bool negative = nearest >> (8 * sizeof(Bits) - 1);
  const bool wants_up = (Mode == Rounding::ru) | ((Mode == Rounding::rz) & negative);
  const bool steps = (Mode != Rounding::rn) & ((wants_up & side.above) | (!wants_up & side.below));
  const Bits neighbour = static_cast<Bits>(wants_up == negative ? nearest - 1 : nearest + 1);
  return steps ? neighbour : nearest;
}
template <Rounding Mode>
ROSEHIP_HOST_DEVICE float step(float nearest, Side side) {
  return bit_cast<float>(step_bits<Mode>(bit_cast<unsigned>(nearest), side));
}
template <Rounding Mode>
ROSEHIP_HOST_DEVICE double step(double nearest, Side side) {
  return bit_cast<double>(step_bits<Mode>(bit_cast<unsigned long long>(nearest), side));
}

template <Rounding Mode>
ROSEHIP_HOST_DEVICE float narrow(double x) {
  const float nearest = static_cast<float>(x);
  return step<Mode>(nearest, side_of<double>(x, nearest));
}

// A whole number, rounded in the given direction; a conversion to an integer then does the rounding toward zero.
#define ROSEHIP_WHOLE(Real, f)                            \
  template <Rounding Mode>                                \
  ROSEHIP_HOST_DEVICE Real whole(Real x) {                \
    return Mode == Rounding::rn   ? __builtin_rint##f(x)  \
           : Mode == Rounding::ru ? __builtin_ceil##f(x)  \
           : Mode == Rounding::rd ? __builtin_floor##f(x) \
                                  : x;                    \
  }
ROSEHIP_WHOLE(float, f)
ROSEHIP_WHOLE(double, )
#undef ROSEHIP_WHOLE

// The nearest real can be one past the integer type's range, and is then certainly above the integer.
template <class Integer, class Real>
ROSEHIP_HOST_DEVICE Side side_of_integer(Integer x, Real nearest) {
  const Real end =
      Real(2) * static_cast<Real>(Integer(1) << (8 * sizeof(Integer) - 1 - is_signed<Integer>()));
  return nearest < end ? side_of(x, static_cast<Integer>(nearest)) : Side{true, false};
}

template <Rounding Mode, class Real, class Integer>
ROSEHIP_HOST_DEVICE Real from_integer(Integer x) {
  return step<Mode>(static_cast<Real>(x), side_of_integer(x, static_cast<Real>(x)));
}

}  // namespace rosehip_detail
