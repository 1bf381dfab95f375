/* hipFFT. */
#pragma once

#include <rosehip/hip_maths_prelude.h>
#include <rosehip/generated/hipfft.h>

#define hipfftVersionMajor 1
#define hipfftVersionMinor 0
#define hipfftVersionPatch 21
