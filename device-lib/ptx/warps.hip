// Special registers, and what the lanes of a warp do together.

#include "ptx.h"

#define COORDINATE(name, operation)                                                                       \
  extern "C" __device__ u32 __rosehip_##operation##_x(), __rosehip_##operation##_y(), __rosehip_##operation##_z(); \
  FUNCTION(name, u32, (), HAS(X) ? __rosehip_##operation##_x() : HAS(Y) ? __rosehip_##operation##_y() : __rosehip_##operation##_z())
COORDINATE("tid", thread_idx)
COORDINATE("ntid", block_dim)
COORDINATE("ctaid", block_idx)
COORDINATE("nctaid", grid_dim)

extern "C" __device__ u32 __rosehip_dynamic_shared_bytes();

HELPER u32 lane() { return __rosehip_lane_id(); }

PROCEDURE("nothing", void, ()) {}
FUNCTION("zero", u32, (), 0)
FUNCTION("one", u32, (), 1)
FUNCTION("trap", void, (), __builtin_trap())
FUNCTION("laneid", u32, (), lane())
FUNCTION("lanemask.eq", u32, (), 1u << lane())
FUNCTION("lanemask.lt", u32, (), ~(~0u << lane()))
FUNCTION("lanemask.le", u32, (), ~(~1u << lane()))
FUNCTION("lanemask.gt", u32, (), ~1u << lane())
FUNCTION("lanemask.ge", u32, (), ~0u << lane())
FUNCTION("warpid", u32, (),
         (__rosehip_thread_idx_x() +
          __rosehip_block_dim_x() * (__rosehip_thread_idx_y() + __rosehip_block_dim_y() * __rosehip_thread_idx_z())) / LANES)
FUNCTION("nwarpid", u32, (), 64)
FUNCTION("clock", u64, (), __rosehip_clock())
FUNCTION("clock.high", u32, (), __rosehip_clock() >> 32)
FUNCTION("globaltimer", u64, (), __rosehip_wall_clock())
FUNCTION("globaltimer.high", u32, (), __rosehip_wall_clock() >> 32)
FUNCTION("dynamic_smem_size", u32, (), __rosehip_dynamic_shared_bytes())
FUNCTION("nanosleep", void, (), __rosehip_sleep())

FUNCTION("activemask", u32, (), __rosehip_active_mask())
FUNCTION("bar.warp", void, (u32 mask), __rosehip_warp_barrier(mask))

HELPER u32 votes(u32 mask, bool vote) { return __rosehip_ballot(mask, vote); }
HELPER u32 read(u32 mask, u32 value, u32 from) { return __rosehip_shuffle_idx(mask, value, from, LANES); }
HELPER u64 read(u32 mask, u64 value, u32 from) {
  return read(mask, u32(value), from) | u64(read(mask, u32(value >> 32), from)) << 32;
}

struct Source {
  i32 lane;
  bool in_range;
};

// `bounds` has the lane at which to stop, and above it the bits of a lane's number that name its segment.
HELPER Source source(Modifiers modifiers, u32 operand, u32 bounds) {
  i32 own = lane(), step = operand & 31, segment = bounds >> 8 & 31, stop = (own & segment) | (bounds & 31 & ~segment);
  i32 from = HAS(UP) ? own - step : HAS(DOWN) ? own + step : HAS(BFLY) ? own ^ step : (own & segment) | (step & ~segment);
  bool in_range = HAS(UP) ? from >= stop : from <= stop;
  return {in_range ? from : own, in_range};
}
FUNCTION("shfl", u32, (u32 value, u32 operand, u32 bounds, u32 mask), read(mask, value, source(modifiers, operand, bounds).lane))
FUNCTION("shfl.in_range", bool, (u32, u32 operand, u32 bounds), source(modifiers, operand, bounds).in_range)

FUNCTION("ballot", u32, (bool vote, u32 mask), votes(mask, vote))
PROCEDURE("vote", bool, (bool vote, u32 mask)) {
  if (HAS(ANY)) return votes(mask, vote);
  bool all = !votes(mask, !vote);
  return HAS(ALL) ? all : all | !votes(mask, vote);
}

template <class T>
HELPER u32 peers(T value, u32 mask) {
  u32 found = 0;
  for (u32 left = votes(mask, true); left;) {
    bool same = read(mask, value, __builtin_ctz(left)) == value;
    u32 group = votes(mask, same);
    found = same ? group : found;
    left &= ~group;
  }
  return found;
}

template <class T>
HELPER u32 all_match(T value, u32 mask) {
  u32 members = votes(mask, true);
  return votes(mask, read(mask, value, __builtin_ctz(members)) != value) ? 0 : members;
}

#define MATCH(T)                                                           \
  FUNCTION("match.any." #T, u32, (T value, u32 mask), peers(value, mask))  \
  FUNCTION("match.all." #T, u32, (T value, u32 mask), all_match(value, mask))
MATCH(b32) MATCH(b64)

template <class T>
HELPER T combined(Modifiers modifiers, T a, T b) {
  if (HAS(ADD)) return u32(a) + u32(b);
  if (HAS(MIN) || HAS(MAX)) return HAS(MIN) ? smaller(a, b) : larger(a, b);
  return HAS(AND) ? a & b : HAS(OR) ? a | b : a ^ b;
}

template <class T>
HELPER T reduced(Modifiers modifiers, T value, u32 mask) {
  u32 left = votes(mask, true);
  if (left == WHOLE_WARP) {
#pragma unroll
    for (u32 step = 1; step < LANES; step *= 2) value = combined<T>(modifiers, value, read(mask, u32(value), lane() ^ step));
    return value;
  }
  T total = read(mask, u32(value), __builtin_ctz(left));
  while (left &= left - 1) total = combined<T>(modifiers, total, read(mask, u32(value), __builtin_ctz(left)));
  return total;
}
FUNCTION("redux.s32", i32, (i32 value, u32 mask), reduced(modifiers, value, mask))
FUNCTION("redux.u32", u32, (u32 value, u32 mask), reduced(modifiers, value, mask))

FUNCTION("elect", u32, (u32 mask), __builtin_ctz(votes(mask, true)))
FUNCTION("elect.chosen", bool, (u32 mask), u32(__builtin_ctz(votes(mask, true))) == lane())

// An 8 by 8 matrix of halves has a row in each four lanes.
PROCEDURE("movmatrix", u32, (u32 word)) {
  u32 row = lane() / 4, from = lane() % 4 * 8 + row / 2;
  __rosehip_warp_barrier(WHOLE_WARP);
  u32 lanes = __rosehip_active_mask(), even = read(lanes, word, from), odd = read(lanes, word, from + 4);
  return row % 2 ? pair(even >> 16, odd >> 16) : pair(even, odd);
}
