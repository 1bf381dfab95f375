/* HIT_START
 * BUILD: %t %s
 * BUILD: %t_64 %s HIPCC_OPTIONS --offload-arch=gfx90a
 * TEST: %t
 * TEST: %t ENVIRONMENT ROSEHIP_SCALAR=1
 * TEST: %t_64 ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: %t_64 ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1
 * HIT_END
 */
// AMD's builtins for lanes, coordinates and synchronisation.

#include "each_lane.h"

constexpr int LANES = __AMDGCN_WAVEFRONT_SIZE, OLD = -7;
constexpr unsigned long long ALL = ~0ull >> (64 - LANES);

// What `lane` holds.
HD int in(int lane) { return 1000 + 3 * lane; }

__global__ void moves(unsigned zero) {
  const int lane = threadIdx.x % LANES, mine = in(lane) + zero;
  EXPECT(__mbcnt_hi(~0u, __mbcnt_lo(~0u, 0)), lane);
  EXPECT(__builtin_amdgcn_mbcnt_hi(0x55555555 + zero, __builtin_amdgcn_mbcnt_lo(0x55555555, 9)), 9 + (lane + 1) / 2);
  EXPECT(__builtin_amdgcn_readlane(mine, LANES - 3 + zero), in(LANES - 3));
  EXPECT(__builtin_amdgcn_readfirstlane(mine), in(0));
  EXPECT(__builtin_amdgcn_ds_bpermute(4 * (5 * lane + 1), mine), in((5 * lane + 1) % LANES));
  EXPECT(__builtin_amdgcn_ds_permute(4 * (lane + 3), mine), in((lane + LANES - 3) % LANES));
  EXPECT(__builtin_amdgcn_ds_permute(4 * (lane / 2), mine), lane < LANES / 2 ? in(2 * lane + 1) : 0);

  EXPECT(__builtin_amdgcn_ds_swizzle(mine, 0x401f), in(lane ^ 16));
  EXPECT(__builtin_amdgcn_ds_swizzle(mine, 0x01e0), in((lane & 32) | 15));
  EXPECT(__builtin_amdgcn_ds_swizzle(mine, 0x801b), in(lane ^ 3));
  EXPECT(__builtin_amdgcn_ds_swizzle(mine, 0xc020), in((lane & 32) | ((lane + 1) & 31)));
  EXPECT(__builtin_amdgcn_ds_swizzle(mine, 0xc420), in((lane & 32) | ((lane - 1) & 31)));
  EXPECT(__builtin_amdgcn_ds_swizzle(mine, 0xe000), in((lane & 32) | __brev(lane) >> 27));
}

__global__ void data_parallel_primitives(unsigned zero) {
  const int lane = threadIdx.x % LANES, column = lane % 16, row = lane - column, mine = in(lane) + zero;
#define DPP(control) __builtin_amdgcn_update_dpp(OLD, mine, control, 15, 15, false)
  EXPECT(DPP(0xb1), in(lane ^ 1));
  EXPECT(DPP(0x103), column < 13 ? in(lane + 3) : OLD);
  EXPECT(DPP(0x112), column >= 2 ? in(lane - 2) : OLD);
  EXPECT(DPP(0x124), in(row + (column + 12) % 16));
  EXPECT(DPP(0x140), in(row + 15 - column));
  EXPECT(DPP(0x141), in(lane ^ 7));
  EXPECT(DPP(0x155), in(row + 5));
  EXPECT(__builtin_amdgcn_update_dpp(OLD, mine, 0x112, 15, 15, true), column >= 2 ? in(lane - 2) : 0);
  EXPECT(__builtin_amdgcn_update_dpp(OLD, mine, 0xe4, 0xa, 0x6, true),
         lane & 16 && column >= 4 && column < 12 ? mine : OLD);
  EXPECT(__builtin_amdgcn_mov_dpp(mine, 0x140, 15, 15, false), in(lane ^ 15));
  EXPECT(double(__builtin_amdgcn_update_dpp(0.1, mine + 0.1, 0x111, 15, 15, false)), column ? in(lane - 1) + 0.1 : 0.1);
#if __AMDGCN_WAVEFRONT_SIZE == 64
  EXPECT(DPP(0x130), lane < 63 ? in(lane + 1) : OLD);
  EXPECT(DPP(0x134), in((lane + 1) % 64));
  EXPECT(DPP(0x138), lane > 0 ? in(lane - 1) : OLD);
  EXPECT(DPP(0x13c), in((lane + 63) % 64));
  EXPECT(__builtin_amdgcn_update_dpp(OLD, mine, 0x142, 0xa, 15, false), lane & 16 ? in(row - 1) : OLD);
  EXPECT(__builtin_amdgcn_update_dpp(OLD, mine, 0x143, 0xc, 15, false), lane >= 32 ? in(31) : OLD);
#else
  EXPECT(DPP(0x166), in(lane ^ 6));
  EXPECT(__builtin_amdgcn_mov_dpp8(mine, 001234567), in(lane ^ 7));
  EXPECT(__builtin_amdgcn_permlane16(OLD, mine, 0x89abcdef, 0x01234567, false, false), in(lane ^ 15));
  EXPECT(__builtin_amdgcn_permlanex16(OLD, mine, 0x76543210, 0xfedcba98, false, false), in(lane ^ 16));
#endif
}

