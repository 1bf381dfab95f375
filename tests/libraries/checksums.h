// Inputs of whole numbers, and the comparison of results.
#pragma once

#include <cmath>

#include "buffer.h"

inline unsigned mix(unsigned x) { x = (x + 77u) * 2654435761u; x = (x ^ (x >> 15)) * 2246822519u; return x ^ (x >> 13); }
template <class T> std::vector<T> ints(size_t n, unsigned seed, int limit) {  // whole numbers in [-limit, limit]
  std::vector<T> v(n);
  for (size_t i = 0; i < n; i++) v[i] = T(float(int(mix(seed * 1000003u + i) % (2 * limit + 1)) - limit));
  return v;
}
static int failures;
template <class T, class U> void check(const char* label, const std::vector<T>& got, const std::vector<U>& want, double tolerance = 0) {
  unsigned long long sum = 0; int wrong = got.size() != want.size();  // the checksum is of values rounded to whole numbers
  for (size_t i = 0; i < got.size() && i < want.size(); i++) {
    wrong += !(fabs((double)got[i] - (double)want[i]) <= tolerance);
    sum += (unsigned long long)llround((double)got[i]) * (i % 97 + 1);
  }
  printf("%s: checksum %lld, %d wrong\n", label, (long long)sum, wrong); failures += wrong;
}
