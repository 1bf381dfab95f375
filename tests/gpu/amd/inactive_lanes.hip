// Compiled by tests/gpu/amd/check. A shuffle from an inactive lane gives 0, which of AMD's instructions only ds_bpermute does.

#include <hip/hip_runtime.h>

__global__ void fixed_lane_and_fixed_value(int *data) { data[threadIdx.x] = __shfl(data[threadIdx.x], 5) + __shfl_down(1, 3); }
