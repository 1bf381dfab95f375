// CUDA's intrinsics for dynamic programming: minima and maxima of words, and of the two halves of a word.
#pragma once

#include <rosehip/packed_fields.h>

#define ROSEHIP_DPX ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE

namespace rosehip_detail {

// `Word` holds one or two numbers of the type `Field`.
template <class Word, class Field>
struct Fields {
  static constexpr unsigned bits = 8 * sizeof(Field), high = 32 - bits;
  static ROSEHIP_HOST_DEVICE Field low_of(Word word) { return static_cast<Field>(word); }
  static ROSEHIP_HOST_DEVICE Field high_of(Word word) { return static_cast<Field>(word >> high); }
  static ROSEHIP_HOST_DEVICE Word join(unsigned low, unsigned upper) {
    return static_cast<Word>(high ? (low & 0xffffu) | upper << high : low);
  }
  static ROSEHIP_HOST_DEVICE Word add(Word a, Word b) {
#ifdef __CUDA_ARCH__
    if (high) return Packed<Field, 16>::add(a, b);
#endif
    return join(static_cast<unsigned>(low_of(a)) + static_cast<unsigned>(low_of(b)),
                static_cast<unsigned>(high_of(a)) + static_cast<unsigned>(high_of(b)));
  }
  // The flags say where the first number is taken, as it is when the two are equal.
  static ROSEHIP_HOST_DEVICE Word pick(bool larger, Word a, Word b, bool& upper, bool& low) {
    low = larger ? low_of(a) >= low_of(b) : low_of(a) <= low_of(b);
    upper = larger ? high_of(a) >= high_of(b) : high_of(a) <= high_of(b);
    return join(low_of(low ? a : b), high_of(upper ? a : b));
  }
  static ROSEHIP_HOST_DEVICE Word pick(bool larger, Word a, Word b) {
#ifdef __CUDA_ARCH__
    if (high) return larger ? Packed<Field, 16>::max(a, b) : Packed<Field, 16>::min(a, b);
#endif
    bool upper, low;
    return pick(larger, a, b, upper, low);
  }
};

}  // namespace rosehip_detail

#define ROSEHIP_OF_THREE(which, larger, suffix, Word, Field)                                   \
  ROSEHIP_DPX Word __vi##which##3_##suffix(Word a, Word b, Word c) {                           \
    typedef rosehip_detail::Fields<Word, Field> Fields;                                        \
    return Fields::pick(larger, Fields::pick(larger, a, b), c);                                \
  }                                                                                            \
  ROSEHIP_DPX Word __viadd##which##_##suffix(Word a, Word b, Word c) {                         \
    typedef rosehip_detail::Fields<Word, Field> Fields;                                        \
    return Fields::pick(larger, Fields::add(a, b), c);                                         \
  }
#define ROSEHIP_NOT_NEGATIVE(which, larger, suffix, Word, Field)                               \
  ROSEHIP_DPX Word __vi##which##_##suffix##_relu(Word a, Word b) {                             \
    typedef rosehip_detail::Fields<Word, Field> Fields;                                        \
    return Fields::pick(true, Fields::pick(larger, a, b), 0);                                  \
  }                                                                                            \
  ROSEHIP_DPX Word __vi##which##3_##suffix##_relu(Word a, Word b, Word c) {                    \
    return rosehip_detail::Fields<Word, Field>::pick(true, __vi##which##3_##suffix(a, b, c), 0); \
  }                                                                                            \
  ROSEHIP_DPX Word __viadd##which##_##suffix##_relu(Word a, Word b, Word c) {                  \
    return rosehip_detail::Fields<Word, Field>::pick(true, __viadd##which##_##suffix(a, b, c), 0); \
  }
#define ROSEHIP_WHOLE(which, larger, suffix, Word)                                             \
  ROSEHIP_OF_THREE(which, larger, suffix, Word, Word)                                          \
  ROSEHIP_DPX Word __vib##which##_##suffix(Word a, Word b, bool* is_first) {                   \
    return rosehip_detail::Fields<Word, Word>::pick(larger, a, b, *is_first, *is_first);       \
  }
#define ROSEHIP_HALVES(which, larger, suffix, Field)                                           \
  ROSEHIP_OF_THREE(which, larger, suffix, unsigned, Field)                                     \
  ROSEHIP_DPX unsigned __vib##which##_##suffix(unsigned a, unsigned b, bool* upper, bool* low) { \
    return rosehip_detail::Fields<unsigned, Field>::pick(larger, a, b, *upper, *low);          \
  }
#define ROSEHIP_EXTREME(which, larger)                      \
  ROSEHIP_WHOLE(which, larger, s32, int)                    \
  ROSEHIP_WHOLE(which, larger, u32, unsigned)               \
  ROSEHIP_HALVES(which, larger, s16x2, short)               \
  ROSEHIP_HALVES(which, larger, u16x2, unsigned short)      \
  ROSEHIP_NOT_NEGATIVE(which, larger, s32, int, int)        \
  ROSEHIP_NOT_NEGATIVE(which, larger, s16x2, unsigned, short)
ROSEHIP_EXTREME(min, false)
ROSEHIP_EXTREME(max, true)

#undef ROSEHIP_EXTREME
#undef ROSEHIP_HALVES
#undef ROSEHIP_WHOLE
#undef ROSEHIP_NOT_NEGATIVE
#undef ROSEHIP_OF_THREE
#undef ROSEHIP_DPX
