// CUDA's intrinsics on the two 16-bit or four 8-bit integers in a word.
#pragma once

#include <rosehip/packed_fields.h>

namespace rosehip_detail {

struct AnyWord {
  template <class Number>
  ROSEHIP_DEVICE AnyWord(const Number& number) : bits(number) {}
  unsigned bits;
};

}  // namespace rosehip_detail

#define ROSEHIP_MAP(Word, width, operation, a, b) rosehip_detail::Packed<Word, width>::operation(a, b)
#define ROSEHIP_UNARY(name, width, operation)                    \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE unsigned name(unsigned a) { \
    return ROSEHIP_MAP(int, width, operation, 0, a);             \
  }
#ifdef ROSEHIP_CUDA_ABI
#define ROSEHIP_OF_TWO(name, result) \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE unsigned name(unsigned a, unsigned b) { return result; }
#else
// AMD's headers lack these, so programs define their own, with either signedness. Theirs must be the better match.
#define ROSEHIP_OF_TWO(name, result)                                                                        \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE unsigned name(rosehip_detail::AnyWord x, rosehip_detail::AnyWord y) { \
    const unsigned a = x.bits, b = y.bits;                                                                  \
    return result;                                                                                          \
  }
#endif
#define ROSEHIP_BINARY(name, Word, width, operation) \
  ROSEHIP_OF_TWO(name, (ROSEHIP_MAP(Word, width, operation, a, b)))

#define ROSEHIP_RELATION(name, relation, form, Word, width) \
  ROSEHIP_OF_TWO(name, (rosehip_detail::Packed<Word, width>::form(ROSEHIP_MAP(Word, width, relation, a, b))))
#define ROSEHIP_COMPARISON(relation, suffix, Word, width)                        \
  ROSEHIP_RELATION(__vcmp##relation##suffix, relation, spread_tops, Word, width) \
  ROSEHIP_RELATION(__vset##relation##suffix, relation, tops, Word, width)

// `suffix` is the signedness and the count, as in "s4"; `clamped` is the same for saturation, as in "ss4".
#define ROSEHIP_SIGNEDNESS(suffix, clamped, Word, width)    \
  ROSEHIP_BINARY(__vadd##clamped, Word, width, add_clamped) \
  ROSEHIP_BINARY(__vsub##clamped, Word, width, sub_clamped) \
  ROSEHIP_BINARY(__vabsdiff##suffix, Word, width, distance) \
  ROSEHIP_BINARY(__vavg##suffix, Word, width, average)      \
  ROSEHIP_BINARY(__vmin##suffix, Word, width, min)          \
  ROSEHIP_BINARY(__vmax##suffix, Word, width, max)          \
  ROSEHIP_COMPARISON(lt, suffix, Word, width)               \
  ROSEHIP_COMPARISON(le, suffix, Word, width)               \
  ROSEHIP_COMPARISON(gt, suffix, Word, width)               \
  ROSEHIP_COMPARISON(ge, suffix, Word, width)               \
  ROSEHIP_OF_TWO(__vsad##suffix, (ROSEHIP_MAP(Word, width, total_distance, a, b)))

#define ROSEHIP_WIDTH(count, width)                          \
  ROSEHIP_UNARY(__vabs##count, width, distance)              \
  ROSEHIP_UNARY(__vabsss##count, width, distance_clamped)    \
  ROSEHIP_UNARY(__vneg##count, width, negative)              \
  ROSEHIP_UNARY(__vnegss##count, width, negative_clamped)    \
  ROSEHIP_BINARY(__vadd##count, unsigned, width, add)        \
  ROSEHIP_BINARY(__vsub##count, unsigned, width, sub)        \
  ROSEHIP_BINARY(__vhaddu##count, unsigned, width, half_sum) \
  ROSEHIP_COMPARISON(eq, count, unsigned, width)             \
  ROSEHIP_COMPARISON(ne, count, unsigned, width)             \
  ROSEHIP_SIGNEDNESS(s##count, ss##count, int, width)        \
  ROSEHIP_SIGNEDNESS(u##count, us##count, unsigned, width)

ROSEHIP_WIDTH(2, 16)
ROSEHIP_WIDTH(4, 8)

#undef ROSEHIP_WIDTH
#undef ROSEHIP_SIGNEDNESS
#undef ROSEHIP_COMPARISON
#undef ROSEHIP_RELATION
#undef ROSEHIP_BINARY
#undef ROSEHIP_OF_TWO
#undef ROSEHIP_UNARY
#undef ROSEHIP_MAP
