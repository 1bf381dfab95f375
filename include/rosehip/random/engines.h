// The generators of cuRAND and hipRAND, for kernels. The vendors seed them differently, and make different numbers of a draw.
#pragma once

#include <hip/hip_vector_types.h>
#include <hip/host_defines.h>

#define ROSEHIP_RANDOM __host__ __device__ inline

namespace __rosehip_random {

typedef unsigned u32;
typedef unsigned long long u64;

constexpr double UNIT32 = 1.0 / 4294967296.0, UNIT53 = 1.0 / 9007199254740992.0;

// Normal numbers come in pairs, and the second waits here.
struct spare_normals {
  int has_single, has_double;
  float spare_single;
  double spare_double;
};

template <bool cuda, class Self> struct from_bits {
  static constexpr bool is_cuda = cuda, is_quasi = false;
  ROSEHIP_RANDOM u32 bits() { return static_cast<Self*>(this)->draw(); }
  ROSEHIP_RANDOM float single() { return float(bits()) * float(UNIT32) + float(cuda ? UNIT32 / 2 : UNIT32); }
  ROSEHIP_RANDOM double double_for_normal() {
    u64 low = bits(), high = bits();
    return double(low ^ high << 21) * UNIT53 + (cuda ? UNIT53 / 2 : UNIT53);
  }
  ROSEHIP_RANDOM double double_of_two() {
    if (cuda) return double_for_normal();
    u64 low = bits(), high = bits();
    return double((high >> 11 << 32 | low) + 1) * UNIT53;
  }
};

// Five words are also a polynomial over GF(2). To skip n draws, evaluate x^n, modulo the step's own polynomial, at the step.
struct words {
  u32 at[5];

