/* Reading and writing surfaces in kernels. */
#pragma once

#include <hip/surface_types.h>

#ifdef ROSEHIP_KERNELS
#include <rosehip/texture/surfaces.h>
#endif
