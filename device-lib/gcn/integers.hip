// The integer operations of GCN assembly. NAME.flag gives an operation's carry or condition code, and
// NAME.clamp is its saturating form.

#include "../common/floats.h"
#include "../common/integers.h"

using b16 = u16;
using b32 = u32;
using b64 = u64;

// An operation whose exact value fits in 64 bits, and whose flag says that it does not fit in T.
#define EXACT(name, T, parameters, exact)                      \
  OPERATION(name, T, parameters, T(exact))                     \
  OPERATION(name ".clamp", T, parameters, saturate<T>(exact))  \
  OPERATION(name ".flag", bool, parameters, T(exact) != (exact))

#define FOR_NUMBER(T)                                                                             \
  EXACT("add_" #T, T, (T a, T b), i64(a) + b)                                                     \
  EXACT("sub_" #T, T, (T a, T b), i64(a) - b)                                                     \
  OPERATION("mul_lo_" #T, T, (T a, T b), u32(a) * u32(b))                                         \
  OPERATION("min_" #T, T, (T a, T b), smaller(a, b))                                              \
  OPERATION("max_" #T, T, (T a, T b), larger(a, b))                                               \
  OPERATION("min3_" #T, T, (T a, T b, T c), smaller(smaller(a, b), c))                            \
  OPERATION("max3_" #T, T, (T a, T b, T c), larger(larger(a, b), c))                              \
  OPERATION("med3_" #T, T, (T a, T b, T c), clamp(c, smaller(a, b), larger(a, b)))                \
  OPERATION("compare_" #T, bool, (T a, T b, u32 outcomes), compare(a, b, outcomes))
FOR_NUMBER(i16)
FOR_NUMBER(u16)
FOR_NUMBER(i32)
FOR_NUMBER(u32)

#define FOR_SIGNEDNESS(s)                                                                                    \
  HELPER i64 product_##s##24(s##32 a, s##32 b) { return i64(bit_field(a, 0, 24)) * bit_field(b, 0, 24); }    \
  EXACT("mul_" #s "32_" #s "24", s##32, (s##32 a, s##32 b), product_##s##24(a, b))                           \
  EXACT("mad_" #s "32_" #s "24", s##32, (s##32 a, s##32 b, s##32 c), product_##s##24(a, b) + c)              \
  EXACT("mad_" #s "16", s##16, (s##16 a, s##16 b, s##16 c), i64(a) * b + c)                                  \
  EXACT("mad_" #s "32_" #s "16", s##32, (s##16 a, s##16 b, s##32 c), i64(a) * b + c)                         \
  OPERATION("mul_hi_" #s "32_" #s "24", u32, (s##32 a, s##32 b), product_##s##24(a, b) >> 32)                \
  OPERATION("mul_hi_" #s "32", u32, (s##32 a, s##32 b), s##64(a) * b >> 32)                                  \
  OPERATION("mad_" #s "64_" #s "32", u64, (s##32 a, s##32 b, u64 c), u64(s##64(a) * b) + c)                  \
  OPERATION("min_" #s "32.flag", bool, (s##32 a, s##32 b), a < b)                                            \
  OPERATION("max_" #s "32.flag", bool, (s##32 a, s##32 b), a >= b)                                           \
  OPERATION("minmax_" #s "32", s##32, (s##32 a, s##32 b, s##32 c), larger(smaller(a, b), c))                 \
  OPERATION("maxmin_" #s "32", s##32, (s##32 a, s##32 b, s##32 c), smaller(larger(a, b), c))                 \
  OPERATION("compare_" #s "64", bool, (s##64 a, s##64 b, u32 outcomes), compare(a, b, outcomes))             \
  OPERATION("bfe_" #s "32", s##32, (s##32 x, u32 offset, u32 width), bit_field(x, offset, width & 31))       \
  OPERATION("field_" #s "32", s##32, (s##32 x, u32 place), bit_field(x, place, place >> 16 & 127))           \
  OPERATION("field_" #s "64", s##64, (s##64 x, u32 place), bit_field(x, place, place >> 16 & 127))           \
  OPERATION("cvt_pk_" #s "16_" #s "32", u32, (s##32 a, s##32 b), pack_halves(saturate<s##16>(a), saturate<s##16>(b))) \
  DOT("dot2_" #s "32_" #s "16", 16, s##32)                                                                   \
  DOT("dot4_" #s "32_" #s "8", 8, s##32)                                                                     \
  DOT("dot8_" #s "32_" #s "4", 4, s##32)
#define DOT(name, width, T)                                                \
  OPERATION(name, T, (T a, T b, T sum), dot<width>(a, b, sum, false))      \
  OPERATION(name ".clamp", T, (T a, T b, T sum), dot<width>(a, b, sum, true))
FOR_SIGNEDNESS(i)
FOR_SIGNEDNESS(u)

// Bit 64 of the exact sum.
OPERATION("mad_u64_u32.flag", bool, (u32 a, u32 b, u64 c), u64(a) * b + c < c)
OPERATION("mad_i64_i32.flag", bool, (i32 a, i32 b, i64 c), __builtin_elementwise_add_sat(i64(a) * b, c) < 0)

EXACT("addc_u32", u32, (u32 a, u32 b, bool carry), i64(a) + b + carry)
EXACT("subb_u32", u32, (u32 a, u32 b, bool borrow), i64(a) - b - borrow)
EXACT("scaled_add_u32", u32, (u32 a, u32 b, u32 shift), (i64(a) << shift) + b)
EXACT("sad_u8", u32, (u32 a, u32 b, u32 sum), i64(sum) + sum_of_distances<8>(a, b))
EXACT("sad_hi_u8", u32, (u32 a, u32 b, u32 sum), i64(sum) + (sum_of_distances<8>(a, b) << 16))
EXACT("sad_u16", u32, (u32 a, u32 b, u32 sum), i64(sum) + sum_of_distances<16>(a, b))
EXACT("sad_u32", u32, (u32 a, u32 b, u32 sum), i64(sum) + distance(a, b))
EXACT("msad_u8", u32, (u32 a, u32 b, u32 sum), i64(sum) + masked_sum_of_distances(a, b))
OPERATION("lerp_u8", u32, (u32 a, u32 b, u32 round_up), average_bytes(a, b, round_up))
OPERATION("add_u64", u64, (u64 a, u64 b), a + b)
OPERATION("sub_u64", u64, (u64 a, u64 b), a - b)
OPERATION("mul_u64", u64, (u64 a, u64 b), a * b)
OPERATION("abs_i32", u32, (u32 x), i32(x) < 0 ? -x : x)
OPERATION("absdiff_i32", u32, (u32 a, u32 b), i32(a - b) < 0 ? b - a : a - b)
OPERATION("add3_u32", u32, (u32 a, u32 b, u32 c), a + b + c)
OPERATION("xad_u32", u32, (u32 a, u32 b, u32 c), (a ^ b) + c)
OPERATION("add_lshl_u32", u32, (u32 a, u32 b, u32 distance), shift_left(a + b, distance))
OPERATION("lshl_add_u32", u32, (u32 a, u32 distance, u32 c), shift_left(a, distance) + c)
OPERATION("lshl_or_b32", u32, (u32 a, u32 distance, u32 c), shift_left(a, distance) | c)
OPERATION("and_or_b32", u32, (u32 a, u32 b, u32 c), (a & b) | c)
OPERATION("or3_b32", u32, (u32 a, u32 b, u32 c), a | b | c)
OPERATION("xor3_b32", u32, (u32 a, u32 b, u32 c), a ^ b ^ c)
OPERATION("bfi_b32", u32, (u32 mask, u32 a, u32 b), (mask & a) | (~mask & b))
OPERATION("bcnt_u32_b32", u32, (u32 x, u32 sum), sum + __builtin_popcount(x))
OPERATION("alignbit_b32", u32, (u32 high, u32 low, u32 bits), align_bits(high, low, bits))
OPERATION("alignbyte_b32", u32, (u32 high, u32 low, u32 bytes), align_bits(high, low, 8 * bytes))
OPERATION("perm_b32", u32, (u32 high, u32 low, u32 selectors), permute_bytes(high, low, selectors))
OPERATION("sext_i32_i8", i32, (i8 x), x)
OPERATION("sext_i32_i16", i32, (i16 x), x)
// Bits 0 and 1 of `upper` take the upper half of `a` and of `b`.
OPERATION("pack", u32, (u32 a, u32 b, u32 upper), pack_halves(a >> 16 * (upper & 1), b >> 8 * (upper & 2)))

#define FOR_WIDTH(bits)                                                                               \
  OPERATION("mov_b" #bits, b##bits, (b##bits x), x)                                                   \
  OPERATION("not_b" #bits, b##bits, (b##bits x), ~x)                                                  \
  OPERATION("and_b" #bits, b##bits, (b##bits a, b##bits b), a & b)                                    \
  OPERATION("or_b" #bits, b##bits, (b##bits a, b##bits b), a | b)                                     \
  OPERATION("xor_b" #bits, b##bits, (b##bits a, b##bits b), a ^ b)                                    \
  OPERATION("lshl_b" #bits, b##bits, (b##bits x, u32 distance), shift_left(x, distance))              \
  OPERATION("lshr_b" #bits, b##bits, (b##bits x, u32 distance), shift_right(x, distance))             \
  OPERATION("ashr_i" #bits, i##bits, (i##bits x, u32 distance), shift_right(x, distance))             \
  OPERATION("cndmask_b" #bits, b##bits, (b##bits a, b##bits b, bool second), second ? b : a)
FOR_WIDTH(16)
FOR_WIDTH(32)
FOR_WIDTH(64)

// The searches give -1 when they find nothing.
#define FOR_WORDS(T)                                                                                  \
  OPERATION("nand_" #T, T, (T a, T b), ~(a & b))                                                      \
  OPERATION("nor_" #T, T, (T a, T b), ~(a | b))                                                       \
  OPERATION("xnor_" #T, T, (T a, T b), ~(a ^ b))                                                      \
  OPERATION("andn2_" #T, T, (T a, T b), a & ~b)                                                       \
  OPERATION("orn2_" #T, T, (T a, T b), a | ~b)                                                        \
  OPERATION("brev_" #T, T, (T x), __builtin_elementwise_bitreverse(x))                                \
  OPERATION("bfm_" #T, T, (u32 width, u32 offset), shift_left(shift_left(T(1), width) - 1, offset))   \
  OPERATION("bitset0_" #T, T, (u32 bit, T x), x & ~shift_left(T(1), bit))                             \
  OPERATION("bitset1_" #T, T, (u32 bit, T x), x | shift_left(T(1), bit))                              \
  OPERATION("bitcmp0_" #T, bool, (T x, u32 bit), ~shift_right(x, bit) & 1)                            \
  OPERATION("bitcmp1_" #T, bool, (T x, u32 bit), shift_right(x, bit) & 1)                             \
  OPERATION("bcnt0_i32_" #T, u32, (T x), __builtin_popcountg(~x))                                     \
  OPERATION("bcnt1_i32_" #T, u32, (T x), __builtin_popcountg(x))                                      \
  OPERATION("ff0_i32_" #T, i32, (T x), __builtin_ctzg(~x, -1))                                        \
  OPERATION("ctz_i32_" #T, i32, (T x), __builtin_ctzg(x, -1))                                         \
  OPERATION("clz_i32_" #T, i32, (T x), __builtin_clzg(x, -1))                                         \
  OPERATION("cls_i32_" #T, i32, (T x), __builtin_clzg(x >> (BITS<T> - 1) ? ~x : x, -1))
FOR_WORDS(b32)
FOR_WORDS(b64)
