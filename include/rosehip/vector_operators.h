// Element-wise operators of the vector types. All are templates, so a program's own operators, which CUDA
// code has to define, win overload resolution.
#pragma once

#include <rosehip/vector_struct.h>

#define ROSEHIP_VECTOR HIP_vector_type<Element, Rank>
#define ROSEHIP_ELEMENT rosehip_detail::non_deduced<Element>
#define ROSEHIP_WHEN(condition)                                                                        \
  template <class Element, unsigned int Rank, rosehip_detail::enable_if_t<Rank && condition, int> = 0> \
  ROSEHIP_HOST_DEVICE

extern "C++" {
namespace rosehip_detail {

// Members are named one by one, with no indexing, so that the optimiser keeps each in a register.
#define ROSEHIP_ZIP(rank, ...)                                                            \
  template <class Operation, class Element>                                               \
  ROSEHIP_HOST_DEVICE constexpr HIP_vector_type<Element, rank> zip(                       \
      const HIP_vector_type<Element, rank>& a, const HIP_vector_type<Element, rank>& b) { \
    return {__VA_ARGS__};                                                                 \
  }
#define ROSEHIP_APPLY(member) Operation::apply(a.member, b.member)
ROSEHIP_ZIP(1, ROSEHIP_APPLY(x))
ROSEHIP_ZIP(2, ROSEHIP_APPLY(x), ROSEHIP_APPLY(y))
ROSEHIP_ZIP(3, ROSEHIP_APPLY(x), ROSEHIP_APPLY(y), ROSEHIP_APPLY(z))
ROSEHIP_ZIP(4, ROSEHIP_APPLY(x), ROSEHIP_APPLY(y), ROSEHIP_APPLY(z), ROSEHIP_APPLY(w))
#undef ROSEHIP_APPLY
#undef ROSEHIP_ZIP

template <unsigned int Rank>
struct Lanes;
#define ROSEHIP_LANES(rank, all_equal, ...)                                                   \
  template <>                                                                                 \
  struct Lanes<rank> {                                                                        \
    template <class Element>                                                                  \
    static ROSEHIP_HOST_DEVICE constexpr HIP_vector_type<Element, rank> fill(Element value) { \
      return {__VA_ARGS__};                                                                   \
    }                                                                                         \
    template <class Vector>                                                                   \
    static ROSEHIP_HOST_DEVICE constexpr bool equal(const Vector& a, const Vector& b) {       \
      return all_equal;                                                                       \
    }                                                                                         \
  };
ROSEHIP_LANES(1, a.x == b.x, value)
ROSEHIP_LANES(2, a.x == b.x && a.y == b.y, value, value)
ROSEHIP_LANES(3, a.x == b.x && a.y == b.y && a.z == b.z, value, value, value)
ROSEHIP_LANES(4, a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w, value, value, value, value)
#undef ROSEHIP_LANES

}  // namespace rosehip_detail

#define ROSEHIP_FILL(value) rosehip_detail::Lanes<Rank>::fill(static_cast<Element>(value))

#define ROSEHIP_BINARY(Name, op, condition)                                                                  \
  namespace rosehip_detail {                                                                                 \
  struct Name {                                                                                              \
    template <class Element>                                                                                 \
    static ROSEHIP_HOST_DEVICE constexpr Element apply(Element a, Element b) {                               \
      return static_cast<Element>(a op b);                                                                   \
    }                                                                                                        \
  };                                                                                                         \
  }                                                                                                          \
  ROSEHIP_WHEN(condition)                                                                                    \
  constexpr ROSEHIP_VECTOR operator op(const ROSEHIP_VECTOR& a, const ROSEHIP_VECTOR& b) {                   \
    return rosehip_detail::zip<rosehip_detail::Name>(a, b);                                                  \
  }                                                                                                          \
  ROSEHIP_WHEN(condition) constexpr ROSEHIP_VECTOR operator op(const ROSEHIP_VECTOR& a, ROSEHIP_ELEMENT b) { \
    return rosehip_detail::zip<rosehip_detail::Name>(a, ROSEHIP_FILL(b));                                    \
  }                                                                                                          \
  ROSEHIP_WHEN(condition) constexpr ROSEHIP_VECTOR operator op(ROSEHIP_ELEMENT a, const ROSEHIP_VECTOR& b) { \
    return rosehip_detail::zip<rosehip_detail::Name>(ROSEHIP_FILL(a), b);                                    \
  }                                                                                                          \
  ROSEHIP_WHEN(condition) ROSEHIP_VECTOR& operator op##=(ROSEHIP_VECTOR& a, const ROSEHIP_VECTOR& b) {       \
    return a = rosehip_detail::zip<rosehip_detail::Name>(a, b);                                              \
  }

