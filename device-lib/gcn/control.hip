// The operations of GCN assembly that move data between lanes or through memory, or that wait.

#include "../common/lanes.h"

OPERATION("active_mask", u64, (), __rosehip_active_mask())
OPERATION("ballot", u64, (bool predicate), ballot(predicate))
OPERATION("own_bit", bool, (u64 mask), has_lane(mask, lane_id()))
OPERATION("readlane_b32", u32, (u32 value, u32 lane), read_lane(value, lane))
OPERATION("readfirstlane_b32", u32, (u32 value), read_first_lane(value))
OPERATION("writelane_b32", u32, (u32 value, u32 lane, u32 old), write_lane(value, lane, old))
OPERATION("mbcnt_u32_b32", u32, (u32 mask, u32 sum, u32 first), sum + count_earlier_lanes(mask, first))
OPERATION("permute_row", u32, (u32 value, u32 low, u32 high, u32 old, u32 partner),
          permute_row(value, low, high, partner, old))
OPERATION("bpermute_b32", u32, (u32 address, u32 value, u32 offset), read_active_lane(value, (address + offset) / 4))
OPERATION("permute_b32", u32, (u32 address, u32 value, u32 offset), send_to_lane(value, (address + offset) / 4))
OPERATION("swizzle_b32", u32, (u32 value, u32 pattern), swizzle(value, pattern))
OPERATION("dpp8_read", u32, (u32 value, u32 selectors), permute_eights(value, selectors))
OPERATION("dpp_read", u32, (u32 value, u32 control), dpp_read(value, control))
OPERATION("dpp_writes", bool, (u32 control, u32 rows, u32 banks, bool bound_control),
          dpp_writes(control, rows, banks, bound_control))

// Assembly reaches memory to get past the caches and the optimiser, so each access is volatile.
using b128 = u32 __attribute__((ext_vector_type(4)));
#define ACCESS(name, Stored, Register)                                                                  \
  OPERATION("load_" name, Register, (volatile Stored* address), *address)                               \
  INTRINSIC("gcn.store_" name, void, (volatile Stored* address, Register value)) { *address = value; }
ACCESS("u8", u8, u32)
ACCESS("i8", i8, i32)
ACCESS("u16", u16, u32)
ACCESS("i16", i16, i32)
ACCESS("b32", u32, u32)
ACCESS("b64", u64, u64)
ACCESS("b128", b128, b128)

OPERATION("barrier", void, (), __rosehip_barrier())
OPERATION("sleep", void, (), __rosehip_sleep())
OPERATION("trap", void, (), __builtin_trap())
OPERATION("memtime", u64, (), __rosehip_clock())
OPERATION("memrealtime", u64, (), __rosehip_wall_clock())
OPERATION("wait_for_shared", void, (), WAIT_FOR_MEMORY("workgroup"))
OPERATION("wait_for_global", void, (), WAIT_FOR_MEMORY("agent"))
OPERATION("system_fence", void, (), __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""))
OPERATION("compiler_fence", void, (), __atomic_signal_fence(__ATOMIC_SEQ_CST))
