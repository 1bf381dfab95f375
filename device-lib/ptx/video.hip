// The video instructions, on a word, its halves or its bytes. crates/compiler/ptx/src/video.rs packs their selectors.

#include "ptx.h"

namespace {

struct Selector {
  u32 choice;
  bool is_signed;
};

HELPER Selector selector(u64 selectors, u32 operand) {
  u64 field = selectors >> 20 * operand;
  return {u16(field), bool(field >> 16 & 1)};
}

template <class Int>
HELPER Int extended(u32 word, u32 bits, bool is_signed) {
  word <<= 32 - bits;
  return is_signed ? Int(i32(word) >> (32 - bits)) : Int(word >> (32 - bits));
}

template <class Int>
HELPER Int fitted(Modifiers modifiers, Int x, u32 bits, bool is_signed) {
  Int highest = (Int(1) << (bits - is_signed)) - 1;
  return HAS(SAT) ? clamp<Int>(x, is_signed ? ~highest : 0, highest) : x;
}

template <class Operation>
HELPER u32 on_word(Modifiers modifiers, u64 selectors, u32 a, u32 b, u32 c, Operation operation) {
  auto width = [](Selector own) { return own.choice ? 8 * (own.choice >> 4) : 32; };
  auto start = [=](Selector own) { return (own.choice & 15) * width(own); };
  auto read = [=](u32 word, Selector own) { return extended<i64>(word >> start(own), width(own), own.is_signed); };
  Selector to = selector(selectors, 0);
  i64 result = operation(read(a, selector(selectors, 1)), read(b, selector(selectors, 2)));
  result = fitted(modifiers, result, width(to), to.is_signed);
  i64 other = extended<i64>(c, 32, to.is_signed);
  if (HAS(ADD)) return result + other;
  bool is_less = to.is_signed ? result < other : u64(result) < u64(other);
  if (HAS(MIN)) return is_less ? result : other;
  if (HAS(MAX)) return is_less ? other : result;
  u32 mask = ~0u >> (32 - width(to)) << start(to);
  return (c & ~mask) | (u32(result) << start(to) & mask);
}

// For an instruction whose result has no type, where `c` has the sign of `a`.
template <class Operation>
HELPER u32 on_word_as_first(Modifiers modifiers, u64 selectors, u32 a, u32 b, u32 c, Operation operation) {
  return on_word(modifiers, selectors | selector(selectors, 1).is_signed << 16, a, b, c, operation);
}

template <u32 Parts, class Operation>
HELPER u32 on_parts(Modifiers modifiers, u64 selectors, u32 a, u32 b, u32 c, Operation operation) {
  constexpr u32 WIDTH = 32 / Parts;
  Selector to = selector(selectors, 0);
#pragma unroll
  for (u32 part = 0; part < Parts; part++) {
    auto read = [=](Selector own) {
      u32 index = own.choice >> 4 * part & 15;
      return extended<i32>((index < Parts ? a : b) >> index % Parts * WIDTH, WIDTH, own.is_signed);
    };
    u32 result = fitted<i32>(modifiers, operation(read(selector(selectors, 1)), read(selector(selectors, 2))), WIDTH, to.is_signed);
    u32 mask = ((1u << WIDTH) - 1) << part * WIDTH;
    if (to.choice >> part & 1) c = HAS(ADD) ? c + result : (c & ~mask) | (result << part * WIDTH & mask);
  }
  return c;
}

}  // namespace

#define VIDEO(name, apply, ...) \
  FUNCTION(name, u32, (u64 selectors, u32 a, u32 b, u32 c), \
           apply(modifiers, selectors, a, b, c, [=](auto x, auto y) -> decltype(x) { return __VA_ARGS__; }))
#define ON_PARTS(name, ...) VIDEO(name "2", on_parts<2>, __VA_ARGS__) VIDEO(name "4", on_parts<4>, __VA_ARGS__)
#define ON_ALL(name, ...) VIDEO(name, on_word, __VA_ARGS__) ON_PARTS(name, __VA_ARGS__)

ON_ALL("vadd", x + y)
ON_ALL("vsub", x - y)
ON_ALL("vabsdiff", larger(x, y) - smaller(x, y))
ON_ALL("vmin", smaller(x, y))
ON_ALL("vmax", larger(x, y))
VIDEO("vset", on_word_as_first, holds(modifiers, x, y))
ON_PARTS("vset", holds(modifiers, x, y))
ON_PARTS("vavrg", (x + y + (x + y >= 0)) >> 1)

#define SHIFT_COUNT (HAS(CLAMP) ? smaller<i64>(y, 32) : y & 31)
// Saturation sees 34 bits of the result.
#define UNSEEN_BITS (HAS(SAT) ? 30 : 0)
VIDEO("vshl", on_word, i64(u64(x) << SHIFT_COUNT << UNSEEN_BITS) >> UNSEEN_BITS)
VIDEO("vshr", on_word, x >> SHIFT_COUNT)
