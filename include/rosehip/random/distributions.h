// Turns a generator's draws into numbers of a distribution.
#pragma once

#include <math.h>
#include <rosehip/random/engines.h>

namespace __rosehip_random {

template <bool condition, class T> struct only_if {};
template <class T> struct only_if<true, T> {
  typedef T type;
};

// The Box-Muller transform.
template <class State> ROSEHIP_RANDOM float2 normal_pair(State* state) {
  float radius = sqrtf(-2 * logf(state->single())), angle = state->single() * 6.2831855f;
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
  return make_float2(radius * __sinf(angle), radius * __cosf(angle));
#else
  return make_float2(radius * sinf(angle), radius * cosf(angle));
#endif
}

template <class State> ROSEHIP_RANDOM double2 wide_normal_pair(State* state) {
  double radius = sqrt(-2 * log(state->double_for_normal())), angle = state->double_for_normal() * 6.283185307179586;
  return make_double2(radius * sin(angle), radius * cos(angle));
}

template <class State> ROSEHIP_RANDOM typename only_if<!State::is_quasi, float>::type normal(State* state, float) {
  if (!(state->normals.has_single ^= 1)) return state->normals.spare_single;
  float2 pair = normal_pair(state);
  return state->normals.spare_single = pair.y, pair.x;
}

template <class State> ROSEHIP_RANDOM typename only_if<!State::is_quasi, double>::type normal(State* state, double) {
  if (!(state->normals.has_double ^= 1)) return state->normals.spare_double;
  double2 pair = wide_normal_pair(state);
  return state->normals.spare_double = pair.y, pair.x;
}

#ifdef ROSEHIP_KERNELS
// The inverse of the distribution, which keeps the points' even spread.
template <class State, class T> ROSEHIP_RANDOM typename only_if<State::is_quasi, T>::type normal(State* state, T) {
  const int kept = State::WIDTH == 64 && sizeof(T) == 8 ? 53 : 32;
  u64 point = state->bits() >> (State::WIDTH - kept), all = (1ull << kept) - 1;
  bool is_upper = point > all / 2 + 1;
  T tail = (T(is_upper ? all - point : point) + T(0.5)) * T(kept == 32 ? UNIT32 : UNIT53);
  T size = T(1.4142135623730951) * (sizeof(T) == 4 ? T(erfcinvf(2 * float(tail))) : T(erfcinv(2 * double(tail))));
  return is_upper ? size : -size;
}
#endif

// One point is one draw, so it is looked up in the distribution, which is summed from well below the mean.
template <class State> ROSEHIP_RANDOM typename only_if<State::is_quasi, u32>::type poisson(State* state, double lambda) {
  double reach = 8 * sqrt(lambda) + 16, count = floor(fmax(0.0, lambda - reach));
  double term = exp(count * log(lambda) - lambda - lgamma(count + 1));
  for (double left = state->wide() - term; left > 0 && count < lambda + reach; left -= term) term *= lambda / ++count;
  return u32(count);
}

template <class State> ROSEHIP_RANDOM typename only_if<!State::is_quasi, u32>::type poisson(State* state, double lambda) {
  if (lambda > 4000) return u32(sqrt(lambda) * normal(state, 0.0) + lambda + 0.5);
  if (lambda < 64) {
    // Knuth's method.
    u32 count = 0;
    for (float product = expf(float(lambda)); (product *= state->single()) > 1;) count++;
    return count;
  }
  // Hörmann's transformed rejection.
  const double b = 0.931 + 2.53 * sqrt(lambda), a = 0.02483 * b - 0.059;
  for (;;) {
    double u = state->wide() - 0.5, v = state->wide(), margin = 0.5 - fabs(u);
    double count = floor((2 * a / margin + b) * u + lambda + 0.43);
    if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return u32(count);
    if (count < 0 || (margin < 0.013 && v > margin)) continue;
    double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    if (log(height) <= count * log(lambda) - lambda - lgamma(count + 1)) return u32(count);
  }
}

// The library puts `length` cumulative probabilities after this.
struct alignas(8) table {
  u32 first, length;

  ROSEHIP_RANDOM u32 pick(double uniform) const {
    u32 low = 0;
    for (u32 high = length - 1; low < high;) {
      u32 middle = (low + high) / 2;
      if (reinterpret_cast<const double*>(this + 1)[middle] < uniform) low = middle + 1;
      else high = middle;
    }
    return first + low;
  }
};

}  // namespace __rosehip_random

// Both vendors have these names.
template <class State> ROSEHIP_RANDOM auto skipahead(unsigned long long draws, State* state) -> decltype(state->skip(draws)) {
  state->skip(draws);
}
template <class State>
ROSEHIP_RANDOM auto skipahead_subsequence(unsigned long long count, State* state) -> decltype(state->skip_subsequences(count)) {
  state->skip_subsequences(count);
}
template <class State>
ROSEHIP_RANDOM auto skipahead_sequence(unsigned long long count, State* state) -> decltype(state->skip_sequences(count)) {
  state->skip_sequences(count);
}
