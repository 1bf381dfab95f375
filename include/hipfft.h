/* Where ROCm 5 had it. */
#pragma once

#include <hipfft/hipfft.h>
