// Moving data between the lanes of a warp, as AMD's instructions do. With constant controls, each is one
// shuffle from a lane that depends on the lane number alone.
#pragma once

#include "common.h"

HELPER u32 lane_id() { return __rosehip_lane_id(); }
HELPER bool has_lane(u64 mask, u32 lane) { return mask >> lane & 1; }

HELPER u32 read_lane(u32 value, u32 lane) {
  return __rosehip_shuffle_idx(__rosehip_active_mask(), value, lane & (warp_size() - 1), warp_size());
}

HELPER u32 read_first_lane(u32 value) { return read_lane(value, __builtin_ctzl(__rosehip_active_mask())); }

HELPER u32 write_lane(u32 value, u32 lane, u32 old) { return lane_id() == (lane & (warp_size() - 1)) ? value : old; }

// What an inactive lane holds is `otherwise`.
HELPER u32 read_active_lane(u32 value, u32 lane, u32 otherwise = 0) {
  u32 moved = read_lane(value, lane);
  return has_lane(__rosehip_active_mask(), lane & (warp_size() - 1)) ? moved : otherwise;
}

// Each lane sends its value to `target`. Of several senders, the highest wins.
HELPER u32 send_to_lane(u32 value, u32 target) {
  u64 senders = __rosehip_active_mask();
#pragma unroll
  for (u32 bit = 1; bit < 64; bit *= 2) {
    if (bit == warp_size()) break;
    u64 with_bit = ballot(target & bit);
    senders &= lane_id() & bit ? with_bit : ~with_bit;
  }
  u32 received = read_lane(value, 63 - __builtin_clzl(senders | 1));
  return senders ? received : 0;
}

// Counts the bits of `mask` that stand for earlier lanes, where its bit 0 is lane `first`. A full mask is the
// usual way to ask for the lane number, which must stay recognisable.
HELPER u32 count_earlier_lanes(u32 mask, u32 first) {
  if (first >= warp_size()) return 0;
  u32 earlier = warp_size() == 32 ? lane_id() : clamp(lane_id(), first, first + 32) - first;
  return mask == ~0u ? earlier : __builtin_popcount(mask & u32((1ul << earlier) - 1));
}

HELPER u32 swizzle(u32 value, u32 pattern) {
  u32 lane = lane_id(), kept = pattern & 31, source;
  pattern &= 0xffff;
  if (pattern >= 0xe000) {
    source = __builtin_bitreverse32(lane) >> 27 >> __builtin_popcount(kept) | (lane & kept);
  } else if (pattern >= 0xc000) {
    u32 distance = pattern >> 5 & 31;
    source = (lane & kept) | ((pattern & 0x400 ? lane - distance : lane + distance) & ~kept);
  } else if (pattern >= 0x8000) {
    source = (lane & ~3) | (pattern >> 2 * (lane & 3) & 3);
  } else {
    source = ((lane & kept) | pattern >> 5) ^ pattern >> 10;
  }
  return read_active_lane(value, (lane & 32) | (source & 31));
}

// Each lane of a row of 16 picks one of its own row, or of its partner row, by four bits of the selectors.
HELPER u32 permute_row(u32 value, u32 low, u32 high, u32 partner, u32 otherwise) {
  u32 lane = lane_id(), choice = (lane & 8 ? high : low) >> 4 * (lane & 7) & 15;
  return read_active_lane(value, ((lane & ~15) ^ partner) | choice, otherwise);
}

HELPER u32 permute_eights(u32 value, u32 selectors) {
  return read_active_lane(value, (lane_id() & ~7) | (selectors >> 3 * (lane_id() & 7) & 7));
}

struct DppSource {
  u32 lane;
  bool in_range;
};

HELPER DppSource dpp_source(u32 control) {
  u32 lane = lane_id(), row = lane & ~15, column = lane & 15, amount = control & 15, last = warp_size() - 1;
  if (control < 0x100) return {(lane & ~3) | (control >> 2 * (lane & 3) & 3), true};  // quad_perm
  switch (control & ~15) {
    case 0x100: return {lane + amount, column + amount < 16};  // row_shl
    case 0x110: return {lane - amount, column >= amount};      // row_shr
    case 0x120: return {row | ((lane - amount) & 15), true};   // row_ror
    case 0x150: return {row | amount, true};                   // row_share
    case 0x160: return {lane ^ amount, true};                  // row_xmask
  }
  switch (control) {
    case 0x130: return {lane + 1, lane != last};  // wave_shl
    case 0x134: return {lane + 1, true};          // wave_rol
    case 0x138: return {lane - 1, lane != 0};     // wave_shr
    case 0x13c: return {lane - 1, true};          // wave_ror
    case 0x140: return {lane ^ 15, true};         // row_mirror
    case 0x141: return {lane ^ 7, true};          // row_half_mirror
    case 0x142: return {row - 1, lane >= 16};     // row_bcast:15
    case 0x143: return {31, lane >= 32};          // row_bcast:31
  }
  __builtin_trap();
}

HELPER bool dpp_has_source(u32 control) {
  DppSource source = dpp_source(control);
  return source.in_range & has_lane(__rosehip_active_mask(), source.lane & (warp_size() - 1));
}

HELPER u32 dpp_read(u32 value, u32 control) {
  u32 moved = read_lane(value, dpp_source(control).lane);
  return dpp_has_source(control) ? moved : 0;
}

// Whether this lane writes its result. One without a source does so only with `bound_control`.
HELPER bool dpp_writes(u32 control, u32 rows, u32 banks, bool bound_control) {
  bool in_row = (rows == 15) | has_lane(rows, lane_id() >> 4),
       in_bank = (banks == 15) | has_lane(banks, lane_id() >> 2 & 3);
  return in_row & in_bank & (bound_control | dpp_has_source(control));
}
