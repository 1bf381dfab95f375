/* Where ROCm 5 had it. */
#pragma once

#include <hipblas/hipblas.h>
