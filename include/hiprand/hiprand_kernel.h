// hipRAND's device API.
#pragma once

#include <hip/hip_runtime.h>
#include <hiprand/hiprand.h>
#include <rosehip/random/distributions.h>

#define ROSEHIP_RAND(ending) hiprand##ending
#define ROSEHIP_RAND_IS_CUDA false
#include <rosehip/random/names.inc>
