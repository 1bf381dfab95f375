/* What AMD's maths libraries all bring in. */
#pragma once

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <rosehip/maths_prelude.h>
