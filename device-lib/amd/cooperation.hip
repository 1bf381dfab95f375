// The operations through which threads work together, for lanes that lock step has brought to one place.

#include "amd.h"

#define FOR_AXIS(axis, index)                                                               \
  EXPORTED u32 __rosehip_thread_idx_##axis() { return __builtin_amdgcn_workitem_id_##axis(); } \
  EXPORTED u32 __rosehip_block_idx_##axis() { return __builtin_amdgcn_workgroup_id_##axis(); } \
  EXPORTED u32 __rosehip_grid_dim_##axis() { return hidden_argument<u32>(4 * index); }        \
  EXPORTED u32 __rosehip_block_dim_##axis() { return hidden_argument<unsigned short>(12 + 2 * index); }
FOR_AXIS(x, 0)
FOR_AXIS(y, 1)
FOR_AXIS(z, 2)

EXPORTED u32 __rosehip_lane_id() { return warp_lane(); }
EXPORTED u64 __rosehip_clock() { return __builtin_readcyclecounter(); }
EXPORTED u64 __rosehip_wall_clock() { return ticks(); }
EXPORTED void __rosehip_sleep() { __builtin_amdgcn_s_sleep(2); }

EXPORTED void __rosehip_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Any wave may have returned, so all clear the count.
EXPORTED u32 __rosehip_barrier_count(u32 predicate) {
  static __attribute__((shared)) u32 count;
  u64 votes = wave_ballot(predicate);
  __rosehip_barrier();
  count = 0;
  __rosehip_barrier();
  if (wave_lane() == u32(__builtin_ctzll(wave_ballot(true)))) {
    __hip_atomic_fetch_add(&count, __builtin_popcountll(votes), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  }
  __rosehip_barrier();
  return count;
}

EXPORTED void __rosehip_warp_barrier(u64) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

EXPORTED u64 __rosehip_active_mask() { return warp_ballot(true); }
EXPORTED u64 __rosehip_ballot(u64 mask, u32 predicate) { return warp_ballot(predicate) & mask; }

// Each shuffle, and the lane that it reads.
#define SHUFFLE(name, is_outside, other)                                                    \
  u32 source_of_##name(u32 operand, u32 width) NAMED("source_of.__rosehip_shuffle_" #name); \
  __device__ u32 source_of_##name(u32 operand, u32 width) {                                 \
    u32 lane = warp_lane(), first = lane & ~(width - 1);                                    \
    return (is_outside ? lane : other) & (warp_size() - 1);                                 \
  }                                                                                         \
  EXPORTED u32 __rosehip_shuffle_##name(u64, u32 value, u32 operand, u32 width) {           \
    return read_warp_lane(value, source_of_##name(operand, width));                         \
  }
SHUFFLE(idx, false, first + (operand & (width - 1)))
SHUFFLE(up, int(lane - operand) < int(first), lane - operand)
SHUFFLE(down, lane - first + operand >= width, lane + operand)
SHUFFLE(xor, int(lane ^ operand) >= int(first + width), lane ^ operand)

// AMD's runtime runs a device's cooperative launches one at a time, so one word serves a module. Its low bits count the
// blocks that have arrived; the last one clears them and flips the top bit.
EXPORTED void __rosehip_grid_barrier() {
  constexpr u32 PHASE = 1u << 31, MULTIGRID_SYNC = 88;
  static __device__ u32 word;
  if (!hidden_argument<u64>(MULTIGRID_SYNC)) fail("a grid barrier needs a cooperative launch");
  u32 blocks = __rosehip_grid_dim_x() * __rosehip_grid_dim_y() * __rosehip_grid_dim_z();
  u32 before = __hip_atomic_fetch_add(&word, 1u, __ATOMIC_ACQ_REL, DEVICE);
  if ((before & ~PHASE) == blocks - 1) __hip_atomic_fetch_add(&word, PHASE - blocks, __ATOMIC_RELEASE, DEVICE);
  while (!((__hip_atomic_load(&word, __ATOMIC_ACQUIRE, DEVICE) ^ before) & PHASE)) end_if_failed();
}
