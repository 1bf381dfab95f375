// Cooperative groups within a warp: tiles, and coalesced groups of any lanes.
#pragma once

#include <rosehip/groups/thread_group.h>

namespace rosehip_detail {

// A group's place among those into which its parent was divided.
struct Partition {
  unsigned rank, count;
};
template <class Parent>
ROSEHIP_DEVICE Partition partition_of(const Parent& parent, unsigned size) {
  return {static_cast<unsigned>(parent.thread_rank() / size),
          static_cast<unsigned>((parent.size() + size - 1) / size)};
}

// What both kinds share. `Group::ranks_of` renumbers a mask of lanes by their ranks.
template <class Group>
class LaneGroup : public cooperative_groups::thread_group {
 public:
  ROSEHIP_DEVICE LaneGroup(Mask mask, Partition partition)
      : thread_group(Kind::lanes, mask), partition_(partition) {}

  ROSEHIP_DEVICE unsigned meta_group_rank() const { return partition_.rank; }
  ROSEHIP_DEVICE unsigned meta_group_size() const { return partition_.count; }

  ROSEHIP_DEVICE void sync() const { __rosehip_warp_barrier(lanes()); }
  ROSEHIP_DEVICE int any(int predicate) const { return __rosehip_ballot(lanes(), predicate != 0) != 0; }
  ROSEHIP_DEVICE int all(int predicate) const { return __rosehip_ballot(lanes(), predicate == 0) == 0; }
  ROSEHIP_DEVICE MaskResult ballot(int predicate) const {
    return by_rank(__rosehip_ballot(lanes(), predicate != 0));
  }

  template <class Value>
  ROSEHIP_DEVICE MaskResult match_any(Value value) const {
    return by_rank(rosehip_detail::match_any(lanes(), value));
  }
  template <class Value>
  ROSEHIP_DEVICE MaskResult match_all(Value value, int& same) const {
    same = rosehip_detail::match_all(lanes(), value);
    return same ? by_rank(lanes()) : 0;
  }

 private:
  ROSEHIP_DEVICE Mask by_rank(Mask mask) const { return static_cast<const Group*>(this)->ranks_of(mask); }
  Partition partition_;
};

template <unsigned Size>
class WarpTile : public LaneGroup<WarpTile<Size>> {
 public:
  ROSEHIP_DEVICE explicit WarpTile(Partition partition) : LaneGroup<WarpTile>(tile_lanes(Size), partition) {}

  static ROSEHIP_HOST_DEVICE constexpr unsigned size() { return Size; }
  static ROSEHIP_HOST_DEVICE constexpr unsigned num_threads() { return Size; }
  static ROSEHIP_DEVICE unsigned thread_rank() { return __rosehip_lane_id() % Size; }

#define ROSEHIP_SHUFFLE(name, operation)                            \
  template <class Value>                                            \
  ROSEHIP_DEVICE Value name(Value value, unsigned operand) const {  \
    return shuffle<operation>(this->lanes(), value, operand, Size); \
  }
  ROSEHIP_SHUFFLE(shfl, __rosehip_shuffle_idx)
  ROSEHIP_SHUFFLE(shfl_up, __rosehip_shuffle_up)
  ROSEHIP_SHUFFLE(shfl_down, __rosehip_shuffle_down)
  ROSEHIP_SHUFFLE(shfl_xor, __rosehip_shuffle_xor)
#undef ROSEHIP_SHUFFLE

  template <class Value, class Combine>
  ROSEHIP_DEVICE Value reduce(Value value, Combine& combine) const {
    return reduce_aligned<Size>(this->lanes(), value, combine);
  }

  static ROSEHIP_DEVICE Mask ranks_of(Mask mask) { return mask >> (__rosehip_lane_id() & ~(Size - 1)); }
};

}  // namespace rosehip_detail

namespace cooperative_groups {

class coalesced_group : public rosehip_detail::LaneGroup<coalesced_group> {
 public:
  using LaneGroup::LaneGroup;

  ROSEHIP_DEVICE unsigned size() const { return rosehip_detail::count_lanes(lanes()); }
  ROSEHIP_DEVICE unsigned num_threads() const { return size(); }
  ROSEHIP_DEVICE unsigned thread_rank() const {
    return rosehip_detail::count_lanes(lanes() & rosehip_detail::lanes_below());
  }

