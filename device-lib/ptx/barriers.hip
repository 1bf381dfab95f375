// Numbered barriers, mbarrier objects, and the asynchronous copies, which are over as soon as they start.

#include "ptx.h"

constexpr int BLOCK = __HIP_MEMORY_SCOPE_WORKGROUP;

extern "C" __device__ u32 __rosehip_barrier_count(u32), __rosehip_block_dim_x(), __rosehip_block_dim_y(),
    __rosehip_block_dim_z(), __rosehip_thread_idx_x(), __rosehip_thread_idx_y(), __rosehip_thread_idx_z();

// A barrier for the whole block.
FUNCTION("bar.block", void, (), __rosehip_barrier())
FUNCTION("bar.block.red", u32, (bool vote),
         HAS(POPC) ? __rosehip_barrier_count(vote) : HAS(OR) == (__rosehip_barrier_count(vote == HAS(OR)) != 0))

namespace {

constexpr u32 BARRIERS = 16;

struct Counted {
  u16 threads, votes;
  // How often it has opened, and the votes that it then had.
  u16 openings, result;
};

}  // namespace

PROCEDURE("bar.clear", void, (u64 *barriers)) {
  if (!(__rosehip_thread_idx_x() | __rosehip_thread_idx_y() | __rosehip_thread_idx_z())) {
    for (u32 number = 0; number < BARRIERS; number++) barriers[number] = 0;
  }
  __rosehip_barrier();
}

// A warp arrives as a whole, and counts as 32 threads however many it has. No count stands for the whole block.
PROCEDURE("bar.counted", u32, (u64 *barriers, u32 number, u32 threads, bool vote)) {
  u64 *barrier = barriers + number % BARRIERS;
  if (!threads) threads = __rosehip_block_dim_x() * __rosehip_block_dim_y() * __rosehip_block_dim_z();
  __rosehip_warp_barrier(WHOLE_WARP);
  u32 votes = __builtin_popcountl(__rosehip_ballot(WHOLE_WARP, vote != HAS(AND)));
  u32 leader = __builtin_ctzl(__rosehip_ballot(WHOLE_WARP, true)), result = 0;
  if (__rosehip_lane_id() == leader) {
    u64 old = __hip_atomic_load(barrier, __ATOMIC_RELAXED, BLOCK);
    Counted next;
    do {
      next = as<Counted>(old);
      next.threads += LANES, next.votes += votes;
      if (next.threads >= threads) next = {0, 0, u16(next.openings + 1), next.votes};
    } while (!__hip_atomic_compare_exchange_strong(barrier, &old, as<u64>(next), __ATOMIC_ACQ_REL, __ATOMIC_RELAXED, BLOCK));
    while (!HAS(ARRIVE) && next.openings == as<Counted>(old).openings) {
      __rosehip_sleep();
      next = as<Counted>(__hip_atomic_load(barrier, __ATOMIC_ACQUIRE, BLOCK));
    }
    result = next.result;
  }
  if (HAS(ARRIVE)) return 0;
  __rosehip_warp_barrier(WHOLE_WARP);
  result = __rosehip_shuffle_idx(WHOLE_WARP, result, leader, LANES);
  return HAS(AND) ? result == 0 : HAS(OR) ? result != 0 : result;
}

// An mbarrier holds, from its lowest bit: the arrivals that each phase expects; the bytes that are still to come, which
// can be negative and so count from a bias; the arrivals that are still to come; and the phase.
constexpr u64 EXPECTED = 1, BYTES = 1ul << 20, PENDING = 1ul << 42, PHASE = 1ul << 63, NO_BYTES = BYTES << 21;

// Returns the state before the change. Whoever completes a phase starts the next.
HELPER u64 change(u64 *barrier, u64 amount) {
  u64 old = __hip_atomic_fetch_add(barrier, amount, __ATOMIC_ACQ_REL, BLOCK), state = old + amount;
  if ((state & (PHASE - BYTES)) == NO_BYTES) {
    __hip_atomic_fetch_add(barrier, PHASE + state % BYTES * PENDING, __ATOMIC_RELEASE, BLOCK);
  }
  return old;
}

