/* CUDA's name for the cooperative groups' header. */
#pragma once

#include <cuda_runtime.h>
#include <hip/hip_cooperative_groups.h>
