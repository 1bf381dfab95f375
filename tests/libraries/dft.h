// The transform by its definition.
#pragma once

#include <complex>

#include "checksums.h"

using Z = std::complex<double>;
static std::vector<Z> dft(std::vector<Z> v, const std::vector<int>& shape) {  // forward, row-major, over each array in v
  size_t step = 1;
  for (int axis = (int)shape.size() - 1; axis >= 0; step *= shape[axis--]) {
    size_t n = shape[axis];
    std::vector<Z> root(n), out(v.size());
    for (size_t j = 0; j < n; j++) root[j] = std::polar(1.0, -2 * M_PI * j / n);
    for (size_t i = 0; i < v.size(); i++) for (size_t j = 0, k = i / step % n; j < n; j++) out[i] += v[i - k * step + j * step] * root[j * k % n];
    v = out;
  }
  return v;
}
