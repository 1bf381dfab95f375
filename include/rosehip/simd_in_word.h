// CUDA's intrinsics on the two 16-bit or four 8-bit integers in a word.
#pragma once

#include <rosehip/dot_products.h>

namespace rosehip_detail {

struct AnyWord {
  template <class Number>
  ROSEHIP_DEVICE AnyWord(const Number& number) : bits(number) {}
  unsigned bits;
};

// Works on all the fields of a word at once, and keeps carries from crossing between them.
template <class Word, unsigned Width>
struct PackedFields {
  static constexpr unsigned LOWEST = ~0u / ((1u << Width) - 1), TOP = LOWEST << (Width - 1);
  // Flipping these bits orders the fields as unsigned numbers.
  static constexpr unsigned BIAS = is_signed<Word>() ? TOP : 0;

  static ROSEHIP_DEVICE unsigned tops(unsigned word) { return (word & TOP) >> (Width - 1); }
  static ROSEHIP_DEVICE unsigned spread_tops(unsigned word) { return tops(word) * ((1u << Width) - 1); }
  static ROSEHIP_DEVICE unsigned choose(unsigned mask, unsigned a, unsigned b) { return b ^ ((a ^ b) & mask); }

  static ROSEHIP_DEVICE unsigned add(unsigned a, unsigned b) { return ((a & ~TOP) + (b & ~TOP)) ^ ((a ^ b) & TOP); }
  static ROSEHIP_DEVICE unsigned sub(unsigned a, unsigned b) { return ((a | TOP) - (b & ~TOP)) ^ ((a ^ ~b) & TOP); }
  static ROSEHIP_DEVICE unsigned half_sum(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1 & ~TOP); }
  // A half rounds away from zero.
  static ROSEHIP_DEVICE unsigned average(unsigned a, unsigned b) {
    const unsigned lower = half_sum(a ^ BIAS, b ^ BIAS) ^ BIAS;
    return lower + ((a ^ b) & LOWEST & ~tops(lower & BIAS));
  }

  static ROSEHIP_DEVICE unsigned cmpne(unsigned a, unsigned b) { return spread_tops((((a ^ b) & ~TOP) + ~TOP) | (a ^ b)); }
  static ROSEHIP_DEVICE unsigned cmplt(unsigned a, unsigned b) { return spread_tops(half_sum(~a ^ BIAS, b ^ BIAS)); }
  static ROSEHIP_DEVICE unsigned cmpeq(unsigned a, unsigned b) { return ~cmpne(a, b); }
  static ROSEHIP_DEVICE unsigned cmpgt(unsigned a, unsigned b) { return cmplt(b, a); }
  static ROSEHIP_DEVICE unsigned cmple(unsigned a, unsigned b) { return ~cmplt(b, a); }
  static ROSEHIP_DEVICE unsigned cmpge(unsigned a, unsigned b) { return ~cmplt(a, b); }
  static ROSEHIP_DEVICE unsigned min(unsigned a, unsigned b) { return choose(cmplt(a, b), a, b); }
  static ROSEHIP_DEVICE unsigned max(unsigned a, unsigned b) { return choose(cmplt(a, b), b, a); }
  static ROSEHIP_DEVICE unsigned distance(unsigned a, unsigned b) { return (max(a, b) ^ BIAS) - (min(a, b) ^ BIAS); }
  // Only for a distance from zero.
  static ROSEHIP_DEVICE unsigned distance_clamped(unsigned a, unsigned b) { return distance(a, b) - tops(distance(a, b)); }

  // A signed result that overflows goes to the end on `a`'s side.
  static ROSEHIP_DEVICE unsigned clamp(unsigned result, unsigned a, unsigned may_overflow) {
    return choose(spread_tops(may_overflow & (a ^ result)), ~TOP + tops(a), result);
  }
  static ROSEHIP_DEVICE unsigned add_clamped(unsigned a, unsigned b) {
    return BIAS ? clamp(add(a, b), a, ~(a ^ b)) : add(a, b) | spread_tops(half_sum(a, b));
  }
  static ROSEHIP_DEVICE unsigned sub_clamped(unsigned a, unsigned b) {
    return BIAS ? clamp(sub(a, b), a, a ^ b) : max(a, b) - b;
  }
};

template <unsigned Width>
ROSEHIP_DEVICE unsigned sum_fields(unsigned word) {
  const unsigned halves = Width == 8 ? (word & 0x00ff00ff) + (word >> 8 & 0x00ff00ff) : word;
  return (halves & 0xffff) + (halves >> 16);
}

}  // namespace rosehip_detail

#define ROSEHIP_MAP(Word, width, operation, a, b) rosehip_detail::PackedFields<Word, width>::operation(a, b)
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

#define ROSEHIP_COMPARISON(relation, suffix, Word, width)              \
  ROSEHIP_BINARY(__vcmp##relation##suffix, Word, width, cmp##relation) \
  ROSEHIP_OF_TWO(__vset##relation##suffix, __vcmp##relation##suffix(a, b) & ~0u / ((1u << width) - 1))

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
  ROSEHIP_OF_TWO(__vsad##suffix, rosehip_detail::sum_fields<width>(__vabsdiff##suffix(a, b)))

#define ROSEHIP_WIDTH(count, width)                          \
  ROSEHIP_UNARY(__vabs##count, width, distance)              \
  ROSEHIP_UNARY(__vabsss##count, width, distance_clamped)    \
  ROSEHIP_UNARY(__vneg##count, width, sub)                   \
  ROSEHIP_UNARY(__vnegss##count, width, sub_clamped)         \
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
#undef ROSEHIP_BINARY
#undef ROSEHIP_OF_TWO
#undef ROSEHIP_UNARY
#undef ROSEHIP_MAP
