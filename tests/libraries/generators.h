// Models of the random number generators, and the comparison of their bits.
#pragma once

#include <array>
#include <cstring>

#include "buffer.h"

static int failures;
template <class T> void check(const char* label, const std::vector<T>& got, const std::vector<T>& want) {  // compares and prints bits
  std::vector<unsigned> g(got.size() * sizeof(T) / 4), w(g.size()); unsigned digest = 0; int wrong = 0;
  memcpy(g.data(), got.data(), g.size() * 4); memcpy(w.data(), want.data(), g.size() * 4);
  for (size_t i = 0; i < g.size(); i++) { wrong += g[i] != w[i]; digest = (digest ^ digest >> 15) * 2654435761u + g[i]; }
  printf("%s: %08x %08x %08x ... %08x, digest %08x, %d wrong\n", label, g[0], g[1], g[2], g.back(), digest, wrong); failures += wrong;
}
using u64 = unsigned long long;
// The generators on the host: next() is one raw draw and jump() moves to the same place in the next subsequence.
struct Xorwow {
  using V = std::array<unsigned, 5>;
  V v; unsigned weyl;
  explicit Xorwow(u64 seed) {
    unsigned a = (unsigned(seed) ^ 0xaad26b49u) * 1099087573u, b = (unsigned(seed >> 32) ^ 0xf7dcefddu) * 2591861531u;
    v = {123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a}; weyl = 6615241 + a + b;
  }
  static V step(V x) { unsigned t = x[0] ^ x[0] >> 2; return {x[1], x[2], x[3], x[4], x[4] ^ x[4] << 4 ^ t ^ t << 1}; }
  static V times(const std::vector<V>& m, V x) { V r{}; for (int i = 0; i < 160; i++) if (x[i / 32] >> i % 32 & 1) for (int j = 0; j < 5; j++) r[j] ^= m[i][j]; return r; }
  unsigned next() { v = step(v); return v[4] + (weyl += 362437); }
  float uniform() { return float(next()) * 0x1p-32f + 0x1p-33f; }
  void jump() {  // 2^67 steps, as a matrix of bits
    static std::vector<V> m;
    if (m.empty()) {
      for (int i = 0; i < 160; i++) { V e{}; e[i / 32] = 1u << i % 32; m.push_back(step(e)); }
      for (int k = 0; k < 67; k++) { auto old = m; for (V& row : m) row = times(old, row); }
    }
    v = times(m, v);
  }
};
struct Mrg {
  using V = std::array<u64, 3>; using M = std::array<V, 3>;
  static constexpr u64 m1 = 4294967087, m2 = 4294944443;
  V x, y;
  explicit Mrg(u64 seed) {
    u64 a = 12345 * (seed ? (seed & 0xffffffff) ^ 0x55555555 : 1), b = 12345 * (seed ? seed >> 32 ^ 0xaaaaaaaa : 1);
    x = {a % m1, b % m1, a % m1}; y = {b % m2, a % m2, b % m2};
  }
  static constexpr M a1 = {{{0, 0, m1 - 810728}, {1, 0, 1403580}, {0, 1, 0}}}, a2 = {{{0, 0, m2 - 1370589}, {1, 0, 0}, {0, 1, 527612}}};
  static V times(const M& a, V v, u64 m) { V r{}; for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) r[j] = (r[j] + a[i][j] * v[i] % m) % m; return r; }
  static M far(M a, u64 m) { for (int k = 0; k < 76; k++) a = {times(a, a[0], m), times(a, a[1], m), times(a, a[2], m)}; return a; }
  double draw() { x = times(a1, x, m1); y = times(a2, y, m2); return x[2] > y[2] ? x[2] - y[2] : x[2] + m1 - y[2]; }
  unsigned next() { return unsigned(draw() * 1.000000048662); }
  float uniform() { return float(draw() * (1.0 / m1)); }
  void jump() { static M j1 = far(a1, m1), j2 = far(a2, m2); x = times(j1, x, m1); y = times(j2, y, m2); }  // 2^76 steps
};
struct Philox {
  u64 seed, subsequence = 0, position = 0;
  explicit Philox(u64 seed) : seed(seed) {}
  unsigned next() {
    std::array<unsigned, 4> c = {unsigned(position / 4), unsigned(position / 4 >> 32), unsigned(subsequence), unsigned(subsequence >> 32)};
    for (unsigned round = 0, k0 = seed, k1 = seed >> 32; round < 10; round++, k0 += 0x9e3779b9, k1 += 0xbb67ae85) {
      u64 p = 0xd2511f53ull * c[0], q = 0xcd9e8d57ull * c[2];
      c = {unsigned(q >> 32) ^ c[1] ^ k0, unsigned(q), unsigned(p >> 32) ^ c[3] ^ k1, unsigned(p)};
    }
    return c[position++ % 4];
  }
  float uniform() { return float(next()) * 0x1p-32f + 0x1p-33f; }
  void jump() { subsequence++; }
};
