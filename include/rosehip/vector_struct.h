// HIP_vector_type, the template behind char1 to double4.
#pragma once

#include <rosehip/traits.h>

extern "C++" {
namespace rosehip_detail {

// A constructor's argument. It converts without narrowing errors, and as one more user-defined conversion it
// allows `float4 v = {0}` while a scalar still never turns into a vector unasked.
template <class Element>
struct Component {
  Element value;
  template <class Source, class = decltype(static_cast<Element>(*static_cast<Source*>(nullptr)))>
  ROSEHIP_HOST_DEVICE constexpr Component(Source source) : value(static_cast<Element>(source)) {}
  ROSEHIP_HOST_DEVICE constexpr Component(Element element = Element()) : value(element) {}
};

}  // namespace rosehip_detail

// CUDA's vectors are aggregates, which take designated and flattened initialisers; HIP's have constructors.
// Either way, components that are left out are zero.
#ifdef __CUDACC__
#define ROSEHIP_CONSTRUCTORS(...)
#else
#define ROSEHIP_CONSTRUCTORS(...)                      \
  typedef rosehip_detail::Component<Element> Argument; \
  HIP_vector_type() = default;                         \
  ROSEHIP_HOST_DEVICE constexpr HIP_vector_type __VA_ARGS__ {}
#endif

#define ROSEHIP_ELEMENTS                                                               \
  typedef Element value_type;                                                          \
  ROSEHIP_HOST_DEVICE Element& operator[](unsigned long index) { return (&x)[index]; } \
  ROSEHIP_HOST_DEVICE const Element& operator[](unsigned long index) const { return (&x)[index]; }

template <class Element, unsigned int Rank>
struct HIP_vector_type;

template <class Element>
struct HIP_vector_type<Element, 1> {
  Element x;
  ROSEHIP_CONSTRUCTORS((Argument first) : x(first.value))
  ROSEHIP_ELEMENTS
};

template <class Element>
struct alignas(2 * sizeof(Element)) HIP_vector_type<Element, 2> {
  Element x, y;
  ROSEHIP_CONSTRUCTORS((Argument first, Argument second = {}) : x(first.value), y(second.value))
  ROSEHIP_ELEMENTS
};

template <class Element>
struct HIP_vector_type<Element, 3> {
  Element x, y, z;
  ROSEHIP_CONSTRUCTORS((Argument first, Argument second = {}, Argument third = {})
                       : x(first.value), y(second.value), z(third.value))
  ROSEHIP_ELEMENTS
};

template <class Element>
struct alignas(4 * sizeof(Element)) HIP_vector_type<Element, 4> {
  Element x, y, z, w;
  ROSEHIP_CONSTRUCTORS((Argument first, Argument second = {}, Argument third = {}, Argument fourth = {})
                       : x(first.value), y(second.value), z(third.value), w(fourth.value))
  ROSEHIP_ELEMENTS
};

#undef ROSEHIP_CONSTRUCTORS
#undef ROSEHIP_ELEMENTS
}
