// Cooperative groups: tiles of a fixed size, which may span several warps.
#pragma once

#include <rosehip/groups/warp_groups.h>

namespace rosehip_detail {

// A tile of several warps. They meet at counters in shared memory, since a block has only one barrier.
template <unsigned Size>
class WideTile {
  static constexpr unsigned warps = Size / warpSize;

 public:
  // Every thread of the block makes its tile together, as CUDA requires.
  ROSEHIP_DEVICE explicit WideTile(Partition partition) : partition_(partition) {
    __syncthreads();
    if (thread_rank() == 0) arrivals() = 0;
    __syncthreads();
  }

  static ROSEHIP_HOST_DEVICE constexpr unsigned size() { return Size; }
  static ROSEHIP_HOST_DEVICE constexpr unsigned num_threads() { return Size; }
  static ROSEHIP_DEVICE unsigned thread_rank() { return rank_in_block() % Size; }
  ROSEHIP_DEVICE unsigned meta_group_rank() const { return partition_.rank; }
  ROSEHIP_DEVICE unsigned meta_group_size() const { return partition_.count; }

  static ROSEHIP_DEVICE void sync() {
    ROSEHIP_IN_SCOPE(ROSEHIP_BLOCK_SCOPE);
    __rosehip_warp_barrier(whole_warp);
    if (__rosehip_lane_id() == 0) {
      const unsigned round =
          __hip_atomic_fetch_add(&arrivals(), 1u, __ATOMIC_ACQ_REL, ROSEHIP_BLOCK_SCOPE) / warps;
      while (__hip_atomic_load(&arrivals(), __ATOMIC_ACQUIRE, ROSEHIP_BLOCK_SCOPE) / warps == round)
        __rosehip_sleep();
    }
    __rosehip_warp_barrier(whole_warp);
  }

  // All threads name the same rank.
  template <class Value>
  static ROSEHIP_DEVICE Value shfl(Value value, unsigned rank) {
    if (thread_rank() == rank % Size) __builtin_memcpy(slot<Value>(0), &value, sizeof value);
    sync();
    __builtin_memcpy(&value, slot<Value>(0), sizeof value);
    sync();
    return value;
  }

  template <class Value, class Combine>
  static ROSEHIP_DEVICE Value reduce(Value value, Combine& combine) {
    value = reduce_aligned<warpSize>(whole_warp, value, combine);
    if (__rosehip_lane_id() == 0)
      __builtin_memcpy(slot<Value>(thread_rank() / warpSize), &value, sizeof value);
    sync();
    __builtin_memcpy(&value, slot<Value>(__rosehip_lane_id() % warps), sizeof value);
    sync();
    return reduce_aligned<warps>(whole_warp, value, combine);
  }

  static ROSEHIP_DEVICE int any(int predicate) {
    auto either = [](int a, int b) { return a | b; };
    return reduce(int(predicate != 0), either);
  }
  static ROSEHIP_DEVICE int all(int predicate) { return !any(!predicate); }

 private:
  static constexpr unsigned largest_block = 1024;

  static ROSEHIP_DEVICE unsigned& arrivals() {
    __shared__ unsigned counters[largest_block / Size];
    return counters[rank_in_block() / Size];
  }

  // Where one warp of the caller's tile leaves a value for the others.
  template <class Value>
  static ROSEHIP_DEVICE void* slot(unsigned warp) {
    __shared__ Words<(sizeof(Value) + 3) / 4> slots[largest_block / warpSize];
    return &slots[rank_in_block() / Size * warps + warp];
  }

  Partition partition_;
};

template <unsigned Size, bool Wide = (Size > warpSize)>
struct TileOf {
  typedef WarpTile<Size> type;
};
template <unsigned Size>
struct TileOf<Size, true> {
  typedef WideTile<Size> type;
};

}  // namespace rosehip_detail

namespace cooperative_groups {

// The parent's type changes nothing, so a tile that names it is also a tile that does not.
template <unsigned Size, class Parent = void>
class thread_block_tile : public thread_block_tile<Size, void> {
 public:
  ROSEHIP_DEVICE thread_block_tile(const thread_block_tile<Size, void>& tile)
      : thread_block_tile<Size, void>(tile) {}
};

template <unsigned Size>
class thread_block_tile<Size, void> : public rosehip_detail::TileOf<Size>::type {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= 1024,
                "a tile's size is a power of two, up to 1024");
  typedef typename rosehip_detail::TileOf<Size>::type Tile;

 public:
  ROSEHIP_DEVICE explicit thread_block_tile(rosehip_detail::Partition partition) : Tile(partition) {}
};

template <unsigned Size, class Parent>
ROSEHIP_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  static_assert(!__is_same(Parent, coalesced_group),
                "a coalesced group is divided by tiled_partition(group, size)");
  static_assert(Size <= warpSize || __is_same(Parent, thread_block),
                "only a block divides into tiles wider than a warp");
  return thread_block_tile<Size>(rosehip_detail::partition_of(parent, Size));
}

ROSEHIP_DEVICE thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }

// Older GPUs need the program to lend wide tiles this memory. Ours have their own.
template <unsigned LargestBlock = 1024>
struct block_tile_memory {};
template <unsigned LargestBlock>
ROSEHIP_DEVICE thread_block this_thread_block(block_tile_memory<LargestBlock>&) {
  return {};
}

}  // namespace cooperative_groups
