/* Where ROCm 5 had it. */
#pragma once

#include <hiprand/hiprand_kernel.h>