  ROSEHIP_RANDOM words stepped() const {
    u32 mixed = at[0] ^ at[0] >> 2;
    return {{at[1], at[2], at[3], at[4], at[4] ^ at[4] << 4 ^ mixed ^ mixed << 1}};
  }
  ROSEHIP_RANDOM words times_x() const {
    u32 over = 0u - (at[4] >> 31);
    return {{at[0] << 1 ^ (over & 0x60001), (at[1] << 1 | at[0] >> 31) ^ (over & 0x8610030),
             (at[2] << 1 | at[1] >> 31) ^ (over & 0x62121), (at[3] << 1 | at[2] >> 31) ^ (over & 0xf3c0035),
             (at[4] << 1 | at[3] >> 31) ^ (over & 0xf0e)}};
  }
  template <bool is_state> ROSEHIP_RANDOM words times(words polynomial) const {
    words sum = {}, power = *this, &p = polynomial;
    for (int word = 0; word < 5; word++, p = {{p.at[1], p.at[2], p.at[3], p.at[4], 0}}) {
      for (int bit = 0; bit < 32; bit++, power = is_state ? power.stepped() : power.times_x()) {
        for (int i = 0; i < 5; i++) sum.at[i] ^= power.at[i] & (0u - (p.at[0] >> bit & 1));
      }
    }
    return sum;
  }
  ROSEHIP_RANDOM void advance(words step, u64 count) {
    for (; count; count >>= 1, step = step.times<false>(step)) {
      if (count & 1) *this = times<true>(step);
    }
  }
};

template <bool cuda> struct xorwow : from_bits<cuda, xorwow<cuda>> {
  u32 weyl;
  words state;
  spare_normals normals;

  ROSEHIP_RANDOM void seed(u64 seed) {
    u32 a = (u32(seed) ^ (cuda ? 0xaad26b49 : 0x2c7f967f)) * (cuda ? 1099087573u : 1228688033u);
    u32 b = (u32(seed >> 32) ^ (cuda ? 0xf7dcefdd : 0xa03697cb)) * (cuda ? 2591861531u : 2073658381u);
    state = {{123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a}};
    weyl = 6615241 + a + b;
  }
  ROSEHIP_RANDOM u32 draw() {
    state = state.stepped();
    return state.at[4] + (weyl += 362437);
  }
  ROSEHIP_RANDOM double wide() { return this->double_of_two(); }
  ROSEHIP_RANDOM void skip(u64 count) {
    state.advance({{2, 0, 0, 0, 0}}, count);
    weyl += 362437 * u32(count);
  }
  // Of 2^67 draws.
  ROSEHIP_RANDOM void skip_subsequences(u64 count) {
    state.advance({{0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2}}, count);
  }
  ROSEHIP_RANDOM void skip_sequences(u64 count) { skip_subsequences(count); }
};

// One of MRG32k3a's two recurrences, with its oldest value first.
template <u64 modulus> struct recurrence {
  u32 at[3];

  struct matrix {
    recurrence rows[3];
  };
  // The modulus is just under 2^32, so the high word folds into the low one.
  static ROSEHIP_RANDOM u64 fold(u64 x) { return (x >> 32) * ((1ull << 32) - modulus) + u32(x); }
  static ROSEHIP_RANDOM u32 reduce(u64 x) { return x = fold(fold(x)), u32(x < modulus ? x : x - modulus); }
  ROSEHIP_RANDOM u32 dot(u64 a, u64 b, u64 c) const { return reduce(fold(a * at[0]) + fold(b * at[1]) + fold(c * at[2])); }
  ROSEHIP_RANDOM u32 push(u32 next) { return *this = {{at[1], at[2], next}}, next; }
  ROSEHIP_RANDOM void advance(matrix step, u64 count) {
    for (; count; count >>= 1) {
      const recurrence old = *this;
      const matrix root = step;
      for (int i = 0; i < 3; i++) {
        if (count & 1) at[i] = root.rows[i].dot(old.at[0], old.at[1], old.at[2]);
        for (int j = 0; j < 3; j++) step.rows[i].at[j] = root.rows[i].dot(root.rows[0].at[j], root.rows[1].at[j], root.rows[2].at[j]);
      }
    }
  }
};

template <bool cuda> struct mrg {
  static constexpr bool is_cuda = cuda, is_quasi = false;
  static constexpr u32 M1 = 4294967087u, M2 = 4294944443u;
  recurrence<M1> x;
  recurrence<M2> y;
  spare_normals normals;

  ROSEHIP_RANDOM void seed(u64 seed) {
    if (!cuda && !seed) seed = 12345;
    u64 a = seed ? u32(seed) ^ 0x55555555 : 1, b = seed ? u32(seed >> 32) ^ 0xaaaaaaaa : 1, factor = cuda ? 12345 : seed;
    x = {{x.reduce(a * x.reduce(factor)), x.reduce(b * x.reduce(factor)), x.reduce(a * x.reduce(factor))}};
    y = {{y.reduce(b * y.reduce(factor)), y.reduce(a * y.reduce(factor)), y.reduce(b * y.reduce(factor))}};
  }
  // From 1 to M1.
  ROSEHIP_RANDOM u32 draw() {
    u32 first = x.push(x.reduce(1403580ull * x.at[1] + 810728ull * (M1 - x.at[0])));
    u32 second = y.push(y.reduce(527612ull * y.at[2] + 1370589ull * (M2 - y.at[0])));
    return first - second + (first > second ? 0 : M1);
  }
  ROSEHIP_RANDOM u32 bits() { return u32(cuda ? draw() * 1.000000048662 : (draw() - 1) * 1.000000048661607); }
  ROSEHIP_RANDOM double wide() { return draw() * (1.0 / M1); }
  ROSEHIP_RANDOM float single() { return float(wide()); }
  ROSEHIP_RANDOM double double_of_two() { return wide(); }
  ROSEHIP_RANDOM double double_for_normal() { return wide(); }
  ROSEHIP_RANDOM void skip(u64 count) {
    x.advance({{{{0, 1, 0}}, {{0, 0, 1}}, {{M1 - 810728, 1403580, 0}}}}, count);
    y.advance({{{{0, 1, 0}}, {{0, 0, 1}}, {{M2 - 1370589, 0, 527612}}}}, count);
  }
  // Of 2^76 draws.
  ROSEHIP_RANDOM void skip_subsequences(u64 count) {
    x.advance({{{{82758667, 1871391091, 4127413238}}, {{3672831523, 69195019, 1871391091}}, {{3672091415, 3528743235, 69195019}}}}, count);
    y.advance({{{{1511326704, 3759209742, 1610795712}}, {{4292754251, 1511326704, 3889917532}}, {{3859662829, 4292754251, 3708466080}}}}, count);
  }
  // Of 2^127 draws.
  ROSEHIP_RANDOM void skip_sequences(u64 count) {
    x.advance({{{{2427906178, 3580155704, 949770784}}, {{226153695, 1230515664, 3580155704}}, {{1988835001, 986791581, 1230515664}}}}, count);
    y.advance({{{{1464411153, 277697599, 1610723613}}, {{32183930, 1464411153, 1022607788}}, {{2824425944, 32183930, 2093834863}}}}, count);
  }
};

ROSEHIP_RANDOM uint4 philox_block(uint4 c, uint2 key) {
  for (int round = 0; round < 10; round++, key.x += 0x9e3779b9, key.y += 0xbb67ae85) {
    u64 p = 0xd2511f53ull * c.x, q = 0xcd9e8d57ull * c.z;
    c = make_uint4(u32(q >> 32) ^ c.y ^ key.x, u32(q), u32(p >> 32) ^ c.w ^ key.y, u32(p));
  }
  return c;
}

template <bool cuda> struct alignas(16) philox : from_bits<cuda, philox<cuda>> {
  u64 block, subsequence, key;
  u32 a, b, c, d;
  // How many of those four are used. The next block is made only when a draw needs it.
  u32 used;
  spare_normals normals;

  ROSEHIP_RANDOM void encrypt() {
    uint4 counter = make_uint4(u32(block), u32(block >> 32), u32(subsequence), u32(subsequence >> 32));
    uint4 made = philox_block(counter, make_uint2(u32(key), u32(key >> 32)));
    a = made.x, b = made.y, c = made.z, d = made.w;
  }
  ROSEHIP_RANDOM void seed(u64 seed) { block = subsequence = used = 0, key = seed; }
  ROSEHIP_RANDOM u32 draw() {
    if (used == 4) used = 0, subsequence += ++block == 0, encrypt();
    u32 place = used++;
    return place == 0 ? a : place == 1 ? b : place == 2 ? c : d;
  }
  ROSEHIP_RANDOM double wide() { return cuda ? (draw() + 1.0) * UNIT32 : this->double_of_two(); }
  ROSEHIP_RANDOM void skip(u64 count) {
    u64 blocks = count / 4 + (used + count % 4) / 4;
    used = (used + count % 4) % 4, subsequence += (block += blocks) < blocks;
    encrypt();
  }
  ROSEHIP_RANDOM void skip_subsequences(u64 count) { subsequence += count, encrypt(); }
  ROSEHIP_RANDOM void skip_sequences(u64 count) { skip_subsequences(count); }
};

template <bool cuda, class Word> struct sobol {
  static constexpr bool is_cuda = cuda, is_quasi = true;
  static constexpr int WIDTH = 8 * sizeof(Word);
  typedef Word word;
  Word index, point, scramble, vectors[WIDTH];

  ROSEHIP_RANDOM void skip(u64 count) {
    index += Word(count), point = scramble;
    for (int bit = 0; bit < WIDTH; bit++) point ^= (index ^ index >> 1) >> bit & 1 ? vectors[bit] : 0;
  }
  ROSEHIP_RANDOM Word bits() {
    Word old = point;
    point ^= vectors[++index ? __builtin_ctzll(index) : WIDTH - 1];
    return old;
  }
  ROSEHIP_RANDOM float single() { return float(u32(bits() >> (WIDTH - 32))) * float(UNIT32) + float(cuda ? UNIT32 / 2 : UNIT32); }
  ROSEHIP_RANDOM double wide() {
    return WIDTH == 32 ? (bits() + 1.0) * UNIT32 : double(bits() >> 11) * UNIT53 + (cuda ? UNIT53 / 2 : UNIT53);
  }
};

}  // namespace __rosehip_random
