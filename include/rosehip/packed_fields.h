// Arithmetic on the two 16-bit or four 8-bit integers in a word.
#pragma once

#include <rosehip/dot_products.h>

namespace rosehip_detail {

// Works on all the fields of a word at once, and keeps carries from crossing between them.
template <class Word, unsigned Width>
struct PlainFields {
  static constexpr unsigned LOWEST = ~0u / ((1u << Width) - 1), TOP = LOWEST << (Width - 1);
  // Flipping these bits orders the fields as unsigned numbers.
  static constexpr unsigned BIAS = is_signed<Word>() ? TOP : 0;

  static ROSEHIP_DEVICE unsigned tops(unsigned word) { return (word & TOP) >> (Width - 1); }
  static ROSEHIP_DEVICE unsigned spread_tops(unsigned word) { return tops(word) * ((1u << Width) - 1); }
  static ROSEHIP_DEVICE unsigned choose(unsigned mask, unsigned a, unsigned b) { return b ^ ((a ^ b) & mask); }
  static ROSEHIP_DEVICE unsigned majority(unsigned a, unsigned b, unsigned c) { return choose(a ^ b, c, a); }

  static ROSEHIP_DEVICE unsigned add_below_tops(unsigned a, unsigned b) { return (a & ~TOP) + (b & ~TOP); }
  static ROSEHIP_DEVICE unsigned add(unsigned a, unsigned b) { return add_below_tops(a, b) ^ ((a ^ b) & TOP); }
  static ROSEHIP_DEVICE unsigned sub(unsigned a, unsigned b) { return ((a | TOP) - (b & ~TOP)) ^ ((a ^ ~b) & TOP); }

  // The answer is in each field's top bit.
  static ROSEHIP_DEVICE unsigned ne(unsigned a, unsigned b) { return add_below_tops(a ^ b, ~0u) | (a ^ b); }
  static ROSEHIP_DEVICE unsigned lt(unsigned a, unsigned b) {
    return majority(BIAS ? a : ~a, BIAS ? ~b : b, add_below_tops(~a, b));
  }
  static ROSEHIP_DEVICE unsigned le(unsigned a, unsigned b) {
    return majority(BIAS ? a : ~a, BIAS ? ~b : b, (b | TOP) - (a & ~TOP));
  }
  static ROSEHIP_DEVICE unsigned eq(unsigned a, unsigned b) { return ~ne(a, b); }
  static ROSEHIP_DEVICE unsigned gt(unsigned a, unsigned b) { return lt(b, a); }
  static ROSEHIP_DEVICE unsigned ge(unsigned a, unsigned b) { return le(b, a); }

