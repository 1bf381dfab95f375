// Arithmetic and comparison of a 16-bit real and of its pairs. See family.inc.
// Only __hfma and its kin are fused, so every device and the host give the same bits.

#define ROSEHIP_LOAD(x) ROSEHIP_FORMAT::load(x.__x)
#define ROSEHIP_FROM_BITS(bits) ROSEHIP_NAME(__ushort_as_, )(static_cast<unsigned short>(bits))
#define ROSEHIP_STORE(value) ROSEHIP_FROM_BITS(ROSEHIP_FORMAT::store(value))

// Each of these defines a function of single values, and the same for pairs.
#define ROSEHIP_OF_1(name, pair_name, result)                         \
  ROSEHIP_FUNCTION ROSEHIP_ONE name(ROSEHIP_ONE a) { return result; } \
  ROSEHIP_FUNCTION ROSEHIP_TWO pair_name(ROSEHIP_TWO a) { return {name(a.x), name(a.y)}; }
#define ROSEHIP_OF_2(name, pair_name, result)                            \
  ROSEHIP_FUNCTION ROSEHIP_ONE name(ROSEHIP_ONE a, ROSEHIP_ONE b) {      \
    ROSEHIP_AS_WRITTEN                                                   \
    return result;                                                       \
  }                                                                      \
  ROSEHIP_FUNCTION ROSEHIP_TWO pair_name(ROSEHIP_TWO a, ROSEHIP_TWO b) { \
    return {name(a.x, b.x), name(a.y, b.y)};                             \
  }
#define ROSEHIP_OF_3(name, pair_name, result)                                                       \
  ROSEHIP_FUNCTION ROSEHIP_ONE name(ROSEHIP_ONE a, ROSEHIP_ONE b, ROSEHIP_ONE c) { return result; } \
  ROSEHIP_FUNCTION ROSEHIP_TWO pair_name(ROSEHIP_TWO a, ROSEHIP_TWO b, ROSEHIP_TWO c) {             \
    return {name(a.x, b.x, c.x), name(a.y, b.y, c.y)};                                              \
  }

