/* The collectives come with the groups. */
#pragma once

#include <hip/hip_cooperative_groups.h>
