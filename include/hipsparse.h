/* Where ROCm 5 had it. */
#pragma once

#include <hipsparse/hipsparse.h>
