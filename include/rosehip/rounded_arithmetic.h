// __fadd_rn to __dsqrt_rd: the basic operations in each rounding mode. None fuses with its neighbours.
#pragma once

#include <rosehip/directed_rounding.h>
#include <rosehip/math_library.h>

namespace rosehip_detail {

// Whether a value is so far from the ends of its range that no error term overflows or underflows.
ROSEHIP_DEVICE bool is_moderate(double x) { return (__builtin_fabs(x) > 1e-270) & (__builtin_fabs(x) < 1e300); }
ROSEHIP_DEVICE bool is_moderate(float x) { return (__builtin_fabsf(x) > 1e-29f) & (__builtin_fabsf(x) < 1e37f); }

// On which side of zero a * b + c lies, given that c all but cancels the product. Where the residual could
// underflow, c and the smaller factor are first scaled by 2^1200.
ROSEHIP_DEVICE Side residual_side(double a, double b, double c) {
  ROSEHIP_AS_WRITTEN
  const double scale = fabs(c) < 1e-280 ? 4.149515568880993e180 : 1.0;
  const bool a_is_smaller = fabs(a) < fabs(b);
  return side_of(fma((a_is_smaller ? a : b) * scale * scale, a_is_smaller ? b : a, c * scale * scale), 0.0);
}
ROSEHIP_DEVICE Side residual_side(float a, float b, float c) {
  if (is_moderate(c)) return side_of(fmaf(a, b, c), 0.0f);
  return side_of(static_cast<double>(a) * b, -static_cast<double>(c));
}
ROSEHIP_DEVICE Side flipped(Side side, bool flip = true) {
  return flip ? Side{side.above, side.below} : side;
}

// Rounding down is rounding the negated problem up, which also gives an exact zero sum its negative sign.
template <Rounding Mode, class Real>
ROSEHIP_DEVICE Real add(Real a, Real b) {
  ROSEHIP_AS_WRITTEN
  const Real sum = Mode == Rounding::rd ? -(-a - b) : a + b;
  return step<Mode>(sum, side_of_sum(a, b, sum));
}

template <Rounding Mode, class Real>
ROSEHIP_DEVICE Real multiply(Real a, Real b) {
  ROSEHIP_AS_WRITTEN
  const Real product = a * b;
  return step<Mode>(product, residual_side(a, b, -product));
}

template <Rounding Mode, class Real>
ROSEHIP_DEVICE Real divide(Real a, Real b) {
  ROSEHIP_AS_WRITTEN
  const Real quotient = a / b;
  return step<Mode>(quotient, flipped(residual_side(-quotient, b, a), b < 0));
}

template <Rounding Mode, class Real>
ROSEHIP_DEVICE Real square_root(Real a) {
  ROSEHIP_AS_WRITTEN
  const Real root = __builtin_elementwise_sqrt(a);
  return a > 0 ? step<Mode>(root, residual_side(-root, root, a)) : root;
}

template <Rounding Mode>
ROSEHIP_DEVICE float fused(float a, float b, float c) {
  ROSEHIP_AS_WRITTEN
  const float nearest = fmaf(a, b, c);
  if (Mode == Rounding::rn) return nearest;
  // Where c dominates, as in nvcc's expf, the difference is exact and the residual has the error's sign, unless the
  // product underflows.
  const float difference = c - nearest, residual = fmaf(a, b, difference);
  const float size = fabsf(c), change = fabsf(difference);
  const bool is_dominant = (size > 1e-10f) & (size < 1e37f) & (change <= 0.25f * size);
  if (is_dominant & ((residual != 0) | (difference != 0) | (a == 0))) return step<Mode>(nearest, side_of(residual, 0.0f));
  // The product is exact in double precision, and rounding twice in one direction is the same as rounding once.
  return narrow<Mode>(add<Mode, double>(static_cast<double>(a) * b, c));
}

// Leaves the rounded sum in `large` and its exact error in `small`.
ROSEHIP_DEVICE void two_sum(double& large, double& small) {
  ROSEHIP_AS_WRITTEN
  const double sum = large + small, part = sum - large;
  small = (large - (sum - part)) + (small - part);
  large = sum;
}

// The side of `nearest` on which a * b + c lies, for finite values and a product that is not zero. The terms are
// scaled to about 1, where nothing overflows or underflows; one that is too small to matter keeps only its sign.
// Their exact sum is then built as an expansion, whose leading term has the sign of the whole.
ROSEHIP_DEVICE Side fused_side(double a, double b, double c, double nearest) {
  ROSEHIP_AS_WRITTEN
  int a_exponent, b_exponent, c_exponent;
  a = frexp(a, &a_exponent), b = frexp(b, &b_exponent), c = frexp(c, &c_exponent);
  const int product_exponent = a_exponent + b_exponent;
  const int scale = c == 0 || product_exponent > c_exponent ? product_exponent : c_exponent;
  a = ldexp(a, __builtin_elementwise_max(product_exponent - scale, -300));
  double third = ldexp(c, __builtin_elementwise_max(c_exponent - scale, -300)),
         fourth = ldexp(-nearest, -scale);
  double second = a * b, first = fma(a, b, -second);
  two_sum(third, first), two_sum(third, second);
  two_sum(fourth, first), two_sum(fourth, second), two_sum(fourth, third);
  return side_of(fourth != 0 ? fourth : third != 0 ? third : second != 0 ? second : first, 0.0);
}

template <Rounding Mode>
ROSEHIP_DEVICE double fused(double a, double b, double c) {
  ROSEHIP_AS_WRITTEN
  const double nearest = Mode == Rounding::rd ? -fma(-a, b, -c) : fma(a, b, c);
  if (Mode != Rounding::rn && is_moderate(a * b) && fabs(c) < 1e300) {
    // Boldo and Muller's exact error of a fused multiply-add.
    double product = a * b, rest = fma(a, b, -product);
    two_sum(c, rest), two_sum(product, c);
    return step<Mode>(nearest, side_of(product - nearest + c, -rest));
  }
  const bool finite = __builtin_isfinite(a) && __builtin_isfinite(b) && __builtin_isfinite(c);
  if (Mode == Rounding::rn || !finite || a == 0 || b == 0) return nearest;
  return step<Mode>(nearest, __builtin_isinf(nearest) ? side_of(0.0, nearest) : fused_side(a, b, c, nearest));
}

}  // namespace rosehip_detail

