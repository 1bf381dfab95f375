// Which kind of memory a pointer is to.

#include "nvvm.h"

namespace nvvm {
bool is_shared(const void*) NVVM("isspacep.shared");
bool is_local(const void*) NVVM("isspacep.local");
}  // namespace nvvm

EXPORTED bool __rosehip_is_shared(const void* pointer) { return nvvm::is_shared(pointer); }
EXPORTED bool __rosehip_is_local(const void* pointer) { return nvvm::is_local(pointer); }
