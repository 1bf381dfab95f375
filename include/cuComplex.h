/* CUDA's complex numbers. */
#pragma once

#include <cuda_runtime.h>

#if !defined(ROSEHIP_CUDA_ABI) || defined(ROSEHIP_IMPLICIT_HIP_NAMES)
#include <hip/hip_complex.h>
#endif

#define CU_COMPLEX_H_

#define ROSEHIP_NAME(before, after) before##cu##after
#include <rosehip/complex.inc>
