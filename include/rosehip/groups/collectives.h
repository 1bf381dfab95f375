// Cooperative groups: reductions, scans and copies.
#pragma once

#include <rosehip/groups/tiles.h>

namespace rosehip_detail {
template <class Type>
struct Decayed {
  typedef __decay(Type) type;
};
template <class Type>
using decayed = typename Decayed<Type>::type;
}  // namespace rosehip_detail

namespace cooperative_groups {

#define ROSEHIP_COMBINER(name, result)                                         \
  template <class Value>                                                       \
  struct name {                                                                \
    ROSEHIP_DEVICE Value operator()(Value a, Value b) const { return result; } \
  };
ROSEHIP_COMBINER(plus, a + b)
ROSEHIP_COMBINER(less, b < a ? b : a)
ROSEHIP_COMBINER(greater, a < b ? b : a)
ROSEHIP_COMBINER(bit_and, a & b)
ROSEHIP_COMBINER(bit_or, a | b)
ROSEHIP_COMBINER(bit_xor, a ^ b)
#undef ROSEHIP_COMBINER

template <class Group, class Value, class Combine>
ROSEHIP_DEVICE auto reduce(const Group& group, Value value, Combine combine)
    -> rosehip_detail::decayed<decltype(combine(value, value))> {
  return group.template reduce<rosehip_detail::decayed<decltype(combine(value, value))>>(value, combine);
}

template <class Group, class Value, class Combine = plus<Value>>
ROSEHIP_DEVICE Value inclusive_scan(const Group& group, Value value, Combine combine = {}) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    const Value earlier = group.shfl_up(value, distance);
    if (distance <= group.thread_rank()) value = combine(earlier, value);
  }
  return value;
}

// The first thread gets a value-initialised result.
template <class Group, class Value, class Combine = plus<Value>>
ROSEHIP_DEVICE Value exclusive_scan(const Group& group, Value value, Combine combine = {}) {
  const Value earlier = group.shfl_up(inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? Value() : earlier;
}

template <class Group, class Function, class... Arguments>
ROSEHIP_DEVICE void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
ROSEHIP_DEVICE auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments)
    -> rosehip_detail::decayed<decltype(function(arguments...))> {
  rosehip_detail::decayed<decltype(function(arguments...))> result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

// Each thread has copied its share by the time this returns, so waiting is only a barrier.
template <class Group, class Element>
ROSEHIP_DEVICE void memcpy_async(const Group& group, Element* to, const Element* from, size_t bytes) {
  const size_t whole = bytes / sizeof(Element);
  for (size_t i = group.thread_rank(); i < whole; i += group.size())
    __builtin_memcpy(to + i, from + i, sizeof(Element));
  if (group.thread_rank() == 0) __builtin_memcpy(to + whole, from + whole, bytes % sizeof(Element));
}
template <class Group>
ROSEHIP_DEVICE void memcpy_async(const Group& group, void* to, const void* from, size_t bytes) {
  memcpy_async(group, static_cast<char*>(to), static_cast<const char*>(from), bytes);
}
template <class Group, class Element>
ROSEHIP_DEVICE void memcpy_async(const Group& group, Element* to, size_t to_count, const Element* from,
                                 size_t from_count) {
  memcpy_async(group, to, from, (to_count < from_count ? to_count : from_count) * sizeof(Element));
}
template <class Group>
ROSEHIP_DEVICE void wait(const Group& group) {
  group.sync();
}
template <unsigned Stages, class Group>
ROSEHIP_DEVICE void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace cooperative_groups
