/* cuRAND's host API. */
#pragma once

#include <rosehip/cuda_maths_prelude.h>
#include <rosehip/generated/curand.h>

/* Programs test for the guard of NVIDIA's header. */
#define CURAND_H_
#define CURANDAPI
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 3
#define CURAND_VER_PATCH 5
#define CURAND_VERSION 10305
