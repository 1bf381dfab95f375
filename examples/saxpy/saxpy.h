/* A small library with one kernel. The folders beside this one build it in different ways. */
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C"
#endif
/* y = a * x + y, in device memory. */
hipError_t saxpy(int count, float a, const float* x, float* y);
