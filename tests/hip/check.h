// Checks for the self-checking HIP tests. A failed check says where it is and ends the program.
#pragma once

#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define FAIL(...)                                           \
  do {                                                      \
    fprintf(stderr, "%s:%d: FAILED: ", __FILE__, __LINE__); \
    fprintf(stderr, __VA_ARGS__);                           \
    fputc('\n', stderr);                                    \
    exit(1);                                                \
  } while (0)

// The condition holds.
#define CHECK(...)                                \
  do {                                            \
    if (!(__VA_ARGS__)) FAIL("%s", #__VA_ARGS__); \
  } while (0)

// Two integers are equal.
#define CHECK_EQ(actual, expected)                                                     \
  do {                                                                                 \
    long long actual_ = (long long)(actual), expected_ = (long long)(expected);        \
    if (actual_ != expected_) FAIL("%s is %lld, not %lld", #actual, actual_, expected_); \
  } while (0)

// Two real numbers differ by at most `tolerance`.
#define CHECK_NEAR(actual, expected, tolerance)                                      \
  do {                                                                               \
    double actual_ = (double)(actual), expected_ = (double)(expected);               \
    if (!(actual_ - expected_ <= (tolerance) && expected_ - actual_ <= (tolerance))) \
      FAIL("%s is %.17g, not %.17g", #actual, actual_, expected_);                   \
  } while (0)

// The HIP call returns `expected`.
#define CHECK_ERROR(expected, ...)                                                                 \
  do {                                                                                             \
    hipError_t status_ = (__VA_ARGS__);                                                            \
    if (status_ != (expected))                                                                     \
      FAIL("%s gave %s, not %s", #__VA_ARGS__, hipGetErrorName(status_), hipGetErrorName(expected)); \
  } while (0)

// The HIP call succeeds.
#define CHECK_HIP(...) CHECK_ERROR(hipSuccess, __VA_ARGS__)

// End `main` with `return passed();`.
static inline int passed(void) {
  puts("PASSED");
  return 0;
}
