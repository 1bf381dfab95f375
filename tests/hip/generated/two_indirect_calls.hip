/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -w
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1 ROSEHIP_LOCK_STEP_SECONDS=0.002
 * HIT_END
 */
// A generated kernel, shrunk, whose waiting loop makes two calls through pointers in each turn. Their frames lie at
// the same place. The digest is the vector path's.
#include "harness.h"

__global__ void two_indirect_calls(const u8* in, u8* out, u32 small, u32 bound, u32 edge, u64 any) {
  const i32 tid = threadIdx.x, lane = tid % warpSize;
  const u64 lanes = first_lanes(blockDim.x - (tid - lane));
  u32 u0 = small + tid, v1 = 0;
  __shared__ u32 words[256];
  {
    const u64 here = lanes;
    const u32 position = __popcll(here & first_lanes(lane)), positions = __popcll(here);
    const u32 stride = 1, size = lesser<u32>((positions + stride - 1) / stride, 64);
    for (u32 i = 0; i < 4; i++) words[4 * tid + i] = 0;
    __syncwarp(here);
    if (position % stride == 0 && position / stride < size) {
      const u32 rank = (size - 1 - position / stride);
      auto cell = [&](u32 member) {
        const u32 at = (size - 1 - member) * stride;
        return words + 4 * (tid - lane + nth_lane(here, at));
      };
      u32 own = (u32)(i32)u0;
      {
        if (rank == 0) {
          for (u32 other = 1; other < size; other++) {
            for (bool done = false; !done;) {
              if ((atomicAdd(cell(other), 0u) != 0)) {
                __threadfence();
                own = own * 3 + cell(other)[1];
                done = true;
              }
            }
          }
          cell(rank)[1] = own;
          __hip_atomic_store(cell(rank), 1u, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
        } else {
          cell(rank)[1] = own;
          __hip_atomic_store(cell(rank), 1u, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
          while (!ask_by_pointer([&] { return (__hip_atomic_load(cell(0), __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) != 0); }) &&
                 !ask_by_pointer([&] { return (__hip_atomic_load(cell(0), __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) != 0); })) {
          }
          __threadfence();
          own = own * 3 + cell(0)[1];
        }
      }
      v1 = own;
    }
    __syncwarp(here);
  }
  ((u32*)(out + REGION_BYTES))[tid] = v1;
}

int main(int argc, char** argv) {
  const Case cases[] = {{318259ull, two_indirect_calls, {1, 1, 1}, {64, 1, 1}, 0, 0x9edf6457fe24d9d5ull, 2}};
  return run_cases(cases, argc, argv);
}
