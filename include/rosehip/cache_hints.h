// Loads and stores with a cache hint.
#pragma once

#include <rosehip/traits.h>

// A hint that cannot change a result is dropped.
#define ROSEHIP_HINTED_LOAD(name)                   \
  template <class Value>                            \
  ROSEHIP_DEVICE Value name(const Value* address) { \
    return *address;                                \
  }
#define ROSEHIP_HINTED_STORE(name)                                                     \
  template <class Value>                                                               \
  ROSEHIP_DEVICE void name(Value* address, rosehip_detail::non_deduced<Value> value) { \
    *address = value;                                                                  \
  }
ROSEHIP_HINTED_LOAD(__ldg)
ROSEHIP_HINTED_LOAD(__ldca)
ROSEHIP_HINTED_LOAD(__ldcs)
ROSEHIP_HINTED_LOAD(__ldlu)
ROSEHIP_HINTED_STORE(__stwb)
ROSEHIP_HINTED_STORE(__stcg)
ROSEHIP_HINTED_STORE(__stcs)
ROSEHIP_HINTED_STORE(__stwt)
#undef ROSEHIP_HINTED_STORE
#undef ROSEHIP_HINTED_LOAD

namespace rosehip_detail {
template <unsigned long Bytes>
struct Unsigned {
  typedef unsigned long long type;
};
template <>
struct Unsigned<4> {
  typedef unsigned type;
};
template <>
struct Unsigned<2> {
  typedef unsigned short type;
};
template <>
struct Unsigned<1> {
  typedef unsigned char type;
};
}  // namespace rosehip_detail

// These two bypass the cache that is private to a block, so programs use them to see what other blocks have written.
template <class Value>
ROSEHIP_DEVICE Value __ldcv(const Value* address) {
  typedef typename rosehip_detail::Unsigned<alignof(Value)>::type __attribute__((may_alias)) Piece;
  Piece pieces[sizeof(Value) / sizeof(Piece)];
#pragma unroll
  for (unsigned long i = 0; i < sizeof(Value) / sizeof(Piece); ++i) {
    pieces[i] = reinterpret_cast<const volatile Piece*>(address)[i];
  }
  return rosehip_detail::bit_cast<Value>(pieces);
}
template <class Value>
ROSEHIP_DEVICE Value __ldcg(const Value* address) {
  return __ldcv(address);
}
