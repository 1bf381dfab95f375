// Which memory a pointer is to, and its address within that memory.
#pragma once

#include <hip/host_defines.h>

ROSEHIP_DEVICE unsigned __isGlobal(const void* pointer) { return __nvvm_isspacep_global(pointer); }
ROSEHIP_DEVICE unsigned __isShared(const void* pointer) { return __nvvm_isspacep_shared(pointer); }
ROSEHIP_DEVICE unsigned __isConstant(const void* pointer) { return __nvvm_isspacep_const(pointer); }
ROSEHIP_DEVICE unsigned __isLocal(const void* pointer) { return __nvvm_isspacep_local(pointer); }

// A shared address fits 32 bits.
#define ROSEHIP_SPACE(name, space)                                               \
  ROSEHIP_DEVICE __SIZE_TYPE__ __cvta_generic_to_##name(const void* pointer) {   \
    __SIZE_TYPE__ address;                                                       \
    asm("cvta.to." space ".u64 %0, %1;" : "=l"(address) : "l"(pointer));         \
    return address;                                                              \
  }                                                                              \
  ROSEHIP_DEVICE void* __cvta_##name##_to_generic(__SIZE_TYPE__ address) {       \
    void* pointer;                                                               \
    asm("cvta." space ".u64 %0, %1;" : "=l"(pointer) : "l"(address));            \
    return pointer;                                                              \
  }
ROSEHIP_SPACE(global, "global")
ROSEHIP_SPACE(shared, "shared")
ROSEHIP_SPACE(constant, "const")
ROSEHIP_SPACE(local, "local")
#undef ROSEHIP_SPACE

extern "C" ROSEHIP_DEVICE unsigned __nvvm_get_smem_pointer(void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}
