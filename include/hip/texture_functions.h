/* Reading textures in kernels. */
#pragma once

#include <hip/texture_types.h>

#ifdef ROSEHIP_KERNELS
#include <hip/hip_runtime.h>
#include <hip/surface_functions.h>
#include <rosehip/texture/reads.h>
#endif
