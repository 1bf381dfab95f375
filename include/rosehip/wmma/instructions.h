// An overload for each `wmma` instruction. A fragment that the hardware lacks finds none.
#pragma once

#include <rosehip/wmma/fragment.h>

namespace nvcuda {
namespace wmma {
namespace detail {

struct Plain {};
struct Saturating : Plain {};
struct BitsXor {};
struct BitsAnd {};

// A fragment as a statement's operands. Each statement is given eight for a fragment, and mentions those that exist.
template <class Word>
struct Registers {
  Word r[8] = {};

  Registers() = default;
  template <class Fragment>
  __device__ __forceinline__ explicit Registers(const Fragment& from) {
    __builtin_memcpy(r, from.x, sizeof from.x);
  }
  template <class Fragment>
  __device__ __forceinline__ void copy_to(Fragment& to) const {
    __builtin_memcpy(static_cast<void*>(to.x), r, sizeof to.x);
  }
};

#define ROSEHIP_WORD_r unsigned
#define ROSEHIP_WORD_l unsigned long long
#define ROSEHIP_OPERAND(kind, f, n) [f##n] kind(f.r[n])
#define ROSEHIP_OPERANDS(kind, f)                                                                 \
  ROSEHIP_OPERAND(kind, f, 0), ROSEHIP_OPERAND(kind, f, 1), ROSEHIP_OPERAND(kind, f, 2),          \
      ROSEHIP_OPERAND(kind, f, 3), ROSEHIP_OPERAND(kind, f, 4), ROSEHIP_OPERAND(kind, f, 5),      \
      ROSEHIP_OPERAND(kind, f, 6), ROSEHIP_OPERAND(kind, f, 7)
#define ROSEHIP_FIRST_1(f) "%[" #f "0]"
#define ROSEHIP_FIRST_2(f) ROSEHIP_FIRST_1(f) ", %[" #f "1]"
#define ROSEHIP_FIRST_4(f) ROSEHIP_FIRST_2(f) ", %[" #f "2], %[" #f "3]"
#define ROSEHIP_FIRST_8(f) ROSEHIP_FIRST_4(f) ", %[" #f "4], %[" #f "5], %[" #f "6], %[" #f "7]"
#define ROSEHIP_VECTOR(count, f) "{" ROSEHIP_FIRST_##count(f) "}"
#define ROSEHIP_SHAPE(M, N, K) ".m" #M "n" #N "k" #K

// `word` is the constraint of a register, and `count` is how many the fragment has.
#define ROSEHIP_LOAD(role, Use, M, N, K, T, Layout, order, type, word, count)                                      \
  ROSEHIP_DEVICE void load(fragment<Use, M, N, K, T, Layout>& to, const void* from, unsigned stride, order##_major) { \
    Registers<ROSEHIP_WORD_##word> d;                                                                              \
    asm volatile("wmma.load." #role ".sync.aligned." #order ROSEHIP_SHAPE(M, N, K) "." #type " "                   \
                 ROSEHIP_VECTOR(count, d) ", [%[from]], %[stride];"                                                \
                 : ROSEHIP_OPERANDS("=" #word, d) : [from] "l"(from), [stride] "r"(stride) : "memory");            \
    d.copy_to(to);                                                                                                 \
  }

#define ROSEHIP_SUMS_IN(order, M, N, K, T, type, word, count)                                                      \
  ROSEHIP_LOAD(c, accumulator, M, N, K, T, void, order, type, word, count)                                         \
  ROSEHIP_DEVICE void store(void* to, const fragment<accumulator, M, N, K, T>& from, unsigned stride, order##_major) { \
    Registers<ROSEHIP_WORD_##word> d(from);                                                                        \
    asm volatile("wmma.store.d.sync.aligned." #order ROSEHIP_SHAPE(M, N, K) "." #type " [%[to]], "                 \
                 ROSEHIP_VECTOR(count, d) ", %[stride];"                                                           \
                 : : [to] "l"(to), [stride] "r"(stride), ROSEHIP_OPERANDS(#word, d) : "memory");                   \
  }
#define ROSEHIP_SUMS(...) ROSEHIP_SUMS_IN(row, __VA_ARGS__) ROSEHIP_SUMS_IN(col, __VA_ARGS__)

#define ROSEHIP_FACTORS_IN(order_a, order_b, M, N, K, T, type, word, count_a, count_b)   \
  ROSEHIP_LOAD(a, matrix_a, M, N, K, T, order_a##_major, order_a, type, word, count_a)   \
  ROSEHIP_LOAD(b, matrix_b, M, N, K, T, order_b##_major, order_b, type, word, count_b)
#define ROSEHIP_FACTORS(...) ROSEHIP_FACTORS_IN(row, col, __VA_ARGS__) ROSEHIP_FACTORS_IN(col, row, __VA_ARGS__)

#define ROSEHIP_PRODUCT_IN(order_a, order_b, Sum, M, N, K, D, T, C, modifiers, word, count_d, count_a, count_b, count_c) \
  ROSEHIP_DEVICE void multiply(fragment<accumulator, M, N, K, D>& result,                                          \
                               const fragment<matrix_a, M, N, K, T, order_a##_major>& left,                        \
                               const fragment<matrix_b, M, N, K, T, order_b##_major>& right,                       \
                               const fragment<accumulator, M, N, K, C>& addend, Sum) {                             \
    Registers<ROSEHIP_WORD_##word> d, a(left), b(right), c(addend);                                                \
    asm volatile("wmma.mma.sync.aligned." #order_a "." #order_b ROSEHIP_SHAPE(M, N, K) modifiers " "               \
                 ROSEHIP_VECTOR(count_d, d) ", " ROSEHIP_VECTOR(count_a, a) ", " ROSEHIP_VECTOR(count_b, b) ", "   \
                 ROSEHIP_VECTOR(count_c, c) ";"                                                                    \
                 : ROSEHIP_OPERANDS("=" #word, d)                                                                  \
                 : ROSEHIP_OPERANDS(#word, a), ROSEHIP_OPERANDS(#word, b), ROSEHIP_OPERANDS(#word, c));            \
    d.copy_to(result);                                                                                             \
  }
#define ROSEHIP_PRODUCT(...)                                                        \
  ROSEHIP_PRODUCT_IN(row, row, __VA_ARGS__) ROSEHIP_PRODUCT_IN(row, col, __VA_ARGS__) \
  ROSEHIP_PRODUCT_IN(col, row, __VA_ARGS__) ROSEHIP_PRODUCT_IN(col, col, __VA_ARGS__)

#define ROSEHIP_BYTES(M, N, T, type, count_a, count_b)                                                          \
  ROSEHIP_FACTORS(M, N, 16, T, type, r, count_a, count_b)                                                       \
  ROSEHIP_PRODUCT(Plain, M, N, 16, int, T, int, ".s32." #type "." #type ".s32", r, 8, count_a, count_b, 8)      \
  ROSEHIP_PRODUCT(Saturating, M, N, 16, int, T, int, ".s32." #type "." #type ".s32.satfinite", r, 8, count_a, count_b, 8)

#define ROSEHIP_TILE(M, N, bytes_a, bytes_b, bfloats_a, bfloats_b)                                             \
  ROSEHIP_SUMS(M, N, 16, __half, f16, r, 4)                                                                    \
  ROSEHIP_SUMS(M, N, 16, float, f32, r, 8)                                                                     \
  ROSEHIP_SUMS(M, N, 16, int, s32, r, 8)                                                                       \
  ROSEHIP_FACTORS(M, N, 16, __half, f16, r, 8, 8)                                                              \
  ROSEHIP_PRODUCT(Plain, M, N, 16, __half, __half, __half, ".f16.f16", r, 4, 8, 8, 4)                          \
  ROSEHIP_PRODUCT(Plain, M, N, 16, __half, __half, float, ".f16.f32", r, 4, 8, 8, 8)                           \
  ROSEHIP_PRODUCT(Plain, M, N, 16, float, __half, __half, ".f32.f16", r, 8, 8, 8, 4)                           \
  ROSEHIP_PRODUCT(Plain, M, N, 16, float, __half, float, ".f32.f32", r, 8, 8, 8, 8)                            \
  ROSEHIP_FACTORS(M, N, 16, __nv_bfloat16, bf16, r, bfloats_a, bfloats_b)                                      \
  ROSEHIP_PRODUCT(Plain, M, N, 16, float, __nv_bfloat16, float, ".f32.bf16.bf16.f32", r, 8, bfloats_a, bfloats_b, 8) \
  ROSEHIP_BYTES(M, N, signed char, s8, bytes_a, bytes_b)                                                       \
  ROSEHIP_BYTES(M, N, unsigned char, u8, bytes_a, bytes_b)
ROSEHIP_TILE(16, 16, 2, 2, 4, 4)
ROSEHIP_TILE(32, 8, 4, 1, 8, 2)
ROSEHIP_TILE(8, 32, 1, 4, 2, 8)

ROSEHIP_SUMS(16, 16, 8, float, f32, r, 8)
ROSEHIP_FACTORS(16, 16, 8, precision::tf32, tf32, r, 4, 4)
ROSEHIP_PRODUCT(Plain, 16, 16, 8, float, precision::tf32, float, ".f32.tf32.tf32.f32", r, 8, 4, 4, 8)

ROSEHIP_SUMS(8, 8, 4, double, f64, l, 2)
ROSEHIP_FACTORS(8, 8, 4, double, f64, l, 1, 1)
ROSEHIP_PRODUCT(Plain, 8, 8, 4, double, double, double, ".f64.f64.f64.f64", l, 2, 1, 1, 2)

#define ROSEHIP_PACKED(K, type, First, first, Second, second)                                                   \
  ROSEHIP_FACTORS_IN(row, col, 8, 8, K, experimental::precision::type, type, r, 1, 1)                           \
  ROSEHIP_PRODUCT_IN(row, col, First, 8, 8, K, int, experimental::precision::type, int,                         \
                     ".s32." #type "." #type ".s32" first, r, 2, 1, 1, 2)                                       \
  ROSEHIP_PRODUCT_IN(row, col, Second, 8, 8, K, int, experimental::precision::type, int,                        \
                     ".s32." #type "." #type ".s32" second, r, 2, 1, 1, 2)
ROSEHIP_SUMS(8, 8, 32, int, s32, r, 2)
ROSEHIP_PACKED(32, s4, Plain, "", Saturating, ".satfinite")
ROSEHIP_PACKED(32, u4, Plain, "", Saturating, ".satfinite")
ROSEHIP_SUMS(8, 8, 128, int, s32, r, 2)
ROSEHIP_PACKED(128, b1, BitsXor, ".xor.popc", BitsAnd, ".and.popc")

#undef ROSEHIP_WORD_r
#undef ROSEHIP_WORD_l
#undef ROSEHIP_OPERAND
#undef ROSEHIP_OPERANDS
#undef ROSEHIP_FIRST_1
#undef ROSEHIP_FIRST_2
#undef ROSEHIP_FIRST_4
#undef ROSEHIP_FIRST_8
#undef ROSEHIP_VECTOR
#undef ROSEHIP_SHAPE
#undef ROSEHIP_LOAD
#undef ROSEHIP_SUMS_IN
#undef ROSEHIP_SUMS
#undef ROSEHIP_FACTORS_IN
#undef ROSEHIP_FACTORS
#undef ROSEHIP_PRODUCT_IN
#undef ROSEHIP_PRODUCT
#undef ROSEHIP_BYTES
#undef ROSEHIP_TILE
#undef ROSEHIP_PACKED

}  // namespace detail
}  // namespace wmma
}  // namespace nvcuda
