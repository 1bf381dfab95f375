// Bit counting and moving, and integer products and averages.
#pragma once

#include <hip/hip_vector_types.h>
#include <rosehip/operations.h>

// CUDA's counts are signed and HIP's unsigned, which shows in `__ffs(x) - 1` and in comparisons.
#ifdef __CUDACC__
#define ROSEHIP_COUNT ROSEHIP_DEVICE int
#else
#define ROSEHIP_COUNT ROSEHIP_DEVICE unsigned
#endif
ROSEHIP_COUNT __popc(unsigned x) { return __builtin_popcount(x); }
ROSEHIP_COUNT __popcll(unsigned long long x) { return __builtin_popcountll(x); }
ROSEHIP_COUNT __ffs(unsigned x) { return __builtin_ctzg(x, -1) + 1; }
ROSEHIP_COUNT __ffsll(unsigned long long x) { return __builtin_ctzg(x, -1) + 1; }
#undef ROSEHIP_COUNT
ROSEHIP_DEVICE int __clz(unsigned x) { return __builtin_clzg(x, 32); }
ROSEHIP_DEVICE int __clzll(unsigned long long x) { return __builtin_clzg(x, 64); }
ROSEHIP_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
ROSEHIP_DEVICE unsigned long long __brevll(unsigned long long x) { return __builtin_bitreverse64(x); }

namespace rosehip_detail {

// The position of the set bit that has `rank` set bits below it, by halving; ~0u if there are too few.
template <class Bits>
ROSEHIP_DEVICE unsigned nth_set_bit(Bits bits, unsigned rank) {
  const bool exists = rank < static_cast<unsigned>(__builtin_popcountg(bits));
  unsigned position = 0;
#pragma unroll
  for (unsigned half = 4 * sizeof(Bits); half; half /= 2) {
    const unsigned below = __builtin_popcountg((bits >> position) & ((Bits(1) << half) - 1));
    position += rank >= below ? half : 0;
    rank -= rank >= below ? below : 0;
  }
  return exists ? position : ~0u;
}

// Counts `offset` set bits from `base`, which is included: upward if positive, downward if negative.
template <class Bits>
ROSEHIP_DEVICE unsigned find_nth_set(Bits bits, unsigned base, int offset) {
  const Bits at_base = Bits(1) << base % (8 * sizeof(Bits));
  const Bits upward = bits & ~(at_base - 1), downward = bits & (at_base | (at_base - 1));
  const Bits candidates = offset > 0 ? upward : offset < 0 ? downward : bits & at_base;
  return nth_set_bit(candidates, offset > 0   ? offset - 1
                                 : offset < 0 ? __builtin_popcountg(downward) + offset
                                              : 0);
}

template <class Bits>
ROSEHIP_DEVICE Bits low_bits(Bits count) {
  return (Bits(1) << count % (8 * sizeof(Bits))) - 1;
}

ROSEHIP_DEVICE unsigned select_byte(unsigned low, unsigned high, unsigned selector) {
  return (selector & 4 ? high : low) >> (selector & 3) * 8 & 0xff;
}
ROSEHIP_STANDS_FOR("prmt") unsigned select_bytes(unsigned low, unsigned high, unsigned selectors) {
  return select_byte(low, high, selectors) | select_byte(low, high, selectors >> 4) << 8 |
         select_byte(low, high, selectors >> 8) << 16 | select_byte(low, high, selectors >> 12) << 24;
}

}  // namespace rosehip_detail

ROSEHIP_DEVICE unsigned __fns(unsigned bits, unsigned base, int offset) {
  return rosehip_detail::find_nth_set(bits, base, offset);
}

ROSEHIP_DEVICE unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  return rosehip_detail::select_bytes(low, high, selectors & 0x7777);
}

ROSEHIP_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __builtin_elementwise_fshl(high, low, shift);
}
ROSEHIP_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __builtin_elementwise_fshr(high, low, shift);
}
ROSEHIP_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_l(low, high, shift) : low;
}
ROSEHIP_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_r(low, high, shift) : high;
}

ROSEHIP_DEVICE unsigned __umul24(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }
ROSEHIP_DEVICE int __mul24(int x, int y) {
  const unsigned wide_x = static_cast<int>(static_cast<unsigned>(x) << 8) >> 8;
  const unsigned wide_y = static_cast<int>(static_cast<unsigned>(y) << 8) >> 8;
  return wide_x * wide_y;
}
ROSEHIP_DEVICE int __mulhi(int x, int y) { return static_cast<long long>(x) * y >> 32; }
ROSEHIP_DEVICE unsigned __umulhi(unsigned x, unsigned y) {
  return static_cast<unsigned long long>(x) * y >> 32;
}

// From 32-bit halves, which vector units multiply; they have no 128-bit product.
ROSEHIP_DEVICE unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  const unsigned long long x_low = x & 0xffffffff, x_high = x >> 32, y_low = y & 0xffffffff, y_high = y >> 32;
  const unsigned long long first = x_high * y_low + (x_low * y_low >> 32);
  const unsigned long long second = x_low * y_high + (first & 0xffffffff);
  return x_high * y_high + (first >> 32) + (second >> 32);
}
ROSEHIP_DEVICE long long __mul64hi(long long x, long long y) {
  return __umul64hi(x, y) - (x < 0 ? y : 0) - (y < 0 ? x : 0);
}

ROSEHIP_DEVICE int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
ROSEHIP_DEVICE int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
ROSEHIP_DEVICE unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
ROSEHIP_DEVICE unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }
ROSEHIP_DEVICE unsigned __usad(unsigned x, unsigned y, unsigned sum) { return (x > y ? x - y : y - x) + sum; }
ROSEHIP_DEVICE unsigned __sad(int x, int y, unsigned sum) {
  return __usad(x ^ 0x80000000u, y ^ 0x80000000u, sum);
}

// AMD's alone.
#ifndef __ROSEHIP_NVCC__
ROSEHIP_DEVICE unsigned __lastbit_u32_u64(unsigned long long x) { return __builtin_ctzg(x, -1); }
ROSEHIP_DEVICE int __fns32(unsigned long long bits, unsigned base, int offset) {
  return __fns(bits, base, offset);
}
ROSEHIP_DEVICE int __fns64(unsigned long long bits, unsigned base, int offset) {
  return rosehip_detail::find_nth_set(bits, base, offset);
}

#define ROSEHIP_BIT_FIELD(Bits, size)                                                               \
  ROSEHIP_DEVICE Bits __bitextract_u##size(Bits bits, unsigned offset, unsigned width) {            \
    return width % size ? bits << (0 - offset - width) % size >> (0 - width) % size : 0;            \
  }                                                                                                 \
  ROSEHIP_DEVICE Bits __bitinsert_u##size(Bits bits, Bits field, unsigned offset, unsigned width) { \
    const Bits place = rosehip_detail::low_bits<Bits>(width) << offset % size;                      \
    return (bits & ~place) | (field << offset % size & place);                                      \
  }
ROSEHIP_BIT_FIELD(unsigned, 32)
ROSEHIP_BIT_FIELD(unsigned long, 64)
#undef ROSEHIP_BIT_FIELD

ROSEHIP_DEVICE char4 __hip_hc_add8pk(char4 x, char4 y) { return x + y; }
ROSEHIP_DEVICE char4 __hip_hc_sub8pk(char4 x, char4 y) { return x - y; }
ROSEHIP_DEVICE char4 __hip_hc_mul8pk(char4 x, char4 y) { return x * y; }
#endif
