// Generated kernels, shrunk, that LLVM's x86 code generator compiles wrongly. The digests are the scalar path's.
/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -w
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: %t shrunk_sse ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_COMPILER_PROCESSOR=x86-64-v2 ARCHITECTURE x86_64
 * HIT_END
 */
#include "harness.h"

// With AVX-512, inactive lanes must still give 0.
__global__ void shuffle_of_masked_load(const u8* in, u8* out, u32 small, u32 bound, u32 edge, u64 any) {
  const i32 tid = threadIdx.y * blockDim.x + threadIdx.x;
  const i32 threads = blockDim.x * blockDim.y;
  const i32 block = blockIdx.y * gridDim.x + blockIdx.x;
  const i32 gid = block * threads + tid;
  u32 hash = 0;
  u32* result = (u32*)(out + 73728);
  i16 v1 = (i16)whole(((const float2*)in)[(i32)((i32)threadIdx.z + (i32)block * 3) + 8176].y);
  if (true) {
    switch ((((f64)((i32)threadIdx.x * 3 + (i32)gid + (i32)tid) < 1.0) ? 1u : (u32)(u32)((u32)((i32)small * 2 + (i32)block * 33 + (i32)(gid % 24)) + edge)) % 6) {
      case 3: {
        break;
      }
      case 0: {
        v1 = (i16)__shfl_down((u32)(call_one(1u & 1, 1u)), 1, 4);
        break;
      }
      case 2: case 5: {
        break;
      }
    }
  } else {
  }
  mix(hash, v1);
  result[gid] = hash;
}

// Without AVX-512, each of a gang's two lanes reads its index back from memory.
__global__ void gather_in_two_lanes(const u8* __restrict__ in, u8* __restrict__ out, u32 small, u32 bound, u32 edge, u64 any) {
  const u32 tid = threadIdx.y * blockDim.x + threadIdx.x;
  const u32 threads = blockDim.x * blockDim.y;
  const u32 block = blockIdx.y * gridDim.x + blockIdx.x;
  const u32 gid = block * threads + tid;
  const u32 row = blockIdx.y * blockDim.y + threadIdx.y;
  u32 hash = 0;
  u32* result = (u32*)(out + 73728);
  u32 u0 = (u32)((u32)(u32)((u32)((i32)block * 3 + (i32)block + (i32)blockIdx.x * 3) - 1) + (u32)(u32)((u32)((i32)blockIdx.x * -2 + (i32)small * -1) << 27));
  i64 v1 = (((i64)((u32)((i32)row * 2 + (i32)block) << 27) != (i64)((i32)small + (i32)small + (i32)blockIdx.x)) ? (i64)((i32)(gid | 3)) : (i64)((i32)tid * 16 + (i32)block + (i32)(tid / 16)));
  u64 private0[16];
  for (i32 i = 0; i < 16; i++) private0[i] = ((const u64*)in)[gid + i];
  switch ((u32)((u32)(u32)(u32)((u32)((i32)threadIdx.y + (i32)(tid ^ 1)) + edge) + (u32)1u) % 6) {
    case 3: {
      break;
    }
    case 2: case 5: {
      mix(hash, (f32)private0[(u32)private0[1u % 16] % 16]);
      break;
    }
  }
  mix(hash, u0);
  mix(hash, v1);
  for (i32 i = 0; i < 16; i++) {
    mix(hash, private0[i]);
  }
  result[gid] = hash;
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {805614ull, shuffle_of_masked_load, {3, 2, 1}, {16, 16, 1}, 0, 0xce280313db95170aull},
      {826701ull, gather_in_two_lanes, {3, 3, 1}, {1, 2, 1}, 0, 0x9e6bf28c9610b36full},
  };
  return run_cases(cases, argc, argv);
}