#define ROSEHIP_RELATION(name, holds)                                                     \
  ROSEHIP_FUNCTION bool __h##name(ROSEHIP_ONE a, ROSEHIP_ONE b) {                         \
    const ROSEHIP_FORMAT::Value x = ROSEHIP_LOAD(a), y = ROSEHIP_LOAD(b);                 \
    return holds;                                                                         \
  }                                                                                       \
  ROSEHIP_FUNCTION bool __hb##name##2(ROSEHIP_TWO a, ROSEHIP_TWO b) {                     \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                    \
  }                                                                                       \
  ROSEHIP_FUNCTION ROSEHIP_TWO __h##name##2(ROSEHIP_TWO a, ROSEHIP_TWO b) {               \
    return {rosehip_detail::truth<ROSEHIP_ONE>(__h##name(a.x, b.x)),                      \
            rosehip_detail::truth<ROSEHIP_ONE>(__h##name(a.y, b.y))};                     \
  }                                                                                       \
  ROSEHIP_FUNCTION unsigned __h##name##2_mask(ROSEHIP_TWO a, ROSEHIP_TWO b) {             \
    return (__h##name(a.x, b.x) ? 0xffffu : 0) | (__h##name(a.y, b.y) ? 0xffff0000u : 0); \
  }
ROSEHIP_RELATION(eq, x == y)
ROSEHIP_RELATION(equ, !(x < y || x > y))
ROSEHIP_RELATION(ne, x < y || x > y)
ROSEHIP_RELATION(neu, !(x == y))
ROSEHIP_RELATION(lt, x < y)
ROSEHIP_RELATION(ltu, !(x >= y))
ROSEHIP_RELATION(le, x <= y)
ROSEHIP_RELATION(leu, !(x > y))
ROSEHIP_RELATION(gt, x > y)
ROSEHIP_RELATION(gtu, !(x <= y))
ROSEHIP_RELATION(ge, x >= y)
ROSEHIP_RELATION(geu, !(x < y))

ROSEHIP_FUNCTION bool __hisnan(ROSEHIP_ONE a) { return (a.__x & 0x7fff) > ROSEHIP_FORMAT::infinity; }
ROSEHIP_FUNCTION int __hisinf(ROSEHIP_ONE a) {
  const int infinite = (a.__x & 0x7fff) == ROSEHIP_FORMAT::infinity;
#ifdef __CUDACC__
  return a.__x & 0x8000 ? -infinite : infinite;
#else
  return infinite;
#endif
}
#define ROSEHIP_TEST_EACH(name)                                                                            \
  ROSEHIP_FUNCTION ROSEHIP_TWO name##2(ROSEHIP_TWO a) {                                                    \
    return {rosehip_detail::truth<ROSEHIP_ONE>(name(a.x)), rosehip_detail::truth<ROSEHIP_ONE>(name(a.y))}; \
  }
ROSEHIP_TEST_EACH(__hisnan)
ROSEHIP_TEST_EACH(__hisinf)

ROSEHIP_OF_1(__hneg, __hneg2, ROSEHIP_FROM_BITS(a.__x ^ 0x8000))
ROSEHIP_OF_1(__habs, __habs2, ROSEHIP_FROM_BITS(a.__x & 0x7fff))

#define ROSEHIP_BASIC(name, op)                                                  \
  ROSEHIP_OF_2(name, name##2, ROSEHIP_STORE(ROSEHIP_LOAD(a) op ROSEHIP_LOAD(b))) \
  ROSEHIP_OF_2(name##_rn, name##2_rn, name(a, b))                                \
  ROSEHIP_OF_2(name##_sat, name##2_sat, rosehip_detail::within_unit(name(a, b)))
ROSEHIP_BASIC(__hadd, +)
ROSEHIP_BASIC(__hsub, -)
ROSEHIP_BASIC(__hmul, *)
ROSEHIP_OF_2(__hdiv, __h2div, ROSEHIP_ONE(static_cast<float>(a) / static_cast<float>(b)))

// Of two zeros, the negative one is the smaller.
ROSEHIP_OF_2(__hmin, __hmin2,
             __heq(a, b)                  ? ROSEHIP_FROM_BITS(a.__x | b.__x)
             : __hlt(a, b) || __hisnan(b) ? a
                                          : b)
ROSEHIP_OF_2(__hmax, __hmax2,
             __heq(a, b)                  ? ROSEHIP_FROM_BITS(a.__x & b.__x)
             : __hgt(a, b) || __hisnan(b) ? a
                                          : b)
ROSEHIP_OF_2(__hmin_nan, __hmin2_nan, __hisnan(a) || __hisnan(b) ? ROSEHIP_FROM_BITS(0x7fff) : __hmin(a, b))
ROSEHIP_OF_2(__hmax_nan, __hmax2_nan, __hisnan(a) || __hisnan(b) ? ROSEHIP_FROM_BITS(0x7fff) : __hmax(a, b))

ROSEHIP_OF_3(__hfma, __hfma2,
             ROSEHIP_STORE(ROSEHIP_FORMAT::fused(ROSEHIP_LOAD(a), ROSEHIP_LOAD(b), ROSEHIP_LOAD(c))))
ROSEHIP_OF_3(__hfma_sat, __hfma2_sat, rosehip_detail::within_unit(__hfma(a, b, c)))
ROSEHIP_OF_3(__hfma_relu, __hfma2_relu, __hmax_nan(__hfma(a, b, c), ROSEHIP_FROM_BITS(0)))

// a * b + c, taking each pair as a complex number.
ROSEHIP_FUNCTION ROSEHIP_TWO __hcmadd(ROSEHIP_TWO a, ROSEHIP_TWO b, ROSEHIP_TWO c) {
  return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

#undef ROSEHIP_BASIC
#undef ROSEHIP_TEST_EACH
#undef ROSEHIP_RELATION
#undef ROSEHIP_OF_3
#undef ROSEHIP_OF_2
#undef ROSEHIP_OF_1
#undef ROSEHIP_STORE
#undef ROSEHIP_FROM_BITS
#undef ROSEHIP_LOAD
