// AMD's intrinsics that work across a warp. Lowering splits other types into the words that these move.

#include "floats.h"
#include "lanes.h"

INTRINSIC("amdgcn.readlane.i32", u32, (u32 value, u32 lane)) { return read_lane(value, lane); }
INTRINSIC("amdgcn.readfirstlane.i32", u32, (u32 value)) { return read_first_lane(value); }
INTRINSIC("amdgcn.writelane.i32", u32, (u32 value, u32 lane, u32 old)) { return write_lane(value, lane, old); }
INTRINSIC("amdgcn.mbcnt.lo", u32, (u32 mask, u32 sum)) { return sum + count_earlier_lanes(mask, 0); }
INTRINSIC("amdgcn.mbcnt.hi", u32, (u32 mask, u32 sum)) { return sum + count_earlier_lanes(mask, 32); }
INTRINSIC("amdgcn.ds.bpermute", u32, (u32 address, u32 value)) { return read_active_lane(value, address / 4); }
INTRINSIC("amdgcn.ds.permute", u32, (u32 address, u32 value)) { return send_to_lane(value, address / 4); }
INTRINSIC("amdgcn.ds.swizzle", u32, (u32 value, u32 pattern)) { return swizzle(value, pattern); }
INTRINSIC("amdgcn.mov.dpp8.i32", u32, (u32 value, u32 selectors)) { return permute_eights(value, selectors); }
INTRINSIC("amdgcn.permlane64.i32", u32, (u32 value)) { return read_lane(value, lane_id() ^ 32); }

INTRINSIC("amdgcn.update.dpp.i32", u32, (u32 old, u32 value, u32 control, u32 rows, u32 banks, bool bound_control)) {
  u32 moved = dpp_read(value, control);
  return dpp_writes(control, rows, banks, bound_control) ? moved : old;
}

#define PERMUTE_ROW(name, partner)                                                                            \
  INTRINSIC("amdgcn." name ".i32", u32, (u32 old, u32 value, u32 low, u32 high, bool, bool bound_control)) {  \
    return permute_row(value, low, high, partner, bound_control ? 0 : old);                                   \
  }                                                                                                           \
  INTRINSIC("amdgcn." name ".var", u32, (u32 old, u32 value, u32 choice, bool, bool bound_control)) {         \
    return read_active_lane(value, ((lane_id() & ~15) ^ partner) | (choice & 15), bound_control ? 0 : old);   \
  }
PERMUTE_ROW("permlane16", 0)
PERMUTE_ROW("permlanex16", 16)

// LLVM numbers its predicates for integers from 32: eq, ne, then gt, ge, lt, le unsigned and again signed.
template <class Unsigned>
HELPER bool compare_integers(Unsigned a, Unsigned b, u32 predicate) {
  using Signed = __make_signed(Unsigned);
  u32 index = predicate - 32;
  if (index < 2) return (a == b) != index;
  return index < 6 ? compare(a, b, index) : compare(Signed(a), Signed(b), index - 4);
}

#define COMPARE(name, Mask, T, test) \
  INTRINSIC("amdgcn." name, Mask, (T a, T b, u32 predicate)) { return ballot(test(a, b, predicate)); }
#define FOR_MASK(bits)                                                                                   \
  INTRINSIC("amdgcn.ballot.i" #bits, u##bits, (bool predicate)) { return ballot(predicate); }            \
  INTRINSIC("amdgcn.inverse.ballot.i" #bits, bool, (u##bits mask)) { return has_lane(mask, lane_id()); } \
  COMPARE("icmp.i" #bits ".i32", u##bits, u32, compare_integers)                                         \
  COMPARE("icmp.i" #bits ".i64", u##bits, u64, compare_integers)                                         \
  COMPARE("fcmp.i" #bits ".f32", u##bits, f32, compare)                                                  \
  COMPARE("fcmp.i" #bits ".f64", u##bits, f64, compare)
FOR_MASK(32)
FOR_MASK(64)

template <class T>
HELPER T read_any_lane(T value, u32 lane) {
  if constexpr (sizeof(T) == 4) return as<T>(read_lane(as<u32>(value), lane));
  else return read_lane(value, lane) | u64(read_lane(value >> 32, lane)) << 32;
}

#define REDUCE(name, T, start, combined)                                                      \
  INTRINSIC("amdgcn.wave.reduce." name, T, (T value, u32)) {                                  \
    T a = start;                                                                              \
    for (u64 lanes = __rosehip_active_mask(); lanes; lanes &= lanes - 1) {                    \
      T b = read_any_lane(value, __builtin_ctzl(lanes));                                      \
      a = combined;                                                                           \
    }                                                                                         \
    return a;                                                                                 \
  }
#define REDUCE_INTEGERS(bits)                               \
  REDUCE("add.i" #bits, u##bits, 0, a + b)                  \
  REDUCE("sub.i" #bits, u##bits, 0, a - b)                  \
  REDUCE("xor.i" #bits, u##bits, 0, a ^ b)                  \
  REDUCE("and.i" #bits, u##bits, -1, a & b)                 \
  REDUCE("or.i" #bits, u##bits, 0, a | b)                   \
  REDUCE("umin.i" #bits, u##bits, -1, smaller(a, b))        \
  REDUCE("umax.i" #bits, u##bits, 0, larger(a, b))          \
  REDUCE("min.i" #bits, i##bits, u##bits(-1) >> 1, smaller(a, b)) \
  REDUCE("max.i" #bits, i##bits, ~(u##bits(-1) >> 1), larger(a, b))
REDUCE_INTEGERS(32)
REDUCE_INTEGERS(64)
REDUCE("fadd.f32", f32, -0.0f, a + b)
REDUCE("fsub.f32", f32, 0, a - b)
REDUCE("fmin.f32", f32, __builtin_nanf(""), min_number(a, b))
REDUCE("fmax.f32", f32, __builtin_nanf(""), max_number(a, b))
