// AMD's intrinsics for coordinates, waiting and time.

#include "common.h"

#define FOR_AXIS(axis)                                                                          \
  extern "C" __device__ u32 __rosehip_thread_idx_##axis(), __rosehip_block_idx_##axis();        \
  INTRINSIC("amdgcn.workitem.id." #axis, u32, ()) { return __rosehip_thread_idx_##axis(); }     \
  INTRINSIC("amdgcn.workgroup.id." #axis, u32, ()) { return __rosehip_block_idx_##axis(); }
FOR_AXIS(x)
FOR_AXIS(y)
FOR_AXIS(z)

INTRINSIC("amdgcn.s.barrier", void, ()) { __rosehip_barrier(); }
// A split barrier does all of its work in the wait.
INTRINSIC("amdgcn.s.barrier.signal", void, (u32)) {}
INTRINSIC("amdgcn.s.barrier.wait", void, (u16)) { __rosehip_barrier(); }
INTRINSIC("amdgcn.wave.barrier", void, ()) { __rosehip_warp_barrier(__rosehip_active_mask()); }
INTRINSIC("amdgcn.s.waitcnt", void, (u32)) { WAIT_FOR_MEMORY("agent"); }
INTRINSIC("amdgcn.s.sleep", void, (u32)) { __rosehip_sleep(); }
INTRINSIC("amdgcn.s.sleep.var", void, (u32)) { __rosehip_sleep(); }

#define CACHE_CONTROL(name) \
  INTRINSIC("amdgcn." name, void, ()) { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }
CACHE_CONTROL("s.dcache.inv")
CACHE_CONTROL("s.dcache.inv.vol")
CACHE_CONTROL("s.dcache.wb")
CACHE_CONTROL("buffer.wbinvl1")
CACHE_CONTROL("buffer.wbinvl1.vol")

INTRINSIC("amdgcn.s.memtime", u64, ()) { return __rosehip_clock(); }
INTRINSIC("amdgcn.s.memrealtime", u64, ()) { return __rosehip_wall_clock(); }
INTRINSIC("readcyclecounter", u64, ()) { return __rosehip_clock(); }
INTRINSIC("readsteadycounter", u64, ()) { return __rosehip_wall_clock(); }

// Hints to AMD's scheduler, which change no result.
INTRINSIC("amdgcn.s.setprio", void, (u16)) {}
INTRINSIC("amdgcn.s.nop", void, (u16)) {}
INTRINSIC("amdgcn.sched.barrier", void, (u32)) {}
INTRINSIC("amdgcn.sched.group.barrier", void, (u32, u32, u32)) {}
INTRINSIC("amdgcn.iglp.opt", void, (u32)) {}