HELPER u64 arrive(Modifiers modifiers, u64 *barrier, u32 arrivals, u32 bytes) {
  return change(barrier, bytes * BYTES - arrivals * (PENDING + HAS(ARRIVE_DROP) * EXPECTED));
}

HELPER bool has_left(u64 *barrier, bool phase) {
  return __hip_atomic_load(barrier, __ATOMIC_ACQUIRE, BLOCK) / PHASE != phase;
}

FUNCTION("mbarrier.init", void, (u64 *barrier, u32 count),
         __hip_atomic_store(barrier, count * (EXPECTED + PENDING) + NO_BYTES, __ATOMIC_RELAXED, BLOCK))
FUNCTION("mbarrier.arrive.once", u64, (u64 *barrier), arrive(modifiers, barrier, 1, 0))
FUNCTION("mbarrier.arrive", u64, (u64 *barrier, u32 count),
         HAS(EXPECT_TX) ? arrive(modifiers, barrier, 1, count) : arrive(modifiers, barrier, count, 0))
FUNCTION("mbarrier.transfer", u64, (u64 *barrier, u32 bytes), change(barrier, HAS(EXPECT_TX) ? bytes * BYTES : -(bytes * BYTES)))
FUNCTION("mbarrier.test", bool, (u64 *barrier, u64 state), has_left(barrier, state / PHASE))
FUNCTION("mbarrier.test.parity", bool, (u64 *barrier, u32 parity), has_left(barrier, parity & 1))
FUNCTION("mbarrier.pending", u32, (u64 state), state % PHASE / PENDING)

// Without `.noinc` it adds an arrival and makes it, which only publishes the copies.
PROCEDURE("cp.async.arrive", void, (u64 *barrier)) {
  if (HAS(NOINC)) arrive(modifiers, barrier, 1, 0);
  else __hip_atomic_fetch_add(barrier, 0, __ATOMIC_RELEASE, BLOCK);
}

namespace {

template <u32 Count>
using Words = u32 __attribute__((ext_vector_type(Count), may_alias));

// Reads only the first `wanted` bytes, and fills up with zeros.
template <u32 Count>
HELPER void copy_words(u8 *to, const u8 *from, u32 wanted) {
  Words<Count> words = 0;
  if (wanted >= 4 * Count) words = *reinterpret_cast<const Words<Count> *>(from);
  *reinterpret_cast<Words<Count> *>(to) = words;
  if (wanted < 4 * Count) {
#pragma nounroll
    for (u32 byte = 0; byte < wanted; byte++) to[byte] = from[byte];
  }
}

HELPER void copy(u8 *to, const u8 *from, u32 bytes, u32 wanted) {
  if (bytes == 4) copy_words<1>(to, from, wanted);
  else if (bytes == 8) copy_words<2>(to, from, wanted);
  else copy_words<4>(to, from, wanted);
}

}  // namespace

FUNCTION("cp.async", void, (u8 *to, const u8 *from, u32 bytes), copy(to, from, bytes, bytes))
FUNCTION("cp.async.part", void, (u8 *to, const u8 *from, u32 bytes, u32 wanted), copy(to, from, bytes, wanted))
FUNCTION("cp.async.unless", void, (u8 *to, const u8 *from, u32 bytes, bool ignored), copy(to, from, bytes, ignored ? 0 : bytes))
PROCEDURE("cp.bulk", void, (u8 *to, const u8 *from, u32 bytes)) { __builtin_memcpy(to, from, bytes); }
PROCEDURE("cp.bulk.complete", void, (u8 *to, const u8 *from, u32 bytes, u64 *barrier)) {
  __builtin_memcpy(to, from, bytes);
  change(barrier, -(bytes * BYTES));
}
