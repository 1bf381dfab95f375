// Cooperative groups. A host compiler sees only the namespace.
#pragma once

#ifdef __HIP__
#include <rosehip/groups/collectives.h>
#else
namespace cooperative_groups {}
#endif
