// Cooperative groups. A host compiler sees only the namespace.
#pragma once

#include <hip/host_defines.h>

#ifdef ROSEHIP_KERNELS
#include <rosehip/groups/collectives.h>
#else
namespace cooperative_groups {}
#endif
