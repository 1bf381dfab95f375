/* The names of CUDA's kernel language that a HIP program is free to use for something else. */
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP__
ROSEHIP_OVERRIDABLE ROSEHIP_DEVICE float saturate(float x) { return __saturatef(x); }
#endif
