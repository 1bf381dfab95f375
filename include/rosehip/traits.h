// The few type traits that the headers need. Run-time compilation has no standard library to take them from.
#pragma once

#include <hip/host_defines.h>

extern "C++" {
namespace rosehip_detail {

template <bool Condition, class Type = void>
struct enable_if {};
template <class Type>
struct enable_if<true, Type> {
  typedef Type type;
};
template <bool Condition, class Type = void>
using enable_if_t = typename enable_if<Condition, Type>::type;

// A parameter of this type takes no part in deduction.
template <class Type>
using non_deduced = typename enable_if<true, Type>::type;

template <class Type>
constexpr bool is_signed() {
  return Type(-1) < Type(1);
}
template <class Type>
constexpr bool is_integer() {
  return Type(1) / Type(2) <= Type(0);
}

template <class To, class From>
ROSEHIP_HOST_DEVICE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "both types must have the same size");
#ifdef __clang__
  return __builtin_bit_cast(To, from);
#else
  To to;
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
#endif
}

}  // namespace rosehip_detail
}
