/* The names of CUDA's kernel language that a HIP program is free to use for something else. */
#pragma once

#include <rosehip/dpx.h>
#include <rosehip/fast_math.h>

ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float saturate(float x) { return __saturatef(x); }

#ifdef __ROSEHIP_NVCC__
#include <rosehip/address_spaces.h>
#include <rosehip/lambda_traits.h>

/* Eigen names `::arg` for nvcc, which never looks it up. */
#if __has_include(<Eigen/Core>) || defined(ROSEHIP_DECLARE_ARG)
void arg(struct rosehip_no_argument);
#endif
#endif
