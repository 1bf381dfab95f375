// Lets the lanes of a wave take turns, in kernels that lock step alone would not serve. Each lane runs from one stop
// to the next. Between turns the whole wave is here, and decides who goes on. `amd/meetings/turns.rs` builds the loop.

#include "amd.h"

namespace {

// What a lane has stopped for. Those from WARP_CALL on are the kinds of warp function.
enum State : u32 { READY, POLLING, IN_STEP, RESTING, BARRIER, RETURNED, WARP_CALL, BALLOT = WARP_CALL };

constexpr u32 NO_TURN = ~1u, ALL_RETURNED = ~0u;

}  // namespace

// It starts as zeros.
struct Lane {
  // Places are numbered in the program's order.
  u32 place;
  State state;
  u64 mask;
  u32 value, source;
  u64 result;
  // When the lanes of its warp that can run were last in one place.
  u32 together_at;
  // Others have gone past it while it polled, and it has not stopped to meet them since.
  bool was_passed;
  bool is_impatient;
};
static_assert(sizeof(Lane) <= 64);

namespace {

HELPER u32 read_lane(u32 value, u64 lanes) { return __builtin_amdgcn_readlane(value, __builtin_ctzll(lanes)); }

// Finishes each warp function at which all the lanes of its mask have arrived, wherever in the program.
HELPER void finish_warp_calls(Lane &lane) {
  u64 waiting = wave_ballot(lane.state >= WARP_CALL);
  if (!waiting) return;
  u64 alive = warp_ballot(lane.state != RETURNED), partners = 0;
  do {
    u64 mask = u64(read_lane(lane.mask >> 32, waiting)) << 32 | read_lane(lane.mask, waiting);
    bool is_same = (lane.state == read_lane(lane.state, waiting)) & (lane.mask == mask);
    u64 same = wave_ballot(is_same);
    partners = is_same ? own_warp(same) : partners;
    waiting &= ~same;
  } while (waiting);
  u64 votes = warp_ballot(lane.value) & partners & lane.mask;
  u32 moved = read_warp_lane(lane.value, lane.source);
  if (partners && !(lane.mask & alive & ~partners)) {
    lane.result = lane.state == BALLOT ? votes : partners >> lane.source & 1 ? moved : 0;
    lane.state = READY;
  }
}

// Whether this lane is among the candidates of its warp that are earliest in the program.
HELPER bool is_earliest(u32 place, bool is_candidate) {
  u32 earliest = 0;
  for (u32 start = 0; start < wave_size(); start += warp_size()) {
    bool is_own = warp_start() == start;
    u32 found = ~0u;
    while (u64 earlier = wave_ballot(is_own & is_candidate & (place < found))) found = read_lane(place, earlier);
    earliest = is_own ? found : earliest;
  }
  return is_candidate & (place == earliest);
}

// Lanes that poll keep their place in lock step for `patience`. After that the others pass them, but wait ten times as
// long before a warp function that has no mask.
HELPER bool chooses_among_pollers(Lane &lane, u32 patience) {
  u32 now = ticks() >> 8, waited = now - lane.together_at;
  bool is_held = (warp_ballot(lane.was_passed) != 0) & (lane.state == IN_STEP) & (waited < 10 * patience);
  bool is_candidate = (lane.state < RESTING) & !is_held;
  if (!warp_ballot(is_candidate) & (lane.state == RESTING)) lane.state = READY, is_candidate = true;
  bool runs = is_earliest(lane.place, is_candidate), polls = runs & (lane.state == POLLING);
  bool are_apart = warp_ballot((lane.state <= RESTING) & !runs);
  if (wave_ballot(polls)) end_if_failed();
  lane.is_impatient |= (warp_ballot(polls) != 0) & are_apart & (waited > patience);
  if (!are_apart) lane.together_at = now, lane.was_passed = false;
  if (are_apart & polls & lane.is_impatient) lane.state = RESTING, lane.was_passed = true, runs = false;
  return runs;
}

}  // namespace

void stop(Lane *lane, u32 place, u32 state, u64 mask, u32 value, u32 source) NAMED("stop");
__device__ void stop(Lane *lane, u32 place, u32 state, u64 mask, u32 value, u32 source) {
  lane->place = place, lane->state = State(state);
  lane->mask = mask & whole_warp(), lane->value = value, lane->source = source;
  lane->was_passed &= state == READY || state == POLLING;
}

u64 result(Lane *lane) NAMED("result");
__device__ u64 result(Lane *lane) { return lane->result; }

// Returns the place from which this lane goes on. `patience` is in milliseconds, and zero if the kernel never polls.
u32 next_turn(Lane *lane, u32 patience, bool counts_at_barriers, const char *deadlock) NAMED("next_turn");
__device__ u32 next_turn(Lane *lane, u32 patience, bool counts_at_barriers, const char *deadlock) {
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "wavefront");
  finish_warp_calls(*lane);
  if (!wave_ballot(lane->state <= RESTING)) {
    if (wave_ballot(lane->state >= WARP_CALL)) fail(deadlock);
    if (!wave_ballot(lane->state == BARRIER)) return ALL_RETURNED;
    if (counts_at_barriers) {
      lane->result = __rosehip_barrier_count(lane->value);
    } else {
      __rosehip_barrier();
    }
    if (lane->state == BARRIER) lane->state = READY;
  }
  bool runs = patience ? chooses_among_pollers(*lane, patience * (ticks_per_millisecond() >> 8))
                       : is_earliest(lane->place, lane->state == READY);
  return runs ? lane->place : NO_TURN;
}

// A function that is recursive or called through a pointer cannot take turns. These two fail where it would need to.

HELPER u64 launched_lanes() {
  u32 x = __rosehip_block_dim_x(), y = __rosehip_block_dim_y();
  u32 thread = __rosehip_thread_idx_x() + x * (__rosehip_thread_idx_y() + y * __rosehip_thread_idx_z());
  u32 remaining = x * y * __rosehip_block_dim_z() - (thread - wave_lane());
  return ~0ull >> (64 - (remaining < wave_size() ? remaining : wave_size()));
}

void require_lanes(u64 mask, bool of_whole_wave, const char *reason) NAMED("require_lanes");
__device__ void require_lanes(u64 mask, bool of_whole_wave, const char *reason) {
  u64 absent = launched_lanes() & ~wave_ballot(true);
  if (wave_ballot(of_whole_wave ? absent : own_warp(absent) & mask)) fail(reason);
}

void limit_polling(u64 since, const char *reason) NAMED("limit_polling");
__device__ void limit_polling(u64 since, const char *reason) {
  end_if_failed();
  if (wave_ballot(ticks() - since > 10000ull * ticks_per_millisecond())) require_lanes(0, true, reason);
}
