// Functions that clang's own code calls.

#include "common.h"

extern "C" {
__device__ i32 __rosehip_printf(const char* format, const void* arguments);
[[noreturn]] __device__ void __rosehip_assert_fail(const char* text, const char* file, u32 line, const char* function);
__device__ void* __rosehip_malloc(u64 bytes);
__device__ void __rosehip_free(void* pointer);
}

// C++ declares these in every file, whatever it includes.
__device__ void* operator new(u64 bytes) { return __rosehip_malloc(larger<u64>(bytes, 1)); }
__device__ void* operator new[](u64 bytes) { return __rosehip_malloc(larger<u64>(bytes, 1)); }
__device__ void operator delete(void* pointer) noexcept { __rosehip_free(pointer); }
__device__ void operator delete[](void* pointer) noexcept { __rosehip_free(pointer); }
__device__ void operator delete(void* pointer, u64) noexcept { __rosehip_free(pointer); }
__device__ void operator delete[](void* pointer, u64) noexcept { __rosehip_free(pointer); }

extern "C" __device__ void __cxa_pure_virtual() {
  __rosehip_assert_fail("a pure virtual function is never called", "", 0, __func__);
}

extern "C" __device__ void __cxa_deleted_virtual() {
  __rosehip_assert_fail("a deleted virtual function is never called", "", 0, __func__);
}

HELPER bool is_one_of(char letter, const char* letters) {
  while (*letters && *letters != letter) ++letters;
  return *letters;
}

// printf with each argument in 64 bits. Packs them in place, as the format says.
extern "C" __device__ i64 printf_widened(const char* format, u64* slots, u32 count) __asm("rosehip.printf.widened");
__device__ i64 printf_widened(const char* format, u64* slots, u32 count) {
  u32 taken = 0, words = 0;
  bool in_conversion = false, wide = false;
  for (const char* at = format; at && *at && taken < count; ++at) {
    if (*at == '%' || !in_conversion) {
      in_conversion ^= *at == '%';
      wide = false;
      continue;
    }
    wide |= is_one_of(*at, "ljztqaAeEfFgGspn");
    bool is_last = is_one_of(*at, "diouxXcaAeEfFgGspn");
    if (!is_last && *at != '*') continue;
    u64 value;
    __builtin_memcpy(&value, slots + taken++, 8);
    words += wide & words;
    __builtin_memcpy(reinterpret_cast<u32*>(slots) + words, &value, 4);
    if (wide) __builtin_memcpy(reinterpret_cast<u32*>(slots) + words, &value, 8);
    words += 1 + wide;
    in_conversion = !is_last;
  }
  return __rosehip_printf(format, slots);
}