__global__ void votes(unsigned zero) {
  const int lane = threadIdx.x % LANES + zero;
  EXPECT(__builtin_amdgcn_wavefrontsize(), LANES);
  EXPECT(__builtin_amdgcn_uicmp(lane - 2, 3, 36), 0x1c);
  EXPECT(__builtin_amdgcn_sicmp(lane - 2, 3, 41), 0x3f);
  EXPECT(__builtin_amdgcn_uicmpl(lane, 4, 33), ALL & ~16ull);
  EXPECT(__builtin_amdgcn_fcmpf(lane == 9 ? NAN : lane, 2.0f, 12), 0x203);
#if __AMDGCN_WAVEFRONT_SIZE == 64
  EXPECT(__builtin_amdgcn_ballot_w64(lane % 4 == 1), 0x2222222222222222);
#else
  EXPECT(__builtin_amdgcn_ballot_w32(lane % 4 == 1), 0x22222222);
#endif
  if (lane >= 5 && lane % 2) {
    EXPECT(__builtin_amdgcn_read_exec(), 0xaaaaaaaaaaaaaaa0 & ALL);
    EXPECT(__builtin_amdgcn_readfirstlane(in(lane)), in(5));
    EXPECT(__builtin_amdgcn_ds_bpermute(4 * (lane - 2), in(lane)), lane == 5 ? 0 : in(lane - 2));
    EXPECT(__builtin_amdgcn_update_dpp(OLD, in(lane), 0x111, 15, 15, false), OLD);
    EXPECT(__builtin_amdgcn_wave_reduce_add_u32(lane, 0), LANES * LANES / 4 - 4);
    EXPECT(__builtin_amdgcn_wave_reduce_max_i64(-(long(lane) << 33), 0), -(5l << 33));
  }
}

__global__ void coordinates(unsigned) {
  EXPECT(__builtin_amdgcn_workitem_id_x() + 10 * __builtin_amdgcn_workitem_id_y(), threadIdx.x + 10 * threadIdx.y);
  EXPECT(__builtin_amdgcn_workgroup_id_y() + 10 * __builtin_amdgcn_workgroup_id_z(), blockIdx.y + 10 * blockIdx.z);
  EXPECT(__builtin_amdgcn_workgroup_size_x() + 10 * __builtin_amdgcn_workgroup_size_z(), 75);
  EXPECT(__builtin_amdgcn_grid_size_x() + 100 * __builtin_amdgcn_grid_size_y(), 1810);
}

__global__ void synchronisation(unsigned zero) {
  __shared__ unsigned slots[2 * LANES], counter;
  slots[threadIdx.x] = in(threadIdx.x);
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "wavefront");
  __builtin_amdgcn_wave_barrier();
  EXPECT(slots[threadIdx.x ^ 9], in(threadIdx.x ^ 9));
  if (threadIdx.x == 0) counter = zero;
  __builtin_amdgcn_s_sleep(1);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  EXPECT(slots[threadIdx.x ^ LANES], in(threadIdx.x ^ LANES));
  __builtin_amdgcn_atomic_inc32(&counter, 9, __ATOMIC_RELAXED, "workgroup");
  __syncthreads();
  EXPECT(counter, 2 * LANES % 10);
}

int main() {
  for (auto kernel : {moves, data_parallel_primitives, votes, synchronisation}) run(kernel, 2, 2 * LANES);
  run(coordinates, dim3(2, 3, 4), dim3(5, 6, 7));
  return passed();
}
