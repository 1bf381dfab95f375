#include "collatz.cuh"

__device__ int collatz_steps(unsigned long long value) {
  int steps = 0;
  for (; value != 1; ++steps) value = value % 2 ? 3 * value + 1 : value / 2;
  return steps;
}
