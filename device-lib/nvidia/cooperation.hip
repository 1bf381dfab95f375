// The operations through which threads work together, on NVIDIA GPUs.

#include "nvvm.h"

using Mask = unsigned long long;
constexpr unsigned LANES = 32;

EXPORTED void __rosehip_barrier() { nvvm::barrier(0); }
EXPORTED unsigned __rosehip_barrier_count(unsigned predicate) { return nvvm::barrier_count(0, predicate); }
EXPORTED void __rosehip_warp_barrier(Mask mask) { nvvm::warp_barrier(mask); }
EXPORTED Mask __rosehip_active_mask() { return nvvm::active_mask(); }
EXPORTED Mask __rosehip_ballot(Mask mask, unsigned predicate) { return nvvm::ballot(mask, predicate); }
EXPORTED void __rosehip_sleep() { nvvm::sleep(64); }

// A shuffle is told which bits of a lane's number name its segment, and the lane at which to stop.
static __device__ unsigned bounds(unsigned width, unsigned last_lane) {
  return (LANES - width) << 8 | last_lane;
}

// The hardware reads five bits of the operand, whereas in HIP a lane out of reach keeps its value.
static __device__ unsigned within_warp(unsigned distance) { return distance < LANES ? distance : 0; }

EXPORTED unsigned __rosehip_shuffle_idx(Mask mask, unsigned value, unsigned lane, unsigned width) {
  return nvvm::shuffle_idx(mask, value, lane, bounds(width, LANES - 1));
}

EXPORTED unsigned __rosehip_shuffle_up(Mask mask, unsigned value, unsigned distance, unsigned width) {
  return nvvm::shuffle_up(mask, value, within_warp(distance), bounds(width, 0));
}

EXPORTED unsigned __rosehip_shuffle_down(Mask mask, unsigned value, unsigned distance, unsigned width) {
  return nvvm::shuffle_down(mask, value, within_warp(distance), bounds(width, LANES - 1));
}

EXPORTED unsigned __rosehip_shuffle_xor(Mask mask, unsigned value, unsigned distance, unsigned width) {
  return nvvm::shuffle_xor(mask, value, within_warp(distance), bounds(width, LANES - 1));
}

// The driver gives each cooperative launch a workspace, whose second word is for the grid's barrier.
// Its low bits count the blocks that have arrived; the last one clears them and flips the top bit.
EXPORTED void __rosehip_grid_barrier() {
  constexpr unsigned PHASE = 1u << 31;
  auto *workspace = reinterpret_cast<unsigned *>(Mask(nvvm::environment_1()) << 32 | nvvm::environment_2());
  if (!workspace) __builtin_trap();
  unsigned *word = workspace + 1, blocks = nvvm::grid_dim_x() * nvvm::grid_dim_y() * nvvm::grid_dim_z();

  nvvm::fence_device();
  unsigned before = __hip_atomic_fetch_add(word, 1u, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  if ((before & ~PHASE) == blocks - 1) {
    __hip_atomic_fetch_add(word, PHASE - blocks, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }
  while (!((__hip_atomic_load(word, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) ^ before) & PHASE)) {
  }
}
