// What the common library's files share. Lowering links this library into every module that needs it.
// Its functions have few branches, because the CPU runs them for a whole warp at once.
#pragma once

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long;
using i8 = signed char;
using i16 = short;
using i32 = int;
using i64 = long;
using f16 = _Float16;
using f32 = float;
using f64 = double;
using f16x2 = f16 __attribute__((ext_vector_type(2)));
using i16x2 = i16 __attribute__((ext_vector_type(2)));
using u16x2 = u16 __attribute__((ext_vector_type(2)));
template <class Element>
using Pair = Element __attribute__((ext_vector_type(2)));

#define HELPER static inline __device__ __attribute__((always_inline))
#define EXPORT extern "C" __device__ __attribute__((always_inline))

#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)
#define DEFINE_AS(label, identifier, result, parameters) \
  EXPORT result identifier parameters __asm(label);      \
  result __device__ identifier parameters

// Starts the definition that replaces the intrinsic llvm.NAME.
#define INTRINSIC(name, result, parameters) \
  DEFINE_AS("rosehip." name, PASTE(intrinsic_, __COUNTER__), result, parameters)

// Defines an operation that crates/compiler/gcn builds instructions from. Arguments and results are passed as bits.
#define OPERATION(name, result, parameters, ...) \
  INTRINSIC("gcn." name, result, parameters) { return __VA_ARGS__; }

extern "C" {
// Lowering replaces this with a constant.
__device__ __attribute__((const)) u32 warp_size() __asm("rosehip.warp.size");

__device__ __attribute__((const)) u32 __rosehip_lane_id();
// These have the very types that rosehip/operations.h gives them.
__device__ unsigned long long __rosehip_active_mask();
__device__ unsigned long long __rosehip_ballot(unsigned long long mask, u32 predicate);
__device__ u32 __rosehip_shuffle_idx(unsigned long long mask, u32 value, u32 lane, u32 width);
__device__ void __rosehip_barrier(), __rosehip_warp_barrier(unsigned long long mask), __rosehip_sleep();
__device__ unsigned long long __rosehip_clock(), __rosehip_wall_clock();

__device__ __attribute__((const)) f32 __rosehip_expf(f32), __rosehip_exp2f(f32), __rosehip_logf(f32),
    __rosehip_log2f(f32), __rosehip_rsqrtf(f32);
__device__ __attribute__((const)) f32 __rosehip_fast_exp2f(f32), __rosehip_fast_log2f(f32),
    __rosehip_fast_sinf(f32), __rosehip_fast_cosf(f32), __rosehip_fast_rcpf(f32), __rosehip_fast_rsqrtf(f32),
    __rosehip_fast_sqrtf(f32);
__device__ __attribute__((const)) f64 __rosehip_fast_rcp(f64), __rosehip_fast_rsqrt(f64);
}

template <class To, class From>
HELPER To as(From value) {
  return __builtin_bit_cast(To, value);
}

template <class T>
HELPER T smaller(T a, T b) {
  return b < a ? b : a;
}

template <class T>
HELPER T larger(T a, T b) {
  return a < b ? b : a;
}

template <class T>
HELPER T clamp(T value, T low, T high) {
  return smaller(larger(value, low), high);
}

HELPER u64 ballot(bool predicate) { return __rosehip_ballot(__rosehip_active_mask(), predicate); }

// AMD's warps run in lock step, so code that waits for its memory accesses expects its neighbours' too.
#define WAIT_FOR_MEMORY(scope) \
  (__builtin_amdgcn_fence(__ATOMIC_ACQ_REL, scope), __rosehip_warp_barrier(__rosehip_active_mask()))
