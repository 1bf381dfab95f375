// CUDA's intrinsics on the two 16-bit or four 8-bit integers in a word.
#pragma once

#include <rosehip/dot_products.h>

namespace rosehip_detail {

struct AnyWord {
  template <class Number>
  ROSEHIP_DEVICE AnyWord(const Number& number) : bits(number) {}
  unsigned bits;
};

enum class FieldOperation {
  add,
  sub,
  add_clamped,
  sub_clamped,
  distance,
  distance_clamped,
  average,
  half_sum,
  min,
  max,
  cmpeq,
  cmpne,
  cmplt,
  cmple,
  cmpgt,
  cmpge
};

// On two fields extended to int. The switch is folded at compile time.
template <class Word, unsigned Width>
ROSEHIP_DEVICE int apply_to_field(FieldOperation operation, int x, int y) {
  const int highest = (1 << (Width - is_signed<Word>())) - 1, lowest = is_signed<Word>() ? -highest - 1 : 0;
  switch (operation) {
    case FieldOperation::add: return x + y;
    case FieldOperation::sub: return x - y;
    case FieldOperation::add_clamped:
      return __builtin_elementwise_min(__builtin_elementwise_max(x + y, lowest), highest);
    case FieldOperation::sub_clamped:
      return __builtin_elementwise_min(__builtin_elementwise_max(x - y, lowest), highest);
    case FieldOperation::distance: return __builtin_elementwise_abs(x - y);
    case FieldOperation::distance_clamped:
      return __builtin_elementwise_min(__builtin_elementwise_abs(x - y), highest);
    case FieldOperation::average: return (x + y + (x + y >= 0)) >> 1;
    case FieldOperation::half_sum: return (x + y) >> 1;
    case FieldOperation::min: return __builtin_elementwise_min(x, y);
    case FieldOperation::max: return __builtin_elementwise_max(x, y);
    case FieldOperation::cmpeq: return -(x == y);
    case FieldOperation::cmpne: return -(x != y);
    case FieldOperation::cmplt: return -(x < y);
    case FieldOperation::cmple: return -(x <= y);
    case FieldOperation::cmpgt: return -(x > y);
    case FieldOperation::cmpge: return -(x >= y);
  }
}

template <class Word, unsigned Width>
ROSEHIP_DEVICE unsigned map_fields(FieldOperation operation, unsigned a, unsigned b) {
  unsigned word = 0;
#pragma unroll
  for (unsigned i = 0; i < 32 / Width; ++i) {
    const int result =
        apply_to_field<Word, Width>(operation, field<Word, Width>(a, i), field<Word, Width>(b, i));
    word |= (result & ((1u << Width) - 1)) << i * Width;
  }
  return word;
}

template <unsigned Width>
ROSEHIP_DEVICE unsigned sum_fields(unsigned word) {
  const unsigned halves = Width == 8 ? (word & 0x00ff00ff) + (word >> 8 & 0x00ff00ff) : word;
  return (halves & 0xffff) + (halves >> 16);
}

}  // namespace rosehip_detail

#define ROSEHIP_MAP(Word, width, operation, a, b) \
  rosehip_detail::map_fields<Word, width>(rosehip_detail::FieldOperation::operation, a, b)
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
