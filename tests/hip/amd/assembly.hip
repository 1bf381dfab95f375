/* HIT_START
 * BUILD: %t %s
 * BUILD: %t_64 %s HIPCC_OPTIONS --offload-arch=gfx90a
 * TEST: %t
 * TEST: %t ENVIRONMENT ROSEHIP_SCALAR=1
 * TEST: %t_64 ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
// GCN inline assembly.

#include "each_lane.h"

constexpr int LANES = __AMDGCN_WAVEFRONT_SIZE;
using u64 = unsigned long long;

// What `text` leaves in %0, which starts as `old`, with the other arguments in %1 onwards.
#define UPDATE(Type, old, text, ...) ({ Type result_ = old; asm(text : "+v"(result_) : __VA_ARGS__ : "vcc"); result_; })
#define RESULT(Type, text, ...) ({ Type result_; asm(text : "=&v"(result_) : __VA_ARGS__ : "vcc", "v10"); result_; })
#define SCALAR(Type, text, ...) ({ Type result_; asm(text : "=&s"(result_) : __VA_ARGS__ : "scc"); result_; })

__global__ void floats(unsigned zero) {
  const float a = 1.5f + zero, b = -4.0f + zero;
  EXPECT(RESULT(float, "v_add_f32_e32 %0, %1, %2", "v"(a), "v"(b)), -2.5f);
  EXPECT(RESULT(float, "v_subrev_f32_e64 %0, -%1, |%2|", "v"(a), "s"(b)), 5.5f);
  EXPECT(RESULT(float, "V_FMA_F32 %0, neg(abs(%1)), 0.5, 0x40400000 ; three", "v"(b)), 1.0f);
  EXPECT(RESULT(float, "v_mul_f32 %0, %1, %1 clamp", "v"(a)), 1.0f);
  EXPECT(RESULT(float, "v_mul_f32 %0, %1, %2 div:2", "v"(a), "v"(b)), -3.0f);
  EXPECT(RESULT(float, "v_add_f32 %0, 1, %1", "v"(zero)), 0x1p-149f);
  EXPECT(RESULT(float, "v_max_f32 %0, -%1, %1", "v"(zero)), 0.0f);
  EXPECT(RESULT(float, "v_fmamk_f32 %0, %1, 0x41200000, %2", "v"(a), "v"(b)), 11.0f);
  EXPECT(UPDATE(float, 10, "v_fmac_f32 %0, %1, %2\n\tv_mul_f32 %0, -2.0, %0", "v"(a), "v"(b)), -8.0f);
  EXPECT(RESULT(double, "v_fma_f64 %0, %1, 4.0, 0x3ff80000", "v"(double(a))), 7.5);
  EXPECT(RESULT(int, "v_cvt_i32_f32 %0, %1", "v"(b * 1e20f)), INT_MIN);
  EXPECT(RESULT(unsigned, "v_cvt_u32_f32 %0, %1", "v"(b)), 0);
  EXPECT(RESULT(float, "v_cvt_f32_ubyte2 %0, %1", "v"(0x11c83344 + zero)), 200.0f);
  EXPECT(RESULT(float, "v_floor_f32 v10, %1 // a named register\n v_ldexp_f32 %0, v10, %2", "v"(-a), "n"(3)), -16.0f);
}

__global__ void halves(unsigned zero) {
  const unsigned one_two = 0x40003c00 + zero, three_four = 0x44004200 + zero;
  EXPECT(RESULT(_Float16, "v_add_f16 %0, 0.5, %1", "v"(_Float16(2 + zero))), 2.5f);
  EXPECT(UPDATE(unsigned, 0xabcd0000, "v_add_f16 %0, %1, %1", "v"(one_two)), LANES == 32 ? 0xabcd4000 : 0x4000);
  EXPECT(UPDATE(unsigned, 0x1234, "v_fma_f16 %0, %1, %2, 0 op_sel:[1,0,0,1]", "v"(one_two), "v"(three_four)),
         0x46001234);
  EXPECT(RESULT(unsigned, "v_pk_fma_f16 %0, %1, %2, %1", "v"(one_two), "v"(three_four)), 0x49004400);
  EXPECT(RESULT(unsigned, "v_pk_add_f16 %0, %1, %2 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]", "v"(one_two),
                "v"(three_four)),
         0xc0004500);
  EXPECT(RESULT(unsigned, "v_pk_add_i16 %0, %1, %2 clamp", "v"(one_two), "v"(three_four)), 0x7fff7e00);
  EXPECT(RESULT(unsigned, "v_pk_lshrrev_b16 %0, 4, %1 op_sel_hi:[0,1]", "v"(one_two)), 0x040003c0);
  EXPECT(RESULT(float, "v_fma_mix_f32 %0, %1, %2, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,0]", "v"(one_two), "v"(3.0f)),
         7.0f);
  EXPECT(RESULT(float, "v_dot2_f32_f16 %0, %1, %2, 0.5", "v"(one_two), "v"(three_four)), 11.5f);
}

__global__ void integers(unsigned zero) {
  const unsigned a = 0x80ff7f01 + zero, b = 0x12345678 + zero;
  EXPECT(RESULT(unsigned, "v_add3_u32 %0, %1, -16, 1 << 4 | 1", "v"(b)), b + 1);
  EXPECT(RESULT(unsigned, "v_add_u32 %0, %1, %1 clamp", "v"(a)), UINT_MAX);
  EXPECT(RESULT(int, "v_mul_i32_i24 %0, %1, 3", "v"(a)), 3 * int(0xffff7f01));
  EXPECT(RESULT(unsigned, "v_mul_hi_u32 %0, %1, %2", "v"(a), "v"(b)), u64(a) * b >> 32);
  EXPECT(RESULT(int, "v_ashrrev_i32 %0, 60, %1", "v"(a)), -8);
  EXPECT(RESULT(u64, "v_lshlrev_b64 %0, 36, %1", "v"(u64(b))), 0x2345678000000000);
  EXPECT(RESULT(u64, "v_mad_u64_u32 %0, vcc, %1, %2, -1", "v"(a), "v"(b)), u64(a) * b - 1);
  EXPECT(RESULT(unsigned, "v_bfi_b32 %0, 0xff00, %1, %2", "v"(a), "v"(b)), 0x12347f78);
  EXPECT(RESULT(int, "v_ffbh_u32 %0, %1", "v"(zero)), -1);
  EXPECT(RESULT(int, "v_med3_i32 %0, %1, -5, 5", "v"(a)), -5);
  EXPECT(
      RESULT(int, "v_mul_i32_i24 %0, sext(%1), %2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0",
             "v"(a), "v"(b)),
      -128 * 0x5678);
  EXPECT(UPDATE(unsigned, b, "v_mov_b32_sdwa %0, %1 dst_sel:BYTE_2 src0_sel:BYTE_1", "v"(a)), 0x127f5678);
  EXPECT(RESULT(unsigned, "v_mov_b32_sdwa %0, %1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_3", "v"(a)),
         0xffff8000);

  unsigned low, high = 7;
  asm("v_add_co_u32 %0, vcc, %2, %3\n"
      "v_addc_co_u32 %1, vcc, 0, %1, vcc"
      : "=&v"(low), "+v"(high) : "v"(0xfffffff0), "v"(threadIdx.x) : "vcc");
  EXPECT(u64(high) << 32 | low, 0x7fffffff0 + threadIdx.x);
  asm("v_sub_u32 %[difference], %[difference], %[b]" : [difference] "=v"(low) : "0"(a), [b] "v"(b));
  EXPECT(low, a - b);
}

__global__ void scalars(unsigned zero) {
  const unsigned a = 0xfffffffe + zero;
  EXPECT(SCALAR(unsigned, "s_add_u32 %0, %1, 5\n s_addc_u32 %0, %0, 10", "s"(a)), 14);
  EXPECT(SCALAR(int, "s_cmp_lt_i32 %1, 0\n s_cselect_b32 %0, 3, 4", "s"(a)), 3);
  EXPECT(SCALAR(int, "s_and_b32 %0, %1, 1\n s_cselect_b32 %0, 3, 4", "s"(a)), 4);
  EXPECT(SCALAR(int, "s_movk_i32 %0, 0xfff0\n s_mulk_i32 %0, %1", "n"(3)), -48);
  EXPECT(SCALAR(unsigned, "s_bfe_u32 %0, %1, 0x80000", "s"(a)), 0xfe);
  EXPECT(SCALAR(int, "s_bcnt1_i32_b64 %0, %1", "s"(u64(a) << 20)), 31);
}

__global__ void across_lanes(unsigned zero) {
  const int lane = threadIdx.x % LANES + zero;
  EXPECT(RESULT(int, "v_cmp_gt_i32 vcc, 5, %1\n v_cndmask_b32 %0, 10, %1, vcc", "v"(lane)), lane < 5 ? lane : 10);
  EXPECT(SCALAR(u64, "v_cmp_eq_u32_e64 %0, 1, %1", "v"(lane % 8)), 0x0202020202020202 >> (64 - LANES));
  EXPECT(RESULT(int, "v_cndmask_b32_e64 %0, 0, 1, %1", "s"(0x100000006ull)), lane == 1 || lane == 2 || lane == 32);
  EXPECT(RESULT(int, "v_mbcnt_lo_u32_b32 %0, -1, %1\n v_mbcnt_hi_u32_b32 %0, -1, %0", "v"(zero)), lane);
  EXPECT(SCALAR(int, "v_readlane_b32 %0, %1, 9", "v"(3 * lane)), 27);
  EXPECT(RESULT(int, "ds_bpermute_b32 %0, %1, %2 offset:4\n s_waitcnt lgkmcnt(0)", "v"(4 * lane), "v"(lane)),
         (lane + 1) % LANES);

  int sum = 1 + zero;
  asm("v_add_u32 %0, %0, %0 row_shr:1 bound_ctrl:0\n s_nop 1\n"
      "v_add_u32 %0, %0, %0 row_shr:2\n s_nop 1\n"
      "v_add_u32_dpp %0, %0, %0 row_shr:4 bank_mask:0xe\n s_nop 1\n"
      "v_add_u32_dpp %0, %0, %0 row_shr:8 bank_mask:0xc" : "+v"(sum));
  EXPECT(sum, lane % 16 + 1);
  if (lane % 4 == 3) EXPECT(SCALAR(unsigned, "s_mov_b32 %0, exec_lo", "s"(zero)), 0x88888888);
}

__device__ int4 cells[2 * LANES];

__global__ void memory(unsigned zero) {
  int4* cell = &cells[threadIdx.x];
  asm volatile("" : "+v"(cell));
  cell->y = 0x1280 + zero;
  asm volatile("" ::: "memory");
  int byte;
  asm volatile("flat_load_sbyte %0, %1 offset:4 glc\n s_waitcnt vmcnt(0)" : "=v"(byte) : "v"(cell) : "memory");
  EXPECT(byte, -128);
  asm volatile("global_store_dwordx2 %0, %1, %2 offset:8"
               :
               : "v"(16 * threadIdx.x), "v"(0x500000004), "s"(cells)
               : "memory");
  typedef int four __attribute__((ext_vector_type(4)));
  four all;
  asm volatile("global_load_dwordx4 %0, %1, off\n s_waitcnt 0" : "=v"(all) : "v"(cell) : "memory");
  EXPECT(all.y + all.z * all.w, 0x1280 + 20);
}

int main() {
  for (auto kernel : {floats, halves, integers, scalars, across_lanes, memory}) run(kernel, 1, 2 * LANES);
  return passed();
}
