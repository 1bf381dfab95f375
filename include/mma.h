// nvcuda::wmma: a warp's matrix products, as PTX's `wmma` instructions.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#if defined(__cplusplus) && defined(__ROSEHIP_NVCC__)
#include <rosehip/wmma/fragment.h>
#include <rosehip/wmma/instructions.h>

namespace nvcuda {
namespace wmma {

ROSEHIP_DEVICE float __float_to_tf32(float value) {
  unsigned bits;
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(value));
  return __builtin_bit_cast(float, bits);
}

template <class Use, int M, int N, int K, class T, class Layout>
ROSEHIP_DEVICE void fill_fragment(fragment<Use, M, N, K, T, Layout>& to,
                                  const typename helper_traits<T>::fill_argument_type& value) {
#pragma unroll
  for (int index = 0; index < to.num_storage_elements; index++) to.x[index] = helper_traits<T>::repeated(value);
}

template <class Use, int M, int N, int K, class T, class Layout>
ROSEHIP_DEVICE void load_matrix_sync(fragment<Use, M, N, K, T, Layout>& to,
                                     const typename helper_traits<T>::memory_type* from, unsigned stride) {
  detail::load(to, from, stride, Layout());
}

template <int M, int N, int K, class T>
ROSEHIP_DEVICE void load_matrix_sync(fragment<accumulator, M, N, K, T>& to,
                                     const typename helper_traits<T>::memory_type* from, unsigned stride,
                                     layout_t layout) {
  if (layout == mem_row_major) detail::load(to, from, stride, row_major());
  else detail::load(to, from, stride, col_major());
}

template <int M, int N, int K, class T>
ROSEHIP_DEVICE void store_matrix_sync(typename helper_traits<T>::memory_type* to,
                                      const fragment<accumulator, M, N, K, T>& from, unsigned stride,
                                      layout_t layout) {
  if (layout == mem_row_major) detail::store(to, from, stride, row_major());
  else detail::store(to, from, stride, col_major());
}

// Only integers can saturate.
template <int M, int N, int K, class D, class T, class LayoutA, class LayoutB, class C>
ROSEHIP_DEVICE void mma_sync(fragment<accumulator, M, N, K, D>& d, const fragment<matrix_a, M, N, K, T, LayoutA>& a,
                             const fragment<matrix_b, M, N, K, T, LayoutB>& b,
                             const fragment<accumulator, M, N, K, C>& c, bool saturates = false) {
  if (saturates) detail::multiply(d, a, b, c, detail::Saturating());
  else detail::multiply(d, a, b, c, detail::Plain());
}

ROSEHIP_DEVICE void bmma_sync(fragment<accumulator, 8, 8, 128, int>& d,
                              const fragment<matrix_a, 8, 8, 128, experimental::precision::b1, row_major>& a,
                              const fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major>& b,
                              const fragment<accumulator, 8, 8, 128, int>& c,
                              experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
                              experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
#if __CUDA_ARCH__ >= 800
  if (operation == experimental::bmmaBitOpAND) return detail::multiply(d, a, b, c, detail::BitsAnd());
#endif
  detail::multiply(d, a, b, c, detail::BitsXor());
}

}  // namespace wmma
}  // namespace nvcuda
#elif defined(__HIP__)
#error "nvcuda::wmma is made of PTX, which only nvcc compiles"
#endif
