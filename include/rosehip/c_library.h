// What kernels may call of the C library, apart from maths.
#pragma once
#pragma clang system_header

#include <rosehip/operations.h>

// The compiler packs the arguments and calls the device's printf operation.
extern "C" __device__ int printf(const char* format, ...) __attribute__((format(printf, 1, 2)));

// glibc's printf under _FORTIFY_SOURCE.
template <class... Arguments>
ROSEHIP_DEVICE int __printf_chk(int, const char* format, Arguments... arguments) {
  return printf(format, arguments...);
}

ROSEHIP_DEVICE __attribute__((noreturn)) void abort() { __builtin_trap(); }

// What glibc's assert macro calls. As a template it leaves room for CCCL's declaration, which is for both sides.
template <int = 0>
ROSEHIP_DEVICE __attribute__((noreturn)) void __assert_fail(const char* text, const char* file, unsigned line,
                                                            const char* function) {
  __rosehip_assert_fail(text, file, line, function);
  __builtin_trap();
}

// glibc's classifiers, which CUDA has for kernels too.
ROSEHIP_DEVICE int __isnanf(float x) { return __builtin_isnan(x); }
ROSEHIP_DEVICE int __isnan(double x) { return __builtin_isnan(x); }
ROSEHIP_DEVICE int __isinff(float x) { return __builtin_isinf(x); }
ROSEHIP_DEVICE int __isinf(double x) { return __builtin_isinf(x); }
ROSEHIP_DEVICE int __finitef(float x) { return __builtin_isfinite(x); }
ROSEHIP_DEVICE int __finite(double x) { return __builtin_isfinite(x); }
ROSEHIP_DEVICE int __signbitf(float x) { return __builtin_signbit(x); }
ROSEHIP_DEVICE int __signbit(double x) { return __builtin_signbit(x); }

// The table of an abstract class refers to these.
extern "C" __device__ __attribute__((weak, noreturn, nodebug)) void __cxa_pure_virtual() { __builtin_trap(); }
extern "C" __device__ __attribute__((weak, noreturn, nodebug)) void __cxa_deleted_virtual() {
  __builtin_trap();
}

ROSEHIP_DEVICE void* malloc(__SIZE_TYPE__ bytes) { return __rosehip_malloc(bytes); }
ROSEHIP_DEVICE void free(void* pointer) { __rosehip_free(pointer); }

ROSEHIP_DEVICE void* memcpy(void* to, const void* from, __SIZE_TYPE__ bytes) {
  return __builtin_memcpy(to, from, bytes);
}
ROSEHIP_DEVICE void* memset(void* to, int byte, __SIZE_TYPE__ bytes) {
  return __builtin_memset(to, byte, bytes);
}

// The most negative value is its own magnitude, as on a GPU.
#define ROSEHIP_MAGNITUDE(name, type) \
  ROSEHIP_DEVICE type name(type x) { return __builtin_elementwise_abs(x); }
ROSEHIP_MAGNITUDE(abs, int)
ROSEHIP_MAGNITUDE(abs, long)
ROSEHIP_MAGNITUDE(abs, long long)
ROSEHIP_MAGNITUDE(labs, long)
ROSEHIP_MAGNITUDE(llabs, long long)
#undef ROSEHIP_MAGNITUDE

ROSEHIP_DEVICE long clock() { return static_cast<long>(__rosehip_clock()); }