#define ROSEHIP_ARITHMETIC(Name, op)                                                        \
  ROSEHIP_BINARY(Name, op, true)                                                            \
  ROSEHIP_WHEN(true) ROSEHIP_VECTOR& operator op##=(ROSEHIP_VECTOR& a, ROSEHIP_ELEMENT b) { \
    return a = rosehip_detail::zip<rosehip_detail::Name>(a, ROSEHIP_FILL(b));               \
  }

ROSEHIP_ARITHMETIC(Add, +)
ROSEHIP_ARITHMETIC(Subtract, -)
ROSEHIP_ARITHMETIC(Multiply, *)
ROSEHIP_ARITHMETIC(Divide, /)
ROSEHIP_BINARY(Remainder, %, rosehip_detail::is_integer<Element>())
ROSEHIP_BINARY(BitAnd, &, rosehip_detail::is_integer<Element>())
ROSEHIP_BINARY(BitOr, |, rosehip_detail::is_integer<Element>())
ROSEHIP_BINARY(BitXor, ^, rosehip_detail::is_integer<Element>())
ROSEHIP_BINARY(ShiftLeft, <<, rosehip_detail::is_integer<Element>())
ROSEHIP_BINARY(ShiftRight, >>, rosehip_detail::is_integer<Element>())

#define ROSEHIP_COMPARISON(op, when_equal)                                                          \
  ROSEHIP_WHEN(true) constexpr bool operator op(const ROSEHIP_VECTOR& a, const ROSEHIP_VECTOR& b) { \
    return rosehip_detail::Lanes<Rank>::equal(a, b) == when_equal;                                  \
  }                                                                                                 \
  ROSEHIP_WHEN(true) constexpr bool operator op(const ROSEHIP_VECTOR& a, ROSEHIP_ELEMENT b) {       \
    return a op ROSEHIP_FILL(b);                                                                    \
  }                                                                                                 \
  ROSEHIP_WHEN(true) constexpr bool operator op(ROSEHIP_ELEMENT a, const ROSEHIP_VECTOR& b) {       \
    return ROSEHIP_FILL(a) op b;                                                                    \
  }
ROSEHIP_COMPARISON(==, true)
ROSEHIP_COMPARISON(!=, false)

#define ROSEHIP_STEP(op, Name)                                                \
  ROSEHIP_WHEN(true) ROSEHIP_VECTOR& operator op(ROSEHIP_VECTOR& a) {         \
    return a = rosehip_detail::zip<rosehip_detail::Name>(a, ROSEHIP_FILL(1)); \
  }                                                                           \
  ROSEHIP_WHEN(true) ROSEHIP_VECTOR operator op(ROSEHIP_VECTOR& a, int) {     \
    const ROSEHIP_VECTOR before = a;                                          \
    op a;                                                                     \
    return before;                                                            \
  }
ROSEHIP_STEP(++, Add)
ROSEHIP_STEP(--, Subtract)

// Subtracting from -0 negates zeros of both signs too.
ROSEHIP_WHEN(rosehip_detail::is_signed<Element>())
constexpr ROSEHIP_VECTOR operator-(const ROSEHIP_VECTOR& a) {
  return rosehip_detail::zip<rosehip_detail::Subtract>(ROSEHIP_FILL(-Element()), a);
}
ROSEHIP_WHEN(rosehip_detail::is_integer<Element>())
constexpr ROSEHIP_VECTOR operator~(const ROSEHIP_VECTOR& a) {
  return rosehip_detail::zip<rosehip_detail::BitXor>(ROSEHIP_FILL(-1), a);
}
}

#undef ROSEHIP_STEP
#undef ROSEHIP_COMPARISON
#undef ROSEHIP_ARITHMETIC
#undef ROSEHIP_BINARY
#undef ROSEHIP_FILL
#undef ROSEHIP_WHEN
#undef ROSEHIP_ELEMENT
#undef ROSEHIP_VECTOR
