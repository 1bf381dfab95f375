// LLVM's intrinsics for NVIDIA GPUs, which CUDA code reaches through clang's builtins.

#include "common.h"

#define PURE __device__ __attribute__((const))
extern "C" {
PURE bool __rosehip_is_shared(const void*), __rosehip_is_local(const void*);
// Lowering replaces this with a test of each constant variable's range.
PURE bool is_constant(const void*) __asm("rosehip.is_constant");
__device__ u32 __rosehip_barrier_count(u32 predicate);
}

INTRINSIC("nvvm.isspacep.shared", bool, (const void* pointer)) { return __rosehip_is_shared(pointer); }
INTRINSIC("nvvm.isspacep.local", bool, (const void* pointer)) { return __rosehip_is_local(pointer); }
INTRINSIC("nvvm.isspacep.const", bool, (const void* pointer)) { return is_constant(pointer); }
INTRINSIC("nvvm.isspacep.global", bool, (const void* pointer)) {
  return !__rosehip_is_shared(pointer) && !__rosehip_is_local(pointer) && !is_constant(pointer);
}

// Whichever barrier the block's threads name, all of them take part.
INTRINSIC("nvvm.barrier.cta.sync.aligned.all", void, (u32)) { __rosehip_barrier(); }
INTRINSIC("nvvm.barrier.cta.sync.all", void, (u32)) { __rosehip_barrier(); }
INTRINSIC("nvvm.barrier.cta.red.popc.aligned.all", u32, (u32, bool holds)) { return __rosehip_barrier_count(holds); }
INTRINSIC("nvvm.barrier.cta.red.or.aligned.all", bool, (u32, bool holds)) { return __rosehip_barrier_count(holds); }
INTRINSIC("nvvm.barrier.cta.red.and.aligned.all", bool, (u32, bool holds)) { return !__rosehip_barrier_count(!holds); }
INTRINSIC("nvvm.bar.warp.sync", void, (u32 mask)) { __rosehip_warp_barrier(mask); }
INTRINSIC("nvvm.activemask", u32, ()) { return __rosehip_active_mask(); }
INTRINSIC("nvvm.vote.ballot.sync", u32, (u32 mask, bool holds)) { return __rosehip_ballot(mask, holds); }
INTRINSIC("nvvm.vote.any.sync", bool, (u32 mask, bool holds)) { return __rosehip_ballot(mask, holds); }
INTRINSIC("nvvm.vote.all.sync", bool, (u32 mask, bool holds)) { return !__rosehip_ballot(mask, !holds); }
INTRINSIC("nvvm.membar.cta", void, ()) { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup"); }
INTRINSIC("nvvm.membar.gl", void, ()) { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
INTRINSIC("nvvm.membar.sys", void, ()) { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }
INTRINSIC("nvvm.nanosleep", void, (u32)) { __rosehip_sleep(); }

#define REGISTER(name, value) INTRINSIC("nvvm.read.ptx.sreg." name, u32, ()) { return value; }
#define AXIS(name, operation, axis)                       \
  extern "C" PURE u32 __rosehip_##operation##_##axis(); \
  REGISTER(name "." #axis, __rosehip_##operation##_##axis())
#define COORDINATE(name, operation) AXIS(name, operation, x) AXIS(name, operation, y) AXIS(name, operation, z)
COORDINATE("tid", thread_idx)
COORDINATE("ctaid", block_idx)
COORDINATE("ntid", block_dim)
COORDINATE("nctaid", grid_dim)
REGISTER("laneid", __rosehip_lane_id())
REGISTER("warpsize", 32)
REGISTER("lanemask.eq", 1u << __rosehip_lane_id())
REGISTER("lanemask.lt", ~(~0u << __rosehip_lane_id()))
REGISTER("lanemask.le", ~(~1u << __rosehip_lane_id()))
REGISTER("lanemask.ge", ~0u << __rosehip_lane_id())
REGISTER("lanemask.gt", ~1u << __rosehip_lane_id())
REGISTER("clock", __rosehip_clock())
INTRINSIC("nvvm.read.ptx.sreg.clock64", u64, ()) { return __rosehip_clock(); }
