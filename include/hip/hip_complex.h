/* Complex numbers as float2 and double2, for C and C++. */
#pragma once

#define ROSEHIP_NAME(before, after) before##hip##after
#include <rosehip/complex.inc>
