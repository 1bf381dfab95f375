// hipcc reads this ahead of every HIP source file. The device's half of the C library has to be declared before
// the standard headers are, because their `using ::sin` brings into std only the overloads that exist by then.
#pragma once

#include <hip/host_defines.h>

#ifdef ROSEHIP_KERNELS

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

// C++ has had these since 2011, but libstdc++ only since version 14.
namespace std {
using ::acosf;
using ::asinf;
using ::atanf;
using ::atan2f;
using ::ceilf;
using ::cosf;
using ::coshf;
using ::expf;
using ::fabsf;
using ::floorf;
using ::fmodf;
using ::frexpf;
using ::ldexpf;
using ::logf;
using ::log10f;
using ::modff;
using ::powf;
using ::sinf;
using ::sinhf;
using ::sqrtf;
using ::tanf;
using ::tanhf;
}  // namespace std

// clang registers a file's kernels after its global objects are made, and those may launch them. So this does it
// first as well. Link-time optimisation would rename the function.
#if !defined(ROSEHIP_DEVICE_PASS) && !defined(ROSEHIP_LINK_TIME_OPTIMISATION)
// A file with no kernels has no such function. Only assembly names it, or an undefined symbol would stay behind.
asm(".weakref .Lrosehip_register, __hip_module_ctor\n"
    ".pushsection .data.rel.ro, \"aw\"\n.balign 8\n.Lrosehip_registrar: .8byte .Lrosehip_register\n.popsection");
extern "C" __attribute__((visibility("hidden"))) void (*const __rosehip_registrar)() asm(".Lrosehip_registrar");
__attribute__((constructor(101), nodebug, no_instrument_function)) static void __rosehip_register_early() {
  if (__rosehip_registrar) __rosehip_registrar();
}
#endif
#endif

#endif
