// Conversions of a 16-bit real, and packing and unpacking its pairs. See family.inc.

ROSEHIP_FUNCTION short ROSEHIP_NAME(__, _as_short)(ROSEHIP_ONE x) { return static_cast<short>(x.__x); }
ROSEHIP_FUNCTION unsigned short ROSEHIP_NAME(__, _as_ushort)(ROSEHIP_ONE x) { return x.__x; }
ROSEHIP_FUNCTION ROSEHIP_ONE ROSEHIP_NAME(__short_as_, )(short bits) {
  return rosehip_detail::bit_cast<ROSEHIP_ONE>(bits);
}
ROSEHIP_FUNCTION ROSEHIP_ONE ROSEHIP_NAME(__ushort_as_, )(unsigned short bits) {
  return rosehip_detail::bit_cast<ROSEHIP_ONE>(bits);
}

// Not templates, as programs pass these two to algorithms.
ROSEHIP_HOST_DEVICE float ROSEHIP_NAME(__, 2float)(ROSEHIP_ONE x) { return x; }
ROSEHIP_HOST_DEVICE ROSEHIP_ONE ROSEHIP_NAME(__float2, )(float x) { return x; }
ROSEHIP_FUNCTION ROSEHIP_ONE ROSEHIP_NAME(__double2, )(double x) { return x; }

#define ROSEHIP_IN_MODE(mode)                                               \
  template <rosehip_detail::Rounding Mode = rosehip_detail::Rounding::mode> \
  ROSEHIP_HOST_DEVICE
#define ROSEHIP_FROM(Number, before, mode)                                                           \
  ROSEHIP_IN_MODE(mode) ROSEHIP_ONE ROSEHIP_NAME(before, _##mode)(Number x) {                        \
    return rosehip_detail::bit_cast<ROSEHIP_ONE>(rosehip_detail::round_to<ROSEHIP_FORMAT, Mode>(x)); \
  }
#define ROSEHIP_TO(Integer, integer, mode)                                                        \
  ROSEHIP_IN_MODE(mode) Integer ROSEHIP_NAME(__, 2##integer##_##mode)(ROSEHIP_ONE x) {            \
    return rosehip_detail::clamp_to<Integer>(rosehip_detail::whole<Mode>(static_cast<float>(x))); \
  }
#define ROSEHIP_BOTH_WAYS(Integer, integer, mode) \
  ROSEHIP_FROM(Integer, __##integer##2, mode)     \
  ROSEHIP_TO(Integer, integer, mode)
#define ROSEHIP_MODE(mode)                        \
  ROSEHIP_FROM(float, __float2, mode)             \
  ROSEHIP_BOTH_WAYS(short, short, mode)           \
  ROSEHIP_BOTH_WAYS(unsigned short, ushort, mode) \
  ROSEHIP_BOTH_WAYS(int, int, mode)               \
  ROSEHIP_BOTH_WAYS(unsigned, uint, mode)         \
  ROSEHIP_BOTH_WAYS(long long, ll, mode)          \
  ROSEHIP_BOTH_WAYS(unsigned long long, ull, mode)
ROSEHIP_MODE(rn)
ROSEHIP_MODE(rz)
ROSEHIP_MODE(ru)
ROSEHIP_MODE(rd)
ROSEHIP_TO(signed char, char, rz)
ROSEHIP_TO(unsigned char, uchar, rz)
#undef ROSEHIP_MODE
#undef ROSEHIP_BOTH_WAYS
#undef ROSEHIP_TO
#undef ROSEHIP_FROM
#undef ROSEHIP_IN_MODE

ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(make_, 2)(ROSEHIP_ONE low, ROSEHIP_ONE high) { return {low, high}; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__halves2, 2)(ROSEHIP_ONE low, ROSEHIP_ONE high) {
  return {low, high};
}
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__floats2, 2_rn)(float low, float high) { return {low, high}; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__float2, 2_rn)(float x) { return {x, x}; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__float22, 2_rn)(float2 pair) { return {pair.x, pair.y}; }
ROSEHIP_FUNCTION float2 ROSEHIP_NAME(__, 22float2)(ROSEHIP_TWO pair) { return make_float2(pair.x, pair.y); }

ROSEHIP_FUNCTION float __low2float(ROSEHIP_TWO pair) { return pair.x; }
ROSEHIP_FUNCTION float __high2float(ROSEHIP_TWO pair) { return pair.y; }
ROSEHIP_FUNCTION ROSEHIP_ONE ROSEHIP_NAME(__low2, )(ROSEHIP_TWO pair) { return pair.x; }
ROSEHIP_FUNCTION ROSEHIP_ONE ROSEHIP_NAME(__high2, )(ROSEHIP_TWO pair) { return pair.y; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__low2, 2)(ROSEHIP_TWO pair) { return {pair.x, pair.x}; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__high2, 2)(ROSEHIP_TWO pair) { return {pair.y, pair.y}; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__lows2, 2)(ROSEHIP_TWO a, ROSEHIP_TWO b) { return {a.x, b.x}; }
ROSEHIP_FUNCTION ROSEHIP_TWO ROSEHIP_NAME(__highs2, 2)(ROSEHIP_TWO a, ROSEHIP_TWO b) { return {a.y, b.y}; }
ROSEHIP_FUNCTION ROSEHIP_TWO __lowhigh2highlow(ROSEHIP_TWO pair) { return {pair.y, pair.x}; }
