// Dot products of small integers packed into words, under CUDA's and AMD's names.
#pragma once

#include <hip/hip_vector_types.h>
#include <rosehip/operations.h>

namespace rosehip_detail {

// Field `index` of a word, extended as `Word` is signed or not.
template <class Word, unsigned Width>
ROSEHIP_DEVICE Word field(Word word, unsigned index) {
  return static_cast<Word>(static_cast<unsigned>(word) << (32 - Width - index * Width)) >> (32 - Width);
}

template <class Word, unsigned Width>
ROSEHIP_DEVICE Word mixed_dot(Word a, Word b, Word sum, bool saturate) {
  long long total = sum;
#pragma unroll
  for (unsigned i = 0; i < 32 / Width; ++i) {
    total += static_cast<long long>(field<Word, Width>(a, i)) * field<Word, Width>(b, i);
  }
  const long long highest = is_signed<Word>() ? 0x7fffffffll : 0xffffffffll;
  const long long lowest = is_signed<Word>() ? -highest - 1 : 0;
  return static_cast<Word>(!saturate ? total : total < lowest ? lowest : total > highest ? highest : total);
}

template <class Word>
ROSEHIP_DEVICE Word dot2(Word pairs, Word bytes, unsigned first_byte, Word sum) {
  return static_cast<unsigned>(sum) + field<Word, 16>(pairs, 0) * field<Word, 8>(bytes, first_byte) +
         field<Word, 16>(pairs, 1) * field<Word, 8>(bytes, first_byte + 1);
}

}  // namespace rosehip_detail

#define ROSEHIP_DOTS(Word, Bytes, Pair, operation)                                                          \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Word __dp4a(Word a, Word b, Word sum) { return operation(a, b, sum); } \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Word __dp4a(Bytes a, Bytes b, Word sum) {                              \
    return operation(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), sum);                        \
  }                                                                                                         \
  ROSEHIP_DOT2(__dp2a_lo, 0, Word, Bytes, Pair)                                                             \
  ROSEHIP_DOT2(__dp2a_hi, 2, Word, Bytes, Pair)                                                             \
  ROSEHIP_MIXED_DOT(Word, Word, 4)                                                                          \
  ROSEHIP_MIXED_DOT(Word, Pair, 16)                                                                         \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Word amd_mixed_dot(Bytes a, Bytes b, Word sum, bool saturate) {        \
    const Word products = __dp4a(a, b, Word(0));                                                            \
    return saturate ? __builtin_elementwise_add_sat(products, sum) : __dp4a(a, b, sum);                     \
  }

#define ROSEHIP_DOT2(name, first_byte, Word, Bytes, Pair)                                                   \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Word name(Word a, Word b, Word sum) {                                  \
    return rosehip_detail::dot2(a, b, first_byte, sum);                                                     \
  }                                                                                                         \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Word name(Pair a, Bytes b, Word sum) {                                 \
    return rosehip_detail::dot2(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), first_byte, sum); \
  }

#define ROSEHIP_MIXED_DOT(Word, Packed, width)                                                              \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Word amd_mixed_dot(Packed a, Packed b, Word sum, bool saturate) {      \
    return rosehip_detail::mixed_dot<Word, width>(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), \
                                                  sum, saturate);                                           \
  }

ROSEHIP_DOTS(int, char4, short2, __rosehip_dot4_i8)
ROSEHIP_DOTS(unsigned, uchar4, ushort2, __rosehip_dot4_u8)

#undef ROSEHIP_MIXED_DOT
#undef ROSEHIP_DOT2
#undef ROSEHIP_DOTS
