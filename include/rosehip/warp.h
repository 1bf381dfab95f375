// Shuffles, votes, matches and reductions within a warp. A function without a mask takes the active lanes.
#pragma once

#include <rosehip/lanes.h>

namespace rosehip_detail {

// The type in which a value crosses lanes: what overloads for the arithmetic types would convert it to.
// The 16-bit floating-point headers add their own types.
__device__ int promote(int);
__device__ unsigned promote(unsigned);
__device__ long promote(long);
__device__ unsigned long promote(unsigned long);
__device__ long long promote(long long);
__device__ unsigned long long promote(unsigned long long);
__device__ float promote(float);
__device__ double promote(double);
template <class Value>
__device__ auto promotion(const Value* value) -> decltype(promote(*value));
// Has no type for any other value, which leaves the call to a program's own overload.
template <class Value, class = void>
struct Promoted {};
template <class Value>
struct Promoted<Value, decltype(void(promotion<Value>(nullptr)))> {
  typedef decltype(promotion<Value>(nullptr)) type;
};
template <class Value>
using promoted = typename Promoted<Value>::type;

}  // namespace rosehip_detail

// A program's own overload must not be a better match for the mask than ours is.
#ifdef __ROSEHIP_NVCC__
#define ROSEHIP_MASK unsigned mask
#define ROSEHIP_LANES rosehip_detail::Mask(mask)
#else
#define ROSEHIP_MASK rosehip_detail::MaskArgument mask
#define ROSEHIP_LANES mask.lanes
#endif

#ifndef __ROSEHIP_NVCC__
ROSEHIP_DEVICE unsigned __lane_id() { return __rosehip_lane_id(); }
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE unsigned __mbcnt_lo(unsigned mask, unsigned sum) {
  return __builtin_amdgcn_mbcnt_lo(mask, sum);
}
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE unsigned __mbcnt_hi(unsigned mask, unsigned sum) {
  return __builtin_amdgcn_mbcnt_hi(mask, sum);
}
#endif
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE rosehip_detail::MaskResult __activemask() {
  return __rosehip_active_mask();
}
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE void __syncwarp(ROSEHIP_MASK = ~0u) {
  __rosehip_warp_barrier(ROSEHIP_LANES);
}

#define ROSEHIP_SHUFFLE(name, operation, Operand)                                                           \
  template <class Value>                                                                                    \
  ROSEHIP_DEVICE rosehip_detail::promoted<Value> name##_sync(ROSEHIP_MASK, Value value, Operand operand,    \
                                                             int width = warpSize) {                        \
    return rosehip_detail::shuffle<operation, rosehip_detail::promoted<Value>>(ROSEHIP_LANES, value, operand,  \
                                                                               width);                      \
  }                                                                                                         \
  template <class Value>                                                                                    \
  ROSEHIP_DEVICE rosehip_detail::promoted<Value> name(Value value, Operand operand, int width = warpSize) { \
    return rosehip_detail::shuffle<operation, rosehip_detail::promoted<Value>>(__rosehip_active_mask(),     \
                                                                               value, operand, width);      \
  }
ROSEHIP_SHUFFLE(__shfl, __rosehip_shuffle_idx, int)
ROSEHIP_SHUFFLE(__shfl_up, __rosehip_shuffle_up, unsigned)
ROSEHIP_SHUFFLE(__shfl_down, __rosehip_shuffle_down, unsigned)
ROSEHIP_SHUFFLE(__shfl_xor, __rosehip_shuffle_xor, int)
#undef ROSEHIP_SHUFFLE

