// Trigonometric functions and their inverses.

#include "quick.h"

// Pi / 2 in three positive parts, and the angle up to which they are enough.
template <class Float>
struct RightAngle;
template <>
struct RightAngle<f32> {
  static constexpr f32 HIGH = 0x1.921fb4p0f, MIDDLE = 0x1.4442dp-24f, LOW = 0x1.846988p-48f, LIMIT = 0x1p16f;
};
template <>
struct RightAngle<f64> {
  static constexpr f64 HIGH = 0x1.921fb54442d18p0, MIDDLE = 0x1.1a62633145c06p-54, LOW = 0x1.c1cd129024e08p-107;
  static constexpr f64 LIMIT = 0x1p30;
};

// A number of right angles, and a rest of at most half of one.
template <class Float>
struct Angle {
  u32 quadrant;
  Float rest;
};

template <class Float, class R = RightAngle<Float>>
HELPER Angle<Float> of_radians(Float x) {
  auto [n, bits] = nearest(x, Float(0x1.45f306dc9c883p-1));
  return {bits, mad(n, -R::LOW, mad(n, -R::MIDDLE, mad(n, -R::HIGH, x)))};
}

HELPER Angle<f32> of_half_turns(f32 x, u32 further_right_angles = 0) {
  using R = RightAngle<f32>;
  x = mad(__builtin_elementwise_rint(x / 2), -2.0f, x);
  auto [n, bits] = nearest(x, 2.0f, further_right_angles);
  f32 rest = mad(n, -0.5f, x);
  return {bits, mad(rest, 2 * R::HIGH, rest * (2 * R::MIDDLE))};
}

// Both polynomials cost less than a choice of terms would.
template <class Float>
HELPER Float sine(Angle<Float> angle, u32 further_right_angles = 0) {
  u32 quadrant = angle.quadrant + further_right_angles;
  Float z = angle.rest * angle.rest, odd = odd_fit<Sin>(angle.rest), even = mad(z, fit<Cos>(z), Float(1));
  return flipped(quadrant & 1 ? even : odd, quadrant << 30);
}

template <class Float>
HELPER Float tangent(Angle<Float> angle) {
  Float r = angle.rest, factor = mad(r * r, fit<Tan>(r * r), Float(0)), near = mad(factor, r, r);
  Float inverse = reciprocal(near);
  // Makes up for the roundings of the tangent and of its reciprocal.
  if (sizeof(Float) == 8)
    inverse = mad(mad(-inverse, mad(factor, r, r - near), mad(-inverse, near, Float(1))), inverse, inverse);
  return angle.quadrant & 1 ? -inverse : near;
}

template <class Float>
HELPER bool is_small_angle(Float x) {
  return is_within(x, RightAngle<Float>::LIMIT);
}

#define CIRCULAR(Float)                                                                                       \
  QUICK(sin, Float, Float x) { return RARELY(!is_small_angle(x)) ? general_sin(x) : sine(of_radians(x)); }    \
  QUICK(cos, Float, Float x) { return RARELY(!is_small_angle(x)) ? general_cos(x) : sine(of_radians(x), 1); } \
  QUICK(tan, Float, Float x) { return RARELY(!is_small_angle(x)) ? general_tan(x) : tangent(of_radians(x)); } \
  QUICK_FOR("__ocml_sine_and_cosine_" #Float, sine_and_cosine, Pair<Float>, Float x) {                        \
    if (RARELY(!is_small_angle(x))) return general_sine_and_cosine(x);                                        \
    return {sine(of_radians(x)), sine(of_radians(x), 1)};                                                     \
  }
FOR_BOTH_PRECISIONS(CIRCULAR)

// Adding zero gives a zero the sign that it must have.
QUICK(sinpi, f32, f32 x) { return flipped(sine(of_half_turns(magnitude(x))) + 0, high_word(x)); }
QUICK(cospi, f32, f32 x) { return sine(of_half_turns(x, 1)) + 0; }

// For doubles, pi is in the polynomials, and the general function drops whole turns.
HELPER f64 sine_of_half_turns(f64 x, u32 further_right_angles) {
  using R = RightAngle<f64>;
  auto [n, quadrant] = nearest(x, 2.0, further_right_angles);
  f64 r = mad(n, -0.5, x), z = r * r;
  f64 odd = mad(r, 2 * R::HIGH, r * mad(z, fit<SinPi>(z), 2 * R::MIDDLE)), even = mad(z, fit<CosPi>(z), 1.0);
  return flipped(quadrant & 1 ? even : odd, quadrant << 30) + 0;
}
QUICK(sinpi, f64, f64 x) {
  return RARELY(!is_within(x, 0x1p49)) ? general_sinpi(x) : flipped(sine_of_half_turns(magnitude(x), 0), high_word(x));
}
QUICK(cospi, f64, f64 x) { return RARELY(!is_within(x, 0x1p49)) ? general_cospi(x) : sine_of_half_turns(x, 1); }

constexpr f32 STEEP = 0.56f;

// Where the arcsine is steep, half of the arccosine of |x|; elsewhere the arcsine of |x|.
template <class Float>
HELPER Float flat_arcsine(Float x, bool is_steep) {
  Float r = magnitude(x), z = x * x;
  if (is_steep) z = mad(r, Float(-0.5), Float(0.5)), r = root(z);
  return mad(z * fit<Asin>(z), r, r);
}

#define ARCSINES(Float)                                                                                               \
  QUICK(asin, Float, Float x) {                                                                                       \
    using R = RightAngle<Float>;                                                                                      \
    bool is_steep = !is_within(x, Float(STEEP));                                                                      \
    Float flat = flat_arcsine(x, is_steep);                                                                           \
    return with_sign_of(is_steep ? mad(Float(-2), flat, R::HIGH) + R::MIDDLE : flat, x);                              \
  }                                                                                                                   \
  QUICK(acos, Float, Float x) {                                                                                       \
    using R = RightAngle<Float>;                                                                                      \
    bool is_steep = !is_within(x, Float(STEEP));                                                                      \
    Float flat = flat_arcsine(x, is_steep), rest = R::HIGH + (R::MIDDLE - (is_steep ? flat : with_sign_of(flat, x))); \
    return is_steep ? 2 * (i32(high_word(x)) < 0 ? rest : flat) : rest;                                               \
  }
FOR_BOTH_PRECISIONS(ARCSINES)

// Turns the point (1, |x|) back by none, one or two eighths of a circle.
QUICK(atan, f64, f64 x) {
  using R = RightAngle<f64>;
  if (RARELY(!is_within(x, 0x1p500))) return general_atan(x);
  f64 a = magnitude(x), along = is_within(x, 2.0) ? 1 : 0, across = is_within(x, 0.5) ? 0 : 1;
  f64 t = quotient(mad(a, along, -across), mad(a, across, along)), eighths = across + 1 - along;
  return with_sign_of(mad(eighths, R::HIGH / 2, mad(t * t * fit<Atan>(t * t), t, eighths * (R::MIDDLE / 2)) + t), x);
}