  template <class Value>
  ROSEHIP_DEVICE Value shfl(Value value, unsigned rank) const {
    return rosehip_detail::read_lane(lanes(), value, lane_of(rank % size()));
  }
  template <class Value>
  ROSEHIP_DEVICE Value shfl_up(Value value, unsigned distance) const {
    const unsigned rank = thread_rank();
    return rosehip_detail::read_lane(lanes(), value, lane_of(distance <= rank ? rank - distance : rank));
  }
  template <class Value>
  ROSEHIP_DEVICE Value shfl_down(Value value, unsigned distance) const {
    const unsigned rank = thread_rank();
    return rosehip_detail::read_lane(lanes(), value,
                                     lane_of(distance < size() - rank ? rank + distance : rank));
  }

  template <class Value, class Combine>
  ROSEHIP_DEVICE Value reduce(Value value, Combine& combine) const {
    return rosehip_detail::reduce_lanes(lanes(), value, combine);
  }

  ROSEHIP_DEVICE rosehip_detail::Mask ranks_of(rosehip_detail::Mask mask) const {
    rosehip_detail::Mask ranks = 0, rank = 1;
    for (rosehip_detail::Mask left = lanes(); left; left &= left - 1, rank <<= 1)
      ranks |= mask & left & -left ? rank : 0;
    return ranks;
  }

  // The lanes of `count` ranks from `first` on, or of as many as there are.
  ROSEHIP_DEVICE rosehip_detail::Mask lanes_of(unsigned first, unsigned count) const {
    const rosehip_detail::Mask to_end = first + count < size() ? (1ull << lane_of(first + count)) - 1 : ~0ull;
    return lanes() & to_end & (~0ull << lane_of(first));
  }

 private:
  ROSEHIP_DEVICE unsigned lane_of(unsigned rank) const {
    return warpSize == 32 ? rosehip_detail::nth_set_bit(static_cast<unsigned>(lanes()), rank)
                          : rosehip_detail::nth_set_bit(lanes(), rank);
  }
};

// AMD's name for a tile whose size is chosen at run time.
typedef coalesced_group tiled_group;

ROSEHIP_DEVICE coalesced_group coalesced_threads() { return {__rosehip_active_mask(), {0, 1}}; }

ROSEHIP_DEVICE coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  // A group of lanes that is smaller than the tile is simply one short tile.
  if (size == 0 || (size & (size - 1)) || (size > warpSize && !parent.lanes())) {
    __assert_fail<0>("a tile's size is a power of two, up to warpSize", __FILE__, __LINE__, "tiled_partition");
  }
  const rosehip_detail::Partition partition = rosehip_detail::partition_of(parent, size);
  if (!parent.lanes()) {
    // A block's last tile may be short.
    const unsigned from_warp_on =
        rosehip_detail::block_threads() - rosehip_detail::rank_in_block() + __rosehip_lane_id();
    const rosehip_detail::Mask present = from_warp_on < warpSize ? (1ull << from_warp_on) - 1 : ~0ull;
    return {rosehip_detail::tile_lanes(size) & present, partition};
  }
  return {coalesced_group(parent.lanes(), partition).lanes_of(partition.rank * size, size), partition};
}

template <class Group>
ROSEHIP_DEVICE coalesced_group binary_partition(const rosehip_detail::LaneGroup<Group>& parent, bool side) {
  const rosehip_detail::Mask set = __rosehip_ballot(parent.lanes(), side);
  const bool both = set != 0 && set != parent.lanes();
  return {side ? set : parent.lanes() & ~set, {both && side, both ? 2u : 1u}};
}

template <class Group, class Label>
ROSEHIP_DEVICE coalesced_group labeled_partition(const rosehip_detail::LaneGroup<Group>& parent,
                                                 Label label) {
  using namespace rosehip_detail;
  const Mask same = match_any(parent.lanes(), label);
  const Mask leaders = __rosehip_ballot(parent.lanes(), first_lane(same) == __rosehip_lane_id());
  return {same, {count_lanes(leaders & ((same & -same) - 1)), count_lanes(leaders)}};
}

}  // namespace cooperative_groups
