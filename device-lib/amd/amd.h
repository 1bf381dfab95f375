// What the files of the library for AMD GPUs share. One build serves every card, so whatever depends on the card is
// a function named `rosehip.amd.*` that the back end answers.
#pragma once

using u32 = unsigned;
using u64 = unsigned long long;

#define EXPORTED extern "C" __device__
#define HELPER static inline __device__ __attribute__((always_inline))
#define NAMED(name) __asm("rosehip.amd." name) __device__

constexpr int DEVICE = __HIP_MEMORY_SCOPE_AGENT, SYSTEM = __HIP_MEMORY_SCOPE_SYSTEM;

// A wave is the hardware's, and a warp the program's. A wave holds one warp or two.
u32 wave_size() NAMED("wave_size");
u32 warp_size() NAMED("warp_size");
u32 wave_lane() NAMED("wave_lane");
u64 wave_ballot(bool predicate) NAMED("wave_ballot");

HELPER u32 warp_lane() { return wave_lane() & (warp_size() - 1); }
HELPER u32 warp_start() { return wave_size() == warp_size() ? 0 : wave_lane() & 32; }
HELPER u64 whole_warp() { return ~0ull >> (64 - warp_size()); }
HELPER u64 own_warp(u64 wave_mask) { return wave_mask >> warp_start() & whole_warp(); }
HELPER u64 warp_ballot(bool predicate) { return own_warp(wave_ballot(predicate)); }

// An inactive lane gives 0. The optimiser would rewrite `ds_bpermute` as if it gave anything, so `ds_permute` stands in for
// that until it has finished.
HELPER u32 read_warp_lane(u32 value, u32 lane) { return __builtin_amdgcn_ds_permute((warp_start() | lane) << 2, value); }

// Counts at 100 MHz, and at 25 MHz on gfx90a.
HELPER u64 ticks() { return __builtin_readsteadycounter(); }
u32 ticks_per_millisecond() NAMED("ticks_per_millisecond");

// The hidden arguments that follow a kernel's own, by their offsets in LLVM's AMDGPU specification.
template <class T>
HELPER T hidden_argument(u32 offset) {
  auto *start = (const __attribute__((address_space(4))) char *)__builtin_amdgcn_implicitarg_ptr();
  return *(const __attribute__((address_space(4))) T *)(start + offset);
}

extern "C" {
__device__ u32 __rosehip_block_dim_x(), __rosehip_block_dim_y(), __rosehip_block_dim_z();
__device__ u32 __rosehip_thread_idx_x(), __rosehip_thread_idx_y(), __rosehip_thread_idx_z();
__device__ u32 __rosehip_grid_dim_x(), __rosehip_grid_dim_y(), __rosehip_grid_dim_z();
__device__ void __rosehip_barrier();
__device__ u32 __rosehip_barrier_count(u32 predicate);
}

// Tells the host why the launch has failed, and ends the wave.
void fail(const char *reason) NAMED("fail");
// Ends the wave if a kernel has failed, since what it waits for may then never come.
void end_if_failed() NAMED("end_if_failed");
