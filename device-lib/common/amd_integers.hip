// AMD's integer intrinsics.

#include "integers.h"

INTRINSIC("amdgcn.ubfe.i32", u32, (u32 x, u32 offset, u32 width)) { return bit_field(x, offset, width & 31); }
INTRINSIC("amdgcn.sbfe.i32", i32, (i32 x, u32 offset, u32 width)) { return bit_field(x, offset, width & 31); }
INTRINSIC("amdgcn.alignbyte", u32, (u32 high, u32 low, u32 bytes)) { return align_bits(high, low, 8 * bytes); }
INTRINSIC("amdgcn.perm", u32, (u32 high, u32 low, u32 selectors)) { return permute_bytes(high, low, selectors); }
INTRINSIC("amdgcn.lerp", u32, (u32 a, u32 b, u32 round_up)) { return average_bytes(a, b, round_up); }
INTRINSIC("amdgcn.sad.u8", u32, (u32 a, u32 b, u32 sum)) { return sum + sum_of_distances<8>(a, b); }
INTRINSIC("amdgcn.sad.hi.u8", u32, (u32 a, u32 b, u32 sum)) { return sum + (sum_of_distances<8>(a, b) << 16); }
INTRINSIC("amdgcn.sad.u16", u32, (u32 a, u32 b, u32 sum)) { return sum + sum_of_distances<16>(a, b); }
INTRINSIC("amdgcn.msad.u8", u32, (u32 a, u32 b, u32 sum)) { return sum + masked_sum_of_distances(a, b); }
INTRINSIC("amdgcn.cvt.pk.i16", i16x2, (i32 a, i32 b)) { return {saturate<i16>(a), saturate<i16>(b)}; }
INTRINSIC("amdgcn.cvt.pk.u16", u16x2, (u32 a, u32 b)) { return {saturate<u16>(a), saturate<u16>(b)}; }

#define DOT(name, width, Packed, Word)                                            \
  INTRINSIC("amdgcn." name, Word, (Packed a, Packed b, Word sum, bool saturating)) { \
    return dot<width>(as<Word>(a), as<Word>(b), sum, saturating);                 \
  }
DOT("sdot2", 16, i16x2, i32)
DOT("udot2", 16, u16x2, u32)
DOT("sdot4", 8, i32, i32)
DOT("udot4", 8, u32, u32)
DOT("sdot8", 4, i32, i32)
DOT("udot8", 4, u32, u32)

#define MIXED_DOT(name, width)                                                                                \
  INTRINSIC("amdgcn." name, i32, (bool a_signed, u32 a, bool b_signed, u32 b, i32 sum, bool saturating)) {    \
    if (a_signed)                                                                                             \
      return b_signed ? dot<width>(i32(a), i32(b), sum, saturating) : dot<width>(i32(a), b, sum, saturating); \
    return b_signed ? dot<width>(a, i32(b), sum, saturating) : dot<width>(a, b, sum, saturating);             \
  }
MIXED_DOT("sudot4", 8)
MIXED_DOT("sudot8", 4)
