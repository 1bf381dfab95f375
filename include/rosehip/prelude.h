// hipcc reads this ahead of every HIP source file. The device's half of the C library has to be declared before
// the standard headers are, because their `using ::sin` brings into std only the overloads that exist by then.
#pragma once

#include <hip/host_defines.h>

#ifdef __HIP__

#include <rosehip/c_library.h>
#include <rosehip/math_library.h>
#include <rosehip/math_overloads.h>
#include <rosehip/min_max.h>

#ifdef __HIPCC_RTC__
#include <rosehip/freestanding.h>
#else
#include <math.h>
#include <stdlib.h>

#include <new>
#endif

#endif
