// Lane masks, and moving values of any type between lanes: what the warp functions and the groups are built on.
#pragma once

#include <rosehip/coordinates.h>
#include <rosehip/traits.h>

namespace rosehip_detail {

typedef unsigned long long Mask;
constexpr Mask whole_warp = ~0ull >> (64 - warpSize);

// A mask as a program receives it.
#if defined(__CUDACC__) && ROSEHIP_WARP_SIZE == 32
typedef unsigned MaskResult;
#else
typedef Mask MaskResult;
#endif

// A mask as a program passes it, in 32 or 64 bits. 0xffffffff means the whole warp, whatever its size.
struct MaskArgument {
  Mask lanes;
  template <class Integer, class = decltype(static_cast<Mask>(Integer()))>
  ROSEHIP_DEVICE MaskArgument(Integer mask)
      : lanes(sizeof(Integer) == 4 && static_cast<unsigned>(mask) == ~0u
                  ? whole_warp
                  : static_cast<Mask>(mask) & whole_warp) {}
};

ROSEHIP_DEVICE Mask this_lane() { return 1ull << __rosehip_lane_id(); }
ROSEHIP_DEVICE Mask lanes_below() { return this_lane() - 1; }

// These work in 32 bits where the warp allows it, which halves the work on every device.
ROSEHIP_DEVICE unsigned count_lanes(Mask mask) {
  return warpSize == 32 ? __builtin_popcount(static_cast<unsigned>(mask)) : __builtin_popcountll(mask);
}
ROSEHIP_DEVICE unsigned first_lane(Mask mask) {
  return warpSize == 32 ? __builtin_ctzg(static_cast<unsigned>(mask), 0) : __builtin_ctzg(mask, 0);
}

typedef unsigned (*Shuffle)(Mask mask, unsigned value, unsigned operand, unsigned width);

// A value's bytes as 32-bit words. Nested rather than an array, so that no loop stands between it and registers.
template <unsigned Count>
struct Words {
  unsigned first;
  Words<Count - 1> rest;
  template <Shuffle Move>
  ROSEHIP_DEVICE Words moved(Mask mask, unsigned operand, unsigned width) const {
    return {Move(mask, first, operand, width), rest.template moved<Move>(mask, operand, width)};
  }
  ROSEHIP_DEVICE bool operator==(const Words& other) const {
    return (first == other.first) & (rest == other.rest);
  }
};
template <>
struct Words<1> {
  unsigned first;
  template <Shuffle Move>
  ROSEHIP_DEVICE Words moved(Mask mask, unsigned operand, unsigned width) const {
    return {Move(mask, first, operand, width)};
  }
  ROSEHIP_DEVICE bool operator==(const Words& other) const { return first == other.first; }
};

template <class Value>
ROSEHIP_DEVICE Words<(sizeof(Value) + 3) / 4> to_words(const Value& value) {
  Words<(sizeof(Value) + 3) / 4> words = {};
  __builtin_memcpy(&words, static_cast<const void*>(&value), sizeof value);
  return words;
}

template <Shuffle Move, class Value>
ROSEHIP_DEVICE Value shuffle(Mask mask, Value value, unsigned operand, unsigned width = warpSize) {
  const auto words = to_words(value).template moved<Move>(mask, operand, width);
  __builtin_memcpy(static_cast<void*>(&value), &words, sizeof value);
  return value;
}

template <class Value>
ROSEHIP_DEVICE Value read_lane(Mask mask, Value value, unsigned lane) {
  return shuffle<__rosehip_shuffle_idx>(mask, value, lane);
}

// The lanes of `mask` whose value has the same bits as the caller's: one round for each distinct value.
template <class Value>
ROSEHIP_DEVICE Mask match_in_rounds(Mask mask, const Value& value) {
  const auto mine = to_words(value);
  Mask matches = 0;
  for (Mask left = __rosehip_ballot(mask, 1); left;) {
    const bool same = read_lane(mask, mine, first_lane(left)) == mine;
    const Mask lanes = __rosehip_ballot(mask, same);
    matches = same ? lanes : matches;
    left &= (left - 1) & ~lanes;
  }
  return matches;
}
ROSEHIP_STANDS_FOR("match.any.sync.i32") unsigned match_word(unsigned mask, unsigned value) {
  return match_in_rounds(mask, value);
}
ROSEHIP_STANDS_FOR("match.any.sync.i64") unsigned match_pair(unsigned mask, unsigned long long value) {
  return match_in_rounds(mask, value);
}
template <class Value>
ROSEHIP_DEVICE Mask match_any(Mask mask, const Value& value) {
  if (warpSize != 32 || sizeof value > 8) return match_in_rounds(mask, value);
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, static_cast<const void*>(&value), sizeof value < 8 ? sizeof value : 8);
  return sizeof value > 4 ? match_pair(mask, bits) : match_word(mask, bits);
}

template <class Value>
ROSEHIP_DEVICE bool match_all(Mask mask, const Value& value) {
  const auto mine = to_words(value);
  const bool same = read_lane(mask, mine, first_lane(__rosehip_ballot(mask, 1))) == mine;
  return __rosehip_ballot(mask, !same) == 0;
}

// Combines the values of aligned groups of `width` lanes, all of which take part. Every lane gets the result.
template <unsigned Width, class Value, class Combine>
ROSEHIP_DEVICE Value reduce_aligned(Mask mask, Value value, Combine& combine) {
#pragma unroll
  for (unsigned distance = Width / 2; distance; distance /= 2) {
    value = combine(value, shuffle<__rosehip_shuffle_xor>(mask, value, distance));
  }
  return value;
}

// Combines the values of any set of lanes, in lane order.
template <class Value, class Combine>
ROSEHIP_DEVICE Value reduce_lanes(Mask mask, Value value, Combine& combine) {
  Mask left = __rosehip_ballot(mask, 1);
  if (left == whole_warp) return reduce_aligned<warpSize>(mask, value, combine);
  Value result = read_lane(mask, value, first_lane(left));
  while (left &= left - 1) result = combine(result, read_lane(mask, value, first_lane(left)));
  return result;
}

}  // namespace rosehip_detail
