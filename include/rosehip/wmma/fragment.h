// The types of nvcuda::wmma. Programs index a fragment's elements, so their number and order are NVIDIA's.
#pragma once

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major {};
struct col_major {};
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
}  // namespace precision

enum bmmaBitOp {
  bmmaBitOpXOR = 1,
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
  bmmaBitOpAND = 2,
#endif
};
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental

template <class T>
struct helper_traits {
  typedef T element_type, storage_element_type, fill_argument_type, memory_type;
  static constexpr int packed = 1;
  static __device__ T repeated(T value) { return value; }
};

template <>
struct helper_traits<precision::tf32> : helper_traits<float> {
  typedef precision::tf32 element_type;
};

namespace detail {

template <class Element, class Word, int Bits>
struct PackedTraits {
  typedef Element element_type;
  typedef Word storage_element_type, fill_argument_type;
  typedef void memory_type;
  static constexpr int packed = 32 / Bits;
  static __device__ Word repeated(Word value) { return (value & ((1u << Bits) - 1)) * (~0u / ((1u << Bits) - 1)); }
};

// How many elements each of a warp's lanes holds. Halves are held more than once.
template <class Use, int M, int N, int K, class T>
constexpr __host__ __device__ int elements() {
  return __is_same(Use, accumulator) ? M * N / 32 : __is_same(T, __half) ? 16 : (__is_same(Use, matrix_a) ? M : N) * K / 32;
}

}  // namespace detail

template <>
struct helper_traits<experimental::precision::u4> : detail::PackedTraits<experimental::precision::u4, unsigned, 4> {};
template <>
struct helper_traits<experimental::precision::s4> : detail::PackedTraits<experimental::precision::s4, int, 4> {};
template <>
struct helper_traits<experimental::precision::b1> : detail::PackedTraits<experimental::precision::b1, unsigned, 1> {};

template <class T, int Elements, int Stored = Elements>
struct alignas(8) __frag_base {
  typedef typename helper_traits<T>::element_type element_type;
  typedef typename helper_traits<T>::storage_element_type storage_element_type;
  enum { num_elements = Elements, num_storage_elements = Stored };
  storage_element_type x[Stored];
};

template <class Use, int M, int N, int K, class T, class Layout = void>
class fragment : public __frag_base<T, detail::elements<Use, M, N, K, T>(),
                                    detail::elements<Use, M, N, K, T>() / helper_traits<T>::packed> {};

}  // namespace wmma
}  // namespace nvcuda
