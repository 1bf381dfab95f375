// Integer arithmetic, logic and bit fields.

#include "ptx.h"

__device__ i32 doubled(i16);
__device__ u32 doubled(u16);
__device__ i64 doubled(i32);
__device__ u64 doubled(u32);
__device__ __int128 doubled(i64);
__device__ u128 doubled(u64);
template <class T>
using Wide = decltype(doubled(T()));

template <class T>
HELPER Unsigned<T> product(Modifiers modifiers, T a, T b) {
  if (HAS(HI)) return Wide<T>(a) * b >> BITS<T>;
  return 1u * Unsigned<T>(a) * Unsigned<T>(b);
}

template <class T>
HELPER T shift_left(T a, u32 count) {
  return count < BITS<T> ? Unsigned<T>(a) << (count & (BITS<T> - 1)) : 0;
}

template <class T>
HELPER T shift_right(T a, u32 count) {
  return IS_SIGNED<T> || count < BITS<T> ? a >> smaller(count, BITS<T> - 1) : 0;
}

template <class T>
HELPER T low_bits(u32 count) {
  return ~shift_left(T(-1), count);
}

// Dividing by zero gives all ones, and the lowest number divided by -1 wraps.
template <class T>
HELPER T divided(T a, T b, bool remainder) {
  bool wraps = IS_SIGNED<T> & (a == LOWEST<T>) & (b == T(-1));
  T divisor = ((b == 0) | wraps) ? 1 : b;
  return b == 0 ? T(-1) : remainder ? a % divisor : a / divisor;
}

template <class T>
HELPER T positive_if_asked(Modifiers modifiers, T x) {
  return HAS(RELU) ? larger<T>(x, 0) : x;
}

