// LLVM's intrinsics for NVIDIA GPUs. The library is compiled as AMD code, so it reaches them by name.
#pragma once

#define EXPORTED extern "C" __device__
#define NVVM(name) __asm("llvm.nvvm." name) __device__

// Answered when the caller is optimised.
__attribute__((const)) bool is_constant(double) __asm("rosehip.is.constant") __device__;

namespace nvvm {
unsigned active_mask() NVVM("activemask");
unsigned ballot(unsigned mask, bool predicate) NVVM("vote.ballot.sync");
unsigned shuffle_idx(unsigned mask, unsigned value, unsigned operand, unsigned bounds) NVVM("shfl.sync.idx.i32");
unsigned shuffle_up(unsigned mask, unsigned value, unsigned operand, unsigned bounds) NVVM("shfl.sync.up.i32");
unsigned shuffle_down(unsigned mask, unsigned value, unsigned operand, unsigned bounds) NVVM("shfl.sync.down.i32");
unsigned shuffle_xor(unsigned mask, unsigned value, unsigned operand, unsigned bounds) NVVM("shfl.sync.bfly.i32");
void warp_barrier(unsigned mask) NVVM("bar.warp.sync");
void barrier(unsigned index) NVVM("barrier.cta.sync.aligned.all");
unsigned barrier_count(unsigned index, bool predicate) NVVM("barrier.cta.red.popc.aligned.all");
void sleep(unsigned nanoseconds) NVVM("nanosleep");
void fence_device() NVVM("membar.gl");

unsigned grid_dim_x() NVVM("read.ptx.sreg.nctaid.x");
unsigned grid_dim_y() NVVM("read.ptx.sreg.nctaid.y");
unsigned grid_dim_z() NVVM("read.ptx.sreg.nctaid.z");
unsigned environment_1() NVVM("read.ptx.sreg.envreg1");
unsigned environment_2() NVVM("read.ptx.sreg.envreg2");

// The special-function unit takes subnormals for zero. The other forms scale around that.
float exp2(float) NVVM("ex2.approx.f32");
float exp2_flushed(float) NVVM("ex2.approx.ftz.f32");
float log2_flushed(float) NVVM("lg2.approx.ftz.f");
float rsqrt_flushed(float) NVVM("rsqrt.approx.ftz.f");
float sqrt_flushed(float) NVVM("sqrt.approx.ftz.f");
float log2(float) NVVM("lg2.approx.f");
float sin(float) NVVM("sin.approx.f");
float cos(float) NVVM("cos.approx.f");
float reciprocal_flushed(float) NVVM("rcp.approx.ftz.f");
float rsqrt(float) NVVM("rsqrt.approx.f");
float sqrt(float) NVVM("sqrt.approx.f");
double reciprocal_flushed(double) NVVM("rcp.approx.ftz.d");
double rsqrt_flushed(double) NVVM("rsqrt.approx.ftz.d");
float saturate(float) NVVM("saturate.f");

// The optimiser leaves this one a free modifier of the next instruction, whatever its operand was made from.
float magnitude(float) NVVM("fabs.f32");
double join_words(unsigned low, unsigned high) NVVM("lohi.i2d");

int dot4_signed(int a, int b, int sum) NVVM("idp4a.s.s");
int dot4_unsigned(int a, int b, int sum) NVVM("idp4a.u.u");
}  // namespace nvvm
