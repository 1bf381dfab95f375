// Conversion of a real number to an integer as GPUs do it: toward zero, clamped to the range, NaN giving 0.
#pragma once

#include <rosehip/operations.h>

namespace rosehip_detail {

// The assembler names are LLVM's intrinsics, which may not have the annotation that `__device__` can bring.
template <class Integer>
struct Saturate;
#define ROSEHIP_SATURATE(Integer, intrinsic)                                            \
  template <>                                                                           \
  struct Saturate<Integer> {                                                            \
    static __attribute__((device, const)) Integer from(float) __asm(intrinsic ".f32");  \
    static __attribute__((device, const)) Integer from(double) __asm(intrinsic ".f64"); \
  };
ROSEHIP_SATURATE(int, "llvm.fptosi.sat.i32")
ROSEHIP_SATURATE(unsigned, "llvm.fptoui.sat.i32")
ROSEHIP_SATURATE(long long, "llvm.fptosi.sat.i64")
ROSEHIP_SATURATE(unsigned long long, "llvm.fptoui.sat.i64")
#undef ROSEHIP_SATURATE

}  // namespace rosehip_detail