// Templates, so that only the modes in use are instantiated.
#define ROSEHIP_NEAREST(Real, name, parameters, operation, unused, mode, ...) \
  template <rosehip_detail::Rounding Mode = rosehip_detail::Rounding::mode> \
  ROSEHIP_DEVICE Real name##_##mode parameters {                            \
    return rosehip_detail::operation<Mode>(__VA_ARGS__);                    \
  }
#define ROSEHIP_DIRECTED(Real, name, parameters, operation, instruction, mode, ...) \
  template <rosehip_detail::Rounding Mode = rosehip_detail::Rounding::mode>         \
  ROSEHIP_STANDS_FOR(instruction) Real name##_##mode parameters {                   \
    return rosehip_detail::operation<Mode>(__VA_ARGS__);                            \
  }
#define ROSEHIP_PRECISION(DEFINE, Real, prefix, fused_name, mode, suffix)             \
  DEFINE(Real, prefix##add, (Real x, Real y), add, "add" suffix, mode, x, y)          \
  DEFINE(Real, prefix##mul, (Real x, Real y), multiply, "mul" suffix, mode, x, y)     \
  DEFINE(Real, prefix##div, (Real x, Real y), divide, "div" suffix, mode, x, y)       \
  DEFINE(Real, prefix##rcp, (Real x), divide, "rcp" suffix, mode, Real(1), x)         \
  DEFINE(Real, prefix##sqrt, (Real x), square_root, "sqrt" suffix, mode, x)           \
  DEFINE(Real, fused_name, (Real x, Real y, Real z), fused, "fma" suffix, mode, x, y, z) \
  template <rosehip_detail::Rounding Mode = rosehip_detail::Rounding::mode>           \
  ROSEHIP_DEVICE Real prefix##sub_##mode(Real x, Real y) {                            \
    return prefix##add_##mode<Mode>(x, -y);                                           \
  }
#define ROSEHIP_MODE(DEFINE, mode, in_ptx)                             \
  ROSEHIP_PRECISION(DEFINE, float, __f, __fmaf, mode, "." in_ptx ".f") \
  ROSEHIP_PRECISION(DEFINE, double, __d, __fma, mode, "." in_ptx ".d") \
  DEFINE(float, __fmaf_ieee, (float x, float y, float z), fused, "fma." in_ptx ".f", mode, x, y, z)
ROSEHIP_MODE(ROSEHIP_NEAREST, rn, "rn")
ROSEHIP_MODE(ROSEHIP_DIRECTED, rz, "rz")
ROSEHIP_MODE(ROSEHIP_DIRECTED, ru, "rp")
ROSEHIP_MODE(ROSEHIP_DIRECTED, rd, "rm")
#undef ROSEHIP_MODE
#undef ROSEHIP_PRECISION
#undef ROSEHIP_DIRECTED
#undef ROSEHIP_NEAREST

ROSEHIP_DEVICE float __frsqrt_rn(float x) { return static_cast<float>(1 / sqrt(static_cast<double>(x))); }
