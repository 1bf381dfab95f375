// cuRAND's device API.
#pragma once

#include <curand.h>
#include <rosehip/random/distributions.h>

#define CURAND_KERNEL_H_
#define CURAND_2POW32_INV (2.3283064e-10f)

#define ROSEHIP_RAND(ending) curand##ending
#define ROSEHIP_RAND_IS_CUDA true
#include <rosehip/random/names.inc>

ROSEHIP_RANDOM uint4 curand_Philox4x32_10(uint4 counter, uint2 key) { return __rosehip_random::philox_block(counter, key); }
