// Generated kernels, shrunk, that once gave a wrong answer. The digests are the scalar path's.
/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -w
 * TEST: %t
 * HIT_END
 */
#include "harness.h"

// NVIDIA's driver miscompiles the inner loop as it stands.
__global__ void loop_with_two_entries(const u8* __restrict__ in, u8* __restrict__ out, u32 small, u32 bound, u32 edge, u64 any) {
  const i32 tid = threadIdx.x;
  const i32 threads = blockDim.x;
  const i32 block = blockIdx.x;
  const i32 gid = block * threads + tid;
  u32 hash = 0;
  i32 u0 = (i32)(greater<i32>((i32)(i32)((u32)((i32)block + (i32)block) + edge), (i32)(u8)(((i32)block * -1 + (i32)small * 33 + (i32)small) + 0)));
  u32 v3 = (u32)((i32)small + (i32)blockIdx.x * 2);
  u16 v4 = (u16)((u16)255ull >> 3);
  i16 v5 = (i16)((const i32*)in)[(u32)(u8)(((i32)(gid | 3) * 2 + (i32)small) + 120) % 16384];
  u32* result = (u32*)(out + 73728);
  int3 private1[8];
  for (i32 i = 0; i < 8; i++) private1[i] = ((const int3*)in)[gid + i];
  {
    i32 n20 = 0, limit = (i32)((u32)((u32)((i32)small * 33 + (i32)small * 2 + (i32)blockIdx.x * -2) + 0x7ffffff0u) % 6);
    for (; n20 < limit; n20++) {
      {
        i32 round24 = 0;
        if (((i32)whole((f64)v5) < (i32)(1 >> ((i32)v4 & 31)))) goto label23_middle;
        label23: {
          v5 = (u32)v5 + (u32)(i16)((i32)n20);
        }
        label23_middle: {
          if ((gid < bound)) {
            continue;
          }
          v4 = (u16)1;
        }
        if (++round24 < 3 && true) goto label23;
      }
      if ((((v3 & 32) == 0) || (((u32)u0 & 3) != 0))) {
        v3 = (u32)v3 + (u32)(u32)private1[(u32)(lesser<u32>((u32)((i32)threadIdx.z * -1), (u32)edge)) % 8].x;
        continue;
      }
    }
  }
  mix(hash, v3);
  mix(hash, v5);
  for (i32 i = 0; i < 8; i++) {
    mix(hash, private1[i].x);
    mix(hash, private1[i].y);
    mix(hash, private1[i].z);
  }
  result[gid] = hash;
}

// NVIDIA's driver negates -32768 without wrapping.
__global__ void negated_short(const u8* in, u8* out, u32 small, u32 bound, u32 edge, u64 any) {
  const i32 tid = threadIdx.y * blockDim.x + threadIdx.x;
  const i32 threads = blockDim.x * blockDim.y;
  const i32 block = blockIdx.y * gridDim.x + blockIdx.x;
  const i32 gid = block * threads + tid;
  const i32 total = gridDim.x * gridDim.y * threads;
  const i32 lane = tid % warpSize;
  u64 lanes = first_lanes(threads - (tid - lane));
  u32 hash = 0;
  u16 v2 = (u16)((u16)small >> ((u16)((i32)blockIdx.x + (i32)blockIdx.x * 3) & 15));
  u32 v4 = (u32)((u32)(u32)v2 * (u32)(u32)v2);
  u32* result = (u32*)(out + 73728);
  u32* stream = (u32*)(out + 147456);
  {
    i32 n24 = 0, limit = 5;
    for (u64 looping25 = lanes;; n24++) {
      looping25 = __ballot_sync(looping25, n24 < limit);
      if (n24 >= limit) break;
      {
        bool takes = true;
        u64 taken33 = __ballot_sync(looping25, takes), others34 = looping25 & ~taken33;
        if (takes) {
          for (u64 element35 = gid; element35 < 0 * total + bound; element35 += total) {
            switch ((u32)(lesser<u32>(1u, v4)) % 6) {
              default: {
                break;
              }
              case 0: {
                if ((((u16)(i8)(((i32)gid * -2) + 0) < (u16)((i32)element35 * 3)) != true)) {
                  continue;
                }
                break;
              }
            }
            stream[element35] = stream[element35] * 5 + 1u;
          }
        } else {
        }
      }
    }
  }
  result[gid] = hash;
}

// LLVM's code generator would give this loop its second entry back.
__global__ void loop_whose_header_is_copied(const u8* in, u8* out, u32 small, u32 bound, u32 edge, u64 any) {
  const u32 tid = threadIdx.y * blockDim.x + threadIdx.x;
  const u32 threads = blockDim.x * blockDim.y;
  const u32 block = blockIdx.x;
  const u32 gid = block * threads + tid;
  const u32 total = gridDim.x * threads;
  const u32 row = blockIdx.y * blockDim.y + threadIdx.y;
  u32 hash = 0;
  f32 u0 = (f32)((const u16*)in)[(i32)((i32)blockIdx.x * 3 + (i32)block) + 10561];
  i32 v2 = (i32)((u32)(i32)(u8)(((i32)threadIdx.z * 16 + (i32)threadIdx.y * -1) + 250) & (u32)(i32)whole(u0));
  u32* result = (u32*)(out + 73728);
  f64* global0 = (f64*)(out + 221184);
  {
    i32 round10 = 0;
    if ((((((u32)(i32)((u32)((i32)row * 33 + (i32)blockIdx.x) + edge) & 4) != 0) ? (i16)1 : (i16)((i32)block)) != (i16)1)) goto label9_middle;
    label9: {
      global0[1 * total + total - 1 - gid] = tidy(1.0);
    }
    label9_middle: {
      {
        i32 n39 = 0, limit = (i32)(1u % 6);
        #pragma unroll 1
        for (; n39 < limit; n39++) {
          if (true) {
            if ((1.0f < ((true != (((u32)(u32)((u32)((i32)block * 2 + (i32)block + (i32)block * -1) + edge) & 4) != 0)) ? 1.0f : ((const f32*)in)[(i32)((i32)block + (i32)blockIdx.x * -1 + (i32)block * 4) + 16363]))) {
              if (true) {
                global0[0 * total + total - 1 - gid] = tidy(((1.0 + (f64)((i32)blockIdx.x * 33)) / (true ? (f64)v2 : 1.0)));
              }
            }
          } else {
          }
        }
      }
    }
    if (++round10 < 3 && true) goto label9;
  }
  result[gid] = hash;
}

int main(int argc, char** argv) {
  const Case cases[] = {
      {7036ull, loop_with_two_entries, {2, 1, 1}, {64, 1, 1}, 0, 0x99ea0b6756583289ull},
      {7269ull, negated_short, {4, 3, 1}, {2, 6, 1}, 0, 0x1c4f9276eb619856ull},
      {10970ull, loop_whose_header_is_copied, {5, 1, 1}, {8, 8, 1}, 0, 0x1cda21d0a54c44f2ull},
  };
  return run_cases(cases, argc, argv);
}
