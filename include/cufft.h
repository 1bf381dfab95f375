/* cuFFT. */
#pragma once

#include <rosehip/cuda_maths_prelude.h>
#include <rosehip/generated/cufft.h>

/* Programs test for the guard of NVIDIA's header. */
#define _CUFFT_H_
#define CUFFTAPI
#define CUFFT_VER_MAJOR 11
#define CUFFT_VER_MINOR 2
#define CUFFT_VER_PATCH 1
#define CUFFT_VERSION 11201
