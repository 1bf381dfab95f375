// Integer arithmetic that AMD's intrinsics and instructions share.
#pragma once

#include "common.h"

extern "C" __device__ __attribute__((const)) i32 __rosehip_dot4_i8(i32, i32, i32), __rosehip_dot4_u8(i32, i32, i32);

template <class T>
constexpr u32 BITS = 8 * sizeof(T);
template <class T>
constexpr bool IS_SIGNED = T(-1) < 0;

// For types of up to 32 bits.
template <class T>
HELPER T saturate(i64 value) {
  constexpr i64 SPAN = 1l << BITS<T>, LEAST = IS_SIGNED<T> ? -SPAN / 2 : 0;
  return clamp(value, LEAST, LEAST + SPAN - 1);
}

template <class T>
HELPER T shift_left(T value, u32 distance) {
  return static_cast<__make_unsigned(T)>(value) << (distance & (BITS<T> - 1));
}

template <class T>
HELPER T shift_right(T value, u32 distance) {
  return value >> (distance & (BITS<T> - 1));
}

// Extended as T is signed or not. A field that runs off the top ends there.
template <class T>
HELPER T bit_field(T value, u32 offset, u32 width) {
  u32 spare = BITS<T> - smaller(width, BITS<T>);
  return width ? shift_right(shift_left(shift_right(value, offset), spare), spare) : 0;
}

HELPER u32 align_bits(u32 high, u32 low, u32 distance) { return __builtin_elementwise_fshr(high, low, distance); }

HELPER u32 permute_bytes(u32 high, u32 low, u32 selectors) {
  u32 result = 0;
#pragma unroll
  for (u32 shift = 0; shift < 32; shift += 8) {
    u32 selector = selectors >> shift & 255;
    u32 byte = (selector & 4 ? high : low) >> 8 * (selector & 3);
    u32 sign = i32((selector & 2 ? high : low) << (selector & 1 ? 0 : 16)) >> 31;
    result |= ((selector < 8 ? byte : selector < 12 ? sign : selector == 12 ? 0 : 255) & 255) << shift;
  }
  return result;
}

// Sums `term` over the matching WIDTH-bit fields of two words.
template <u32 WIDTH, class A, class B, class Term>
HELPER i64 sum_fields(A a, B b, Term term) {
  using Sum = decltype(term(0, 0));
  Sum sum = 0;
#pragma unroll
  for (u32 offset = 0; offset < 32; offset += WIDTH)
    sum += term(bit_field(a, offset, WIDTH), bit_field(b, offset, WIDTH));
  return sum;
}

template <class Sum>
HELPER Sum accumulate(Sum sum, i64 term, bool saturating) {
  return saturating ? saturate<Sum>(sum + term) : Sum(u32(sum) + u32(term));
}

template <u32 WIDTH, class A, class B, class Sum>
HELPER Sum dot(A a, B b, Sum sum, bool saturating) {
  if constexpr (WIDTH == 16)
    return accumulate(sum, sum_fields<16>(a, b, [](i64 x, i64 y) { return x * y; }), saturating);
  if constexpr (WIDTH == 8 && IS_SIGNED<A> == IS_SIGNED<B>) {
    auto dot4 = [=](i32 start) {
      return IS_SIGNED<A> ? __rosehip_dot4_i8(a, b, start) : __rosehip_dot4_u8(a, b, start);
    };
    return saturating ? accumulate(sum, dot4(0), true) : dot4(sum);
  }
  return accumulate(sum, sum_fields<WIDTH>(a, b, [](i32 x, i32 y) { return x * y; }), saturating);
}

HELPER u32 distance(u32 a, u32 b) { return larger(a, b) - smaller(a, b); }

template <u32 WIDTH>
HELPER u32 sum_of_distances(u32 a, u32 b) {
  return sum_fields<WIDTH>(a, b, [](u32 x, u32 y) { return distance(x, y); });
}

// Bytes where the reference is zero do not count.
HELPER u32 masked_sum_of_distances(u32 a, u32 reference) {
  return sum_fields<8>(a, reference, [](u32 x, u32 y) { return y ? distance(x, y) : 0; });
}

// The mean of each pair of bytes, rounded up where the low bit of that byte of `round_up` is set.
HELPER u32 average_bytes(u32 a, u32 b, u32 round_up) {
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f) + ((a ^ b) & round_up & 0x01010101);
}

HELPER u32 pack_halves(u16 low, u16 high) { return low | u32(high) << 16; }
