/* Where ROCm 5 had it. */
#pragma once

#include <rocblas/rocblas.h>