  static ROSEHIP_DEVICE unsigned min(unsigned a, unsigned b) { return choose(spread_tops(lt(a, b)), a, b); }
  static ROSEHIP_DEVICE unsigned max(unsigned a, unsigned b) { return choose(spread_tops(lt(a, b)), b, a); }
  static ROSEHIP_DEVICE unsigned sum(unsigned word) {
    const unsigned halves = Width == 8 ? (word & 0x00ff00ff) + (word >> 8 & 0x00ff00ff) : word;
    return (halves & 0xffff) + (halves >> 16);
  }
};

#define ROSEHIP_PACKED(name, result) \
  ROSEHIP_STANDS_FOR("packed." #name) unsigned packed_##name(unsigned a) { return result; }
ROSEHIP_PACKED(tops_u8, (PlainFields<unsigned, 8>::tops(a)))
ROSEHIP_PACKED(tops_u16, (PlainFields<unsigned, 16>::tops(a)))
ROSEHIP_PACKED(spread_u8, (PlainFields<unsigned, 8>::spread_tops(a)))
ROSEHIP_PACKED(spread_u16, (PlainFields<unsigned, 16>::spread_tops(a)))
#undef ROSEHIP_PACKED

#define ROSEHIP_PACKED(name, ...) \
  ROSEHIP_STANDS_FOR("packed." #name) unsigned packed_##name(unsigned a, unsigned b) { return __VA_ARGS__; }
ROSEHIP_PACKED(add_half, a + (b >> 1))
ROSEHIP_PACKED(sub_half, a - (b >> 1))
ROSEHIP_PACKED(add_u16, PlainFields<unsigned, 16>::add(a, b))
ROSEHIP_PACKED(sub_u16, PlainFields<unsigned, 16>::sub(a, b))
ROSEHIP_PACKED(min_u16, PlainFields<unsigned, 16>::min(a, b))
ROSEHIP_PACKED(max_u16, PlainFields<unsigned, 16>::max(a, b))
ROSEHIP_PACKED(min_s16, PlainFields<int, 16>::min(a, b))
ROSEHIP_PACKED(max_s16, PlainFields<int, 16>::max(a, b))
ROSEHIP_PACKED(distance_u8, PlainFields<unsigned, 8>::max(a, b) - PlainFields<unsigned, 8>::min(a, b))
ROSEHIP_PACKED(total_distance_u8, PlainFields<unsigned, 8>::sum(packed_distance_u8(a, b)))
#undef ROSEHIP_PACKED

// The same and more, by way of what NVIDIA's GPUs have instructions for.
template <class Word, unsigned Width, class Plain = PlainFields<Word, Width>>
struct Packed : Plain {
  static constexpr unsigned LOWEST = Plain::LOWEST, TOP = Plain::TOP, BIAS = Plain::BIAS;
  static constexpr bool HALVES = Width == 16;

  static ROSEHIP_DEVICE unsigned tops(unsigned word) { return HALVES ? packed_tops_u16(word) : packed_tops_u8(word); }
  static ROSEHIP_DEVICE unsigned spread_tops(unsigned word) {
    return HALVES ? packed_spread_u16(word) : packed_spread_u8(word);
  }
  static ROSEHIP_DEVICE unsigned where(unsigned tops, unsigned a, unsigned b) {
    return Plain::choose(spread_tops(tops), a, b);
  }
  static ROSEHIP_DEVICE unsigned add(unsigned a, unsigned b) {
    return HALVES ? packed_add_u16(a, b) : Plain::add(a, b);
  }
  static ROSEHIP_DEVICE unsigned sub(unsigned a, unsigned b) {
    return HALVES ? packed_sub_u16(a, b) : Plain::sub(a, b);
  }
  static ROSEHIP_DEVICE unsigned min(unsigned a, unsigned b) {
    return !HALVES ? where(Plain::lt(a, b), a, b) : BIAS ? packed_min_s16(a, b) : packed_min_u16(a, b);
  }
  static ROSEHIP_DEVICE unsigned max(unsigned a, unsigned b) {
    return !HALVES ? where(Plain::lt(a, b), b, a) : BIAS ? packed_max_s16(a, b) : packed_max_u16(a, b);
  }

  static ROSEHIP_DEVICE unsigned half_sum(unsigned a, unsigned b) { return packed_add_half(a & b, (a ^ b) & ~LOWEST); }
  // The carry out of each field is the top bit of a half sum.
  static ROSEHIP_DEVICE unsigned lt(unsigned a, unsigned b) { return BIAS ? Plain::lt(a, b) : half_sum(~a, b); }
  static ROSEHIP_DEVICE unsigned gt(unsigned a, unsigned b) { return lt(b, a); }
  // A half rounds away from zero.
  static ROSEHIP_DEVICE unsigned average(unsigned a, unsigned b) {
    if (!BIAS) return packed_sub_half(a | b, (a ^ b) & ~LOWEST);
    const unsigned lower = half_sum(a ^ BIAS, b ^ BIAS) ^ BIAS;
    return lower + ((a ^ b) & LOWEST & ~Plain::tops(lower));
  }

  static ROSEHIP_DEVICE unsigned distance(unsigned a, unsigned b) {
    return HALVES ? sub(max(a, b), min(a, b)) : packed_distance_u8(a ^ BIAS, b ^ BIAS);
  }
  static ROSEHIP_DEVICE unsigned total_distance(unsigned a, unsigned b) {
    return HALVES ? Plain::sum(distance(a, b)) : packed_total_distance_u8(a ^ BIAS, b ^ BIAS);
  }
  // These three are only for an `a` of zero.
  static ROSEHIP_DEVICE unsigned negative(unsigned a, unsigned b) { return HALVES ? add(~b, LOWEST) : sub(a, b); }
  static ROSEHIP_DEVICE unsigned distance_clamped(unsigned a, unsigned b) {
    const unsigned size = distance(a, b);
    return size ^ spread_tops(size);
  }
  static ROSEHIP_DEVICE unsigned negative_clamped(unsigned a, unsigned b) {
    return HALVES ? negative(a, max(b, TOP + LOWEST)) : sub_clamped(a, b);
  }

  // A signed result that overflows goes to the end on `a`'s side.
  static ROSEHIP_DEVICE unsigned clamp(unsigned result, unsigned a, unsigned may_overflow) {
    return where(may_overflow & (a ^ result), ~TOP ^ spread_tops(a), result);
  }
  static ROSEHIP_DEVICE unsigned add_clamped(unsigned a, unsigned b) {
    if (BIAS) return clamp(add(a, b), a, ~(a ^ b));
    const unsigned low = Plain::add_below_tops(a, b);
    return HALVES ? min(a, ~b) + b : low | ((a | b) & TOP) | spread_tops(Plain::majority(a, b, low));
  }
  static ROSEHIP_DEVICE unsigned sub_clamped(unsigned a, unsigned b) {
    // Where the signs differ, the difference of the other bits has the result's sign.
    if (BIAS && !HALVES) return where((a ^ b) & (a ^ ((a | TOP) - (b & ~TOP))), ~TOP ^ spread_tops(a), sub(a, b));
    return BIAS ? clamp(sub(a, b), a, a ^ b) : HALVES ? max(a, b) - b : ~add_clamped(~a, b);
  }
};

}  // namespace rosehip_detail