#define COMPARE(T)                                                                                    \
  FUNCTION("setp." #T, bool, (T a, T b, bool c), joined(modifiers, holds(modifiers, a, b), c))        \
  FUNCTION("setp.inverse." #T, bool, (T a, T b, bool c), joined(modifiers, !holds(modifiers, a, b), c)) \
  FUNCTION("shr." #T, T, (T a, u32 count), shift_right(a, count))

#define ARITHMETIC(T)                                                                               \
  COMPARE(T)                                                                                        \
  FUNCTION("add." #T, T, (T a, T b), Unsigned<T>(a) + Unsigned<T>(b))                               \
  FUNCTION("sub." #T, T, (T a, T b), Unsigned<T>(a) - Unsigned<T>(b))                               \
  FUNCTION("mad." #T, T, (T a, T b, T c), product(modifiers, a, b) + Unsigned<T>(c))                \
  FUNCTION("min." #T, T, (T a, T b), positive_if_asked(modifiers, smaller(a, b)))                   \
  FUNCTION("max." #T, T, (T a, T b), positive_if_asked(modifiers, larger(a, b)))                    \
  FUNCTION("div." #T, T, (T a, T b), divided(a, b, false))                                          \
  FUNCTION("rem." #T, T, (T a, T b), divided(a, b, true))                                           \
  FUNCTION("sad." #T, T, (T a, T b, T c), Unsigned<T>(larger(a, b)) - Unsigned<T>(smaller(a, b)) + Unsigned<T>(c))
ARITHMETIC(s16) ARITHMETIC(u16) ARITHMETIC(s32) ARITHMETIC(u32) ARITHMETIC(s64) ARITHMETIC(u64)

#define SIGNED(T)                                    \
  FUNCTION("neg." #T, T, (T a), -Unsigned<T>(a))     \
  FUNCTION("abs." #T, T, (T a), a < 0 ? -Unsigned<T>(a) : a)
SIGNED(s16) SIGNED(s32) SIGNED(s64)

#define WIDENING(T) \
  FUNCTION("mad.wide." #T, Wide<T>, (T a, T b, Unsigned<Wide<T>> c), Wide<T>(a) * b + c)
WIDENING(s16) WIDENING(u16) WIDENING(s32) WIDENING(u32)

#define ON_HALVES(T, operation) pair(operation(T(a), T(b)), operation(T(a >> 16), T(b >> 16)))
#define PACKED(T)                                                                              \
  FUNCTION("add." #T "x2", u32, (u32 a, u32 b), pair(a + b, (a >> 16) + (b >> 16)))            \
  FUNCTION("min." #T "x2", u32, (u32 a, u32 b),                                                \
           ON_HALVES(T, [=](T x, T y) { return positive_if_asked(modifiers, smaller(x, y)); })) \
  FUNCTION("max." #T "x2", u32, (u32 a, u32 b),                                                \
           ON_HALVES(T, [=](T x, T y) { return positive_if_asked(modifiers, larger(x, y)); }))
PACKED(s16) PACKED(u16)

FUNCTION("add.sat", i32, (i32 a, i32 b), __builtin_elementwise_add_sat(a, b))
FUNCTION("sub.sat", i32, (i32 a, i32 b), __builtin_elementwise_sub_sat(a, b))
FUNCTION("mad.sat", i32, (i32 a, i32 b, i32 c), __builtin_elementwise_add_sat(i32(product(modifiers, a, b)), c))

template <class T>
HELPER u32 multiply_24(Modifiers modifiers, T a, T b, T c) {
  u32 part = Wide<T>(T(u32(a) << 8) >> 8) * (T(u32(b) << 8) >> 8) >> (HAS(HI) ? 16 : 0);
  return HAS(SAT) ? __builtin_elementwise_add_sat(i32(part), i32(c)) : part + c;
}
FUNCTION("mad24.s32", u32, (i32 a, i32 b, i32 c), multiply_24(modifiers, a, b, c))
FUNCTION("mad24.u32", u32, (u32 a, u32 b, u32 c), multiply_24(modifiers, a, b, c))

// As in the hardware, a subtraction adds the complement, so it leaves a carry where there is no borrow.
template <class T>
HELPER bool carries(T a, T b, bool carry) {
  return (T(a + b) < a) | (T(a + b + carry) < T(a + b));
}

template <class T>
HELPER u32 highest_bit(Modifiers modifiers, T a) {
  Unsigned<T> bits = a < 0 ? ~a : a;
  u32 zeros = __builtin_clzg(bits, 0);
  return bits == 0 ? ~0u : HAS(SHIFTAMT) ? zeros : BITS<T> - 1 - zeros;
}

// The 32-bit instructions read one byte of the start and the length.
template <class T>
HELPER u32 field_bound(u32 number) {
  return sizeof(T) == 4 ? number & 255 : number;
}

template <class T>
HELPER T extract_field(T a, u32 start, u32 length) {
  T field = shift_right(a, start);
  u32 spare = BITS<T> - smaller(length, BITS<T>);
  return shift_right(shift_left(field, spare), spare);
}

#define LONG(T)                                                                                               \
  FUNCTION("addc." #T, T, (Unsigned<T> a, Unsigned<T> b, bool carry), a + b + carry)                          \
  FUNCTION("addc.carry." #T, bool, (Unsigned<T> a, Unsigned<T> b, bool carry), carries(a, b, carry))          \
  FUNCTION("subc." #T, T, (Unsigned<T> a, Unsigned<T> b, bool carry), a + ~b + carry)                         \
  FUNCTION("subc.carry." #T, bool, (Unsigned<T> a, Unsigned<T> b, bool carry), carries(a, ~b, carry))         \
  FUNCTION("sub.carry." #T, bool, (Unsigned<T> a, Unsigned<T> b), a >= b)                                     \
  FUNCTION("madc." #T, T, (T a, T b, Unsigned<T> c, bool carry), product(modifiers, a, b) + c + carry)        \
  FUNCTION("madc.carry." #T, bool, (T a, T b, Unsigned<T> c, bool carry), carries(product(modifiers, a, b), c, carry)) \
  FUNCTION("bfind." #T, u32, (T a), highest_bit(modifiers, a))                                                \
  FUNCTION("bfe." #T, T, (T a, u32 start, u32 length), extract_field(a, field_bound<T>(start), field_bound<T>(length)))
LONG(s32) LONG(u32) LONG(s64) LONG(u64)

#define LOGIC(T)                               \
  FUNCTION("and." #T, T, (T a, T b), a & b)    \
  FUNCTION("or." #T, T, (T a, T b), a | b)     \
  FUNCTION("xor." #T, T, (T a, T b), a ^ b)    \
  FUNCTION("cnot." #T, T, (T a), !a)
LOGIC(pred)

#define UNTYPED(T)                      \
  LOGIC(T) COMPARE(T)                   \
  FUNCTION("not." #T, T, (T a), ~a)     \
  FUNCTION("shl." #T, T, (T a, u32 count), shift_left(a, count))
UNTYPED(b16) UNTYPED(b32) UNTYPED(b64)

template <class T>
HELPER T insert_field(T field, T base, u32 start, u32 length) {
  T mask = shift_left(low_bits<T>(length), start);
  return (base & ~mask) | (shift_left(field, start) & mask);
}

#define COUNTS(T)                                                  \
  FUNCTION("popc." #T, u32, (T a), __builtin_popcountg(a))         \
  FUNCTION("clz." #T, u32, (T a), __builtin_clzg(a, int(BITS<T>))) \
  FUNCTION("brev." #T, T, (T a), __builtin_elementwise_bitreverse(a)) \
  FUNCTION("bfi." #T, T, (T a, T b, u32 start, u32 length), insert_field(a, b, field_bound<T>(start), field_bound<T>(length)))
COUNTS(b32) COUNTS(b64)

HELPER u32 bit_count(Modifiers modifiers, u32 count) { return HAS(CLAMP) ? smaller(count, 32u) : count & 31; }

FUNCTION("szext.s32", i32, (i32 a, u32 length), extract_field(a, 0, bit_count(modifiers, length)))
FUNCTION("szext.u32", u32, (u32 a, u32 length), extract_field(a, 0, bit_count(modifiers, length)))
FUNCTION("bmsk", u32, (u32 start, u32 length), shift_left(low_bits<u32>(bit_count(modifiers, length)), bit_count(modifiers, start)))

PROCEDURE("shf", u32, (u32 low, u32 high, u32 count)) {
  u32 wrapped = HAS(L) ? __builtin_elementwise_fshl(high, low, count) : __builtin_elementwise_fshr(high, low, count);
  return HAS(CLAMP) && count >= 32 ? HAS(L) ? low : high : wrapped;
}

// The place of the set bit that is `offset` set bits from `base`.
PROCEDURE("fns", u32, (u32 mask, u32 base, i32 offset)) {
  if (offset == 0) return shift_right(mask, base) & 1 ? base : ~0u;
  // An H100's negation overflows here.
  if (u32(offset) == 1u << 31) return 0;
  u32 wanted = offset < 0 ? -u32(offset) : offset, place = 0;
  u32 bits = offset < 0 ? __builtin_bitreverse32(mask & low_bits<u32>(base + 1)) : mask & ~low_bits<u32>(base);
  if (u32(__builtin_popcount(bits)) < wanted) return ~0u;
#pragma unroll
  for (u32 step = 16; step; step /= 2) {
    if (u32(__builtin_popcount(bits & low_bits<u32>(place + step))) < wanted) place += step;
  }
  return offset < 0 ? 31 - place : place;
}

HELPER u32 choose_bits(u32 selector, u32 set, u32 clear) { return (selector & set) | (~selector & clear); }

HELPER u32 look_up(u32 a, u32 b, u32 c, u32 table) {
  auto by_c = [=](u32 first) { return choose_bits(c, -(table >> (first + 1) & 1), -(table >> first & 1)); };
  return choose_bits(a, choose_bits(b, by_c(6), by_c(4)), choose_bits(b, by_c(2), by_c(0)));
}
FUNCTION("lop3", u32, (u32 a, u32 b, u32 c, u32 table), look_up(a, b, c, table))
FUNCTION("lop3.predicate", bool, (u32 a, u32 b, u32 c, u32 table, bool other), joined(modifiers, look_up(a, b, c, table), other))

HELPER u32 byte_selector(Modifiers modifiers, u32 control, u32 byte) {
  u32 start = control & 3;
  if (HAS(F4E)) return start + byte;
  if (HAS(B4E)) return (start - byte) & 7;
  if (HAS(RC8)) return start;
  if (HAS(ECL)) return larger(start, byte);
  if (HAS(ECR)) return smaller(start, byte);
  if (HAS(RC16)) return 2 * (start & 1) + (byte & 1);
  return control >> 4 * byte & 15;
}

PROCEDURE("prmt", u32, (u32 a, u32 b, u32 control)) {
  u32 result = 0;
#pragma unroll
  for (u32 byte = 0; byte < 4; byte++) {
    u32 selector = byte_selector(modifiers, control, byte), chosen = (selector & 4 ? b : a) >> 8 * (selector & 3);
    result |= u32(u8(selector & 8 ? i8(chosen) >> 7 : chosen)) << 8 * byte;
  }
  return result;
}

// Field number `index` of a word that has fields of `bits`.
template <class T>
HELPER u32 field(T word, u32 index, u32 bits) {
  return T(u32(word) << (32 - bits - index * bits)) >> (32 - bits);
}

#define DOTS(A, B)                                                                                        \
  FUNCTION("dp4a." #A "." #B, u32, (A a, B b, u32 sum),                                                   \
           sum + field(a, 0, 8) * field(b, 0, 8) + field(a, 1, 8) * field(b, 1, 8) +                      \
               field(a, 2, 8) * field(b, 2, 8) + field(a, 3, 8) * field(b, 3, 8))                         \
  FUNCTION("dp2a." #A "." #B, u32, (A a, B b, u32 sum),                                                   \
           sum + field(a, 0, 16) * field(b, 2 * HAS(HI), 8) + field(a, 1, 16) * field(b, 2 * HAS(HI) + 1, 8))
DOTS(s32, s32) DOTS(s32, u32) DOTS(u32, s32) DOTS(u32, u32)

#define RESIZE(To, From) FUNCTION("cvt." #To "." #From, To, (From x), HAS(SAT) ? saturated<To>(x) : To(x))
#define RESIZE_TO(To)                                                \
  RESIZE(To, s8) RESIZE(To, u8) RESIZE(To, s16) RESIZE(To, u16)      \
  RESIZE(To, s32) RESIZE(To, u32) RESIZE(To, s64) RESIZE(To, u64)
RESIZE_TO(s8) RESIZE_TO(u8) RESIZE_TO(s16) RESIZE_TO(u16) RESIZE_TO(s32) RESIZE_TO(u32) RESIZE_TO(s64) RESIZE_TO(u64)

HELPER u32 pack(i32 a, i32 b, u32 rest, u32 bits, bool is_signed) {
  i32 highest = (1 << (bits - is_signed)) - 1, lowest = is_signed ? ~highest : 0;
  auto fitted = [=](i32 x) { return clamp(x, lowest, highest) & low_bits<u32>(bits); };
  return shift_left(rest, 2 * bits) | fitted(a) << bits | fitted(b);
}

#define PACK(bits)                                                                             \
  FUNCTION("cvt.pack.s" #bits, u32, (i32 a, i32 b, u32 rest), pack(a, b, rest, bits, true))    \
  FUNCTION("cvt.pack.u" #bits, u32, (i32 a, i32 b, u32 rest), pack(a, b, rest, bits, false))
PACK(2) PACK(4) PACK(8) PACK(16)
