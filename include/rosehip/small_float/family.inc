// Everything that half and bfloat16 have in common. Each includes this once, having defined:
//   ROSEHIP_ONE, ROSEHIP_TWO          the type and its pair
//   ROSEHIP_ONE_RAW, ROSEHIP_TWO_RAW  their plain-data forms
//   ROSEHIP_FORMAT                    the format, from formats.h
//   ROSEHIP_NAME(before, after)       a function's name, with the format's word in the middle
//   ROSEHIP_NATIVE_TWO                if the pair also shows its bits as a vector of the compiler's
//   ROSEHIP_NO_OPERATORS              if the program has asked for none

// Programs carry their own copies of whichever functions their oldest toolkit lacks.
#define ROSEHIP_FUNCTION ROSEHIP_OVERRIDABLE ROSEHIP_HOST_DEVICE

#include <rosehip/small_float/types.inc>

#include <rosehip/small_float/conversions.inc>

#include <rosehip/small_float/arithmetic.inc>

#ifndef ROSEHIP_NO_OPERATORS
#include <rosehip/small_float/operators.inc>
#endif

#ifdef ROSEHIP_KERNELS
#include <rosehip/small_float/device.inc>
#endif

#undef ROSEHIP_FUNCTION
#undef ROSEHIP_NO_OPERATORS
#undef ROSEHIP_NATIVE_TWO
#undef ROSEHIP_NAME
#undef ROSEHIP_FORMAT
#undef ROSEHIP_TWO_RAW
#undef ROSEHIP_ONE_RAW
#undef ROSEHIP_TWO
#undef ROSEHIP_ONE
