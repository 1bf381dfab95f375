// Cooperative groups: the block, the grid, and the type that stands for any group.
#pragma once

#include <rosehip/own_runtime.h>

namespace rosehip_detail {

#ifdef __CUDACC__
typedef unsigned long long GridCount;
#else
typedef unsigned GridCount;
#endif

ROSEHIP_DEVICE unsigned block_threads() { return blockDim.x * blockDim.y * blockDim.z; }
ROSEHIP_DEVICE unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
ROSEHIP_DEVICE GridCount grid_blocks() { return GridCount(gridDim.x) * gridDim.y * gridDim.z; }
ROSEHIP_DEVICE GridCount block_rank() {
  return (GridCount(blockIdx.z) * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}
ROSEHIP_DEVICE GridCount grid_threads() { return grid_blocks() * block_threads(); }
ROSEHIP_DEVICE GridCount rank_in_grid() { return block_rank() * block_threads() + rank_in_block(); }

ROSEHIP_DEVICE void synchronise_grid() {
  __syncthreads();
  if (rank_in_block() == 0) {
    __threadfence();
    __rosehip_grid_barrier();
    __threadfence();
  }
  __syncthreads();
}

// The lanes of the caller's tile, when a warp is cut into tiles of `size`.
ROSEHIP_DEVICE Mask tile_lanes(unsigned size) {
  return ~0ull >> (64 - size) << (__rosehip_lane_id() & ~(size - 1));
}

}  // namespace rosehip_detail

namespace cooperative_groups {

// The derived groups repeat its functions without the choice, so that none is made unless a program asks for this type.
class thread_group {
 public:
  enum class Kind { lanes, block, grid };

  ROSEHIP_DEVICE explicit thread_group(Kind kind, rosehip_detail::Mask lanes = 0)
      : kind_(kind), lanes_(lanes) {}

  ROSEHIP_DEVICE rosehip_detail::GridCount size() const {
    using namespace rosehip_detail;
    return kind_ == Kind::lanes   ? count_lanes(lanes_)
           : kind_ == Kind::block ? block_threads()
                                  : grid_threads();
  }
  ROSEHIP_DEVICE rosehip_detail::GridCount num_threads() const { return size(); }

  ROSEHIP_DEVICE rosehip_detail::GridCount thread_rank() const {
    using namespace rosehip_detail;
    return kind_ == Kind::lanes   ? count_lanes(lanes_ & lanes_below())
           : kind_ == Kind::block ? rank_in_block()
                                  : rank_in_grid();
  }

  ROSEHIP_DEVICE void sync() const {
    switch (kind_) {
      case Kind::lanes: return __rosehip_warp_barrier(lanes_);
      case Kind::block: return __syncthreads();
      case Kind::grid: return rosehip_detail::synchronise_grid();
    }
  }

  static ROSEHIP_DEVICE bool is_valid() { return true; }

  // The group's lanes, if it lies within one warp; otherwise none.
  ROSEHIP_DEVICE rosehip_detail::Mask lanes() const { return lanes_; }

 private:
  Kind kind_;
  rosehip_detail::Mask lanes_;
};

class thread_block : public thread_group {
 public:
  ROSEHIP_DEVICE thread_block() : thread_group(Kind::block) {}

  static ROSEHIP_DEVICE void sync() { __syncthreads(); }
  static ROSEHIP_DEVICE unsigned size() { return rosehip_detail::block_threads(); }
  static ROSEHIP_DEVICE unsigned num_threads() { return size(); }
  static ROSEHIP_DEVICE unsigned thread_rank() { return rosehip_detail::rank_in_block(); }
  static ROSEHIP_DEVICE dim3 group_index() { return blockIdx; }
  static ROSEHIP_DEVICE dim3 thread_index() { return threadIdx; }
  static ROSEHIP_DEVICE dim3 group_dim() { return blockDim; }
  static ROSEHIP_DEVICE dim3 dim_threads() { return blockDim; }
};

class grid_group : public thread_group {
 public:
  ROSEHIP_DEVICE grid_group() : thread_group(Kind::grid) {}

  static ROSEHIP_DEVICE void sync() { rosehip_detail::synchronise_grid(); }
  static ROSEHIP_DEVICE rosehip_detail::GridCount size() { return rosehip_detail::grid_threads(); }
  static ROSEHIP_DEVICE rosehip_detail::GridCount num_threads() { return size(); }
  static ROSEHIP_DEVICE rosehip_detail::GridCount thread_rank() { return rosehip_detail::rank_in_grid(); }
  static ROSEHIP_DEVICE rosehip_detail::GridCount num_blocks() { return rosehip_detail::grid_blocks(); }
  static ROSEHIP_DEVICE rosehip_detail::GridCount block_rank() { return rosehip_detail::block_rank(); }
  static ROSEHIP_DEVICE dim3 block_index() { return blockIdx; }
  static ROSEHIP_DEVICE dim3 group_dim() { return gridDim; }
  static ROSEHIP_DEVICE dim3 dim_blocks() { return gridDim; }
  static ROSEHIP_DEVICE dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  static ROSEHIP_DEVICE dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
};

// The runtime accepts a multi-device launch on one device only, so this is always a single grid.
class multi_grid_group : public grid_group {
 public:
  static ROSEHIP_DEVICE unsigned num_grids() { return 1; }
  static ROSEHIP_DEVICE unsigned grid_rank() { return 0; }
};

ROSEHIP_DEVICE thread_block this_thread_block() { return {}; }
ROSEHIP_DEVICE grid_group this_grid() { return {}; }
ROSEHIP_DEVICE multi_grid_group this_multi_grid() { return {}; }

template <class Group>
ROSEHIP_DEVICE void sync(const Group& group) {
  group.sync();
}
template <class Group>
ROSEHIP_DEVICE void synchronize(const Group& group) {
  group.sync();
}
template <class Group>
ROSEHIP_DEVICE bool is_valid(const Group& group) {
  return group.is_valid();
}
template <class Group>
ROSEHIP_DEVICE auto group_size(const Group& group) -> decltype(group.size()) {
  return group.size();
}
template <class Group>
ROSEHIP_DEVICE auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

}  // namespace cooperative_groups
