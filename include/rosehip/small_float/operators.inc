// The operators of a 16-bit real and of its pairs. See family.inc.

#define ROSEHIP_BINARY(Result, Type, op, function) \
  ROSEHIP_FUNCTION Result operator op(const Type& a, const Type& b) { return function(a, b); }

#define ROSEHIP_ARITHMETIC(op, function, pair_function)                                \
  ROSEHIP_BINARY(ROSEHIP_ONE, ROSEHIP_ONE, op, function)                               \
  ROSEHIP_BINARY(ROSEHIP_TWO, ROSEHIP_TWO, op, pair_function)                          \
  ROSEHIP_FUNCTION ROSEHIP_ONE& operator op##=(ROSEHIP_ONE& a, const ROSEHIP_ONE& b) { \
    return a = function(a, b);                                                         \
  }                                                                                    \
  ROSEHIP_FUNCTION ROSEHIP_TWO& operator op##=(ROSEHIP_TWO& a, const ROSEHIP_TWO& b) { \
    return a = pair_function(a, b);                                                    \
  }
ROSEHIP_ARITHMETIC(+, __hadd, __hadd2)
ROSEHIP_ARITHMETIC(-, __hsub, __hsub2)
ROSEHIP_ARITHMETIC(*, __hmul, __hmul2)
ROSEHIP_ARITHMETIC(/, __hdiv, __h2div)

#define ROSEHIP_COMPARISON(op, name)               \
  ROSEHIP_BINARY(bool, ROSEHIP_ONE, op, __h##name) \
  ROSEHIP_BINARY(bool, ROSEHIP_TWO, op, __hb##name##2)
ROSEHIP_COMPARISON(==, eq)
ROSEHIP_COMPARISON(<, lt)
ROSEHIP_COMPARISON(<=, le)
ROSEHIP_COMPARISON(>, gt)
ROSEHIP_COMPARISON(>=, ge)

// To CUDA, pairs differ if both halves do; to HIP, if either does.
#ifdef __CUDACC__
ROSEHIP_COMPARISON(!=, neu)
#else
ROSEHIP_BINARY(bool, ROSEHIP_ONE, !=, __hneu)
ROSEHIP_BINARY(bool, ROSEHIP_TWO, !=, !__hbeq2)
#endif

#define ROSEHIP_STEP(Type, op, assignment)                                        \
  ROSEHIP_FUNCTION Type& operator op(Type& a) { return a assignment Type(1.0f); } \
  ROSEHIP_FUNCTION Type operator op(Type& a, int) {                               \
    const Type before = a;                                                        \
    op a;                                                                         \
    return before;                                                                \
  }
#define ROSEHIP_UNARY(Type, negate)                                    \
  ROSEHIP_FUNCTION Type operator+(const Type& a) { return a; }         \
  ROSEHIP_FUNCTION Type operator-(const Type& a) { return negate(a); } \
  ROSEHIP_STEP(Type, ++, +=)                                           \
  ROSEHIP_STEP(Type, --, -=)
ROSEHIP_UNARY(ROSEHIP_ONE, __hneg)
ROSEHIP_UNARY(ROSEHIP_TWO, __hneg2)

#undef ROSEHIP_UNARY
#undef ROSEHIP_STEP
#undef ROSEHIP_COMPARISON
#undef ROSEHIP_ARITHMETIC
#undef ROSEHIP_BINARY
