// What hip_fp16.h and hip_bf16.h include before family.inc.
#pragma once

#include <hip/hip_vector_types.h>
#include <rosehip/small_float/formats.h>

namespace rosehip_detail {

// Picks out two types, however they are qualified or referred to.
template <class Type>
struct Qualified {
  typedef const volatile Type type;
};
template <class Type>
struct Qualified<Type&> : Qualified<Type> {};
template <class Type, class First, class Second, class Given = typename Qualified<Type>::type>
using if_either =
    enable_if_t<__is_same(Given, const volatile First) || __is_same(Given, const volatile Second), int>;

}  // namespace rosehip_detail

#ifdef ROSEHIP_KERNELS
#include <rosehip/own_runtime.h>

namespace rosehip_detail {

template <int Scope, class Real>
ROSEHIP_DEVICE Real fetch_add(Binary16, Real* address, Real value) {
  ROSEHIP_IN_SCOPE(Scope);
  _Float16* const native = reinterpret_cast<_Float16*>(address);
  return bit_cast<Real>(__hip_atomic_fetch_add(native, bit_cast<_Float16>(value), __ATOMIC_RELAXED, Scope));
}

template <int Scope, class Real>
ROSEHIP_DEVICE Real fetch_add(Bfloat16, Real* address, Real value) {
  ROSEHIP_IN_SCOPE(Scope);
  unsigned short seen = __hip_atomic_load(&address->__x, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_strong(
      &address->__x, &seen, Bfloat16::nearest(Bfloat16::widen(seen) + static_cast<float>(value)),
      __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope)) {
  }
  return bit_cast<Real>(seen);
}

}  // namespace rosehip_detail
#endif
