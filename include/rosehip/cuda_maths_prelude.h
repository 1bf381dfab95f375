/* What NVIDIA's maths libraries all bring in. */
#pragma once

#include <cuComplex.h>
#include <cuda_runtime.h>
#include <math.h>
#include <rosehip/maths_prelude.h>

#ifndef ROSEHIP_CUDA_ABI
typedef enum libraryPropertyType_t { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;
#endif