#define ROSEHIP_VOTE(Result, name, result)                                                              \
  ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE Result name##_sync(ROSEHIP_MASK, int predicate) { return result; } \
  ROSEHIP_DEVICE Result name(int predicate) { return name##_sync(__rosehip_active_mask(), predicate); }
ROSEHIP_VOTE(rosehip_detail::MaskResult, __ballot, __rosehip_ballot(ROSEHIP_LANES, predicate != 0))
ROSEHIP_VOTE(int, __any, __rosehip_ballot(ROSEHIP_LANES, predicate != 0) != 0)
ROSEHIP_VOTE(int, __all, __rosehip_ballot(ROSEHIP_LANES, predicate == 0) == 0)
#undef ROSEHIP_VOTE
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE unsigned long long __ballot64(int predicate) { return __ballot(predicate); }

ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE int __uni_sync(ROSEHIP_MASK, int predicate) {
  return rosehip_detail::match_all(ROSEHIP_LANES, int(predicate != 0));
}

template <class Value>
ROSEHIP_DEVICE rosehip_detail::MaskResult __match_any_sync(ROSEHIP_MASK, Value value) {
  return rosehip_detail::match_any<rosehip_detail::promoted<Value>>(ROSEHIP_LANES, value);
}
template <class Value>
ROSEHIP_DEVICE rosehip_detail::MaskResult __match_all_sync(ROSEHIP_MASK, Value value, int* same) {
  const bool all = rosehip_detail::match_all<rosehip_detail::promoted<Value>>(ROSEHIP_LANES, value);
  const rosehip_detail::Mask present = __rosehip_ballot(ROSEHIP_LANES, 1);
  *same = all;
  return all ? present : 0;
}
template <class Value>
ROSEHIP_DEVICE rosehip_detail::MaskResult __match_any(Value value) {
  return __match_any_sync(__rosehip_active_mask(), value);
}
template <class Value>
ROSEHIP_DEVICE rosehip_detail::MaskResult __match_all(Value value, int* same) {
  return __match_all_sync(__rosehip_active_mask(), value, same);
}

#define ROSEHIP_COMBINE(Number, combination) \
  auto combine = [](Number a, Number b) __attribute__((always_inline, nodebug)) -> Number { return combination; }
#define ROSEHIP_REDUCE_WORDS(name, Word, instruction, combination)                          \
  template <class = void>                                                                   \
  ROSEHIP_STANDS_FOR("redux.sync." instruction) Word reduce_##name(Word value, unsigned mask) { \
    ROSEHIP_COMBINE(Word, combination);                                                     \
    return reduce_lanes(mask, value, combine);                                              \
  }
#define ROSEHIP_REDUCE(name, if_unsigned, combination)                                                \
  namespace rosehip_detail {                                                                          \
  ROSEHIP_REDUCE_WORDS(name, int, #name, combination)                                                 \
  ROSEHIP_REDUCE_WORDS(name, unsigned, if_unsigned, combination)                                      \
  template <class Number, class AnyMask>                                                              \
  ROSEHIP_DEVICE Number reduce_##name(Number value, AnyMask mask) {                                   \
    ROSEHIP_COMBINE(Number, combination);                                                             \
    return reduce_lanes(mask, value, combine);                                                        \
  }                                                                                                   \
  }                                                                                                   \
  template <class Value>                                                                              \
  ROSEHIP_DEVICE rosehip_detail::promoted<Value> __reduce_##name##_sync(ROSEHIP_MASK, Value value) {  \
    const rosehip_detail::promoted<Value> number = value;                                             \
    return warpSize == 32 ? rosehip_detail::reduce_##name(number, static_cast<unsigned>(ROSEHIP_LANES)) \
                          : rosehip_detail::reduce_##name(number, ROSEHIP_LANES);                     \
  }
ROSEHIP_REDUCE(add, "add", a + b)
ROSEHIP_REDUCE(min, "umin", b < a ? b : a)
ROSEHIP_REDUCE(max, "umax", b > a ? b : a)
ROSEHIP_REDUCE(and, "and", a & b)
ROSEHIP_REDUCE(or, "or", a | b)
ROSEHIP_REDUCE(xor, "xor", a ^ b)
#undef ROSEHIP_COMBINE
#undef ROSEHIP_REDUCE_WORDS
#undef ROSEHIP_REDUCE
#undef ROSEHIP_MASK
#undef ROSEHIP_LANES

ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE rosehip_detail::MaskResult __lanemask_eq() {
  return rosehip_detail::this_lane();
}
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE rosehip_detail::MaskResult __lanemask_lt() {
  return rosehip_detail::lanes_below();
}
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE rosehip_detail::MaskResult __lanemask_gt() {
  return rosehip_detail::whole_warp & ~(rosehip_detail::this_lane() | rosehip_detail::lanes_below());
}
