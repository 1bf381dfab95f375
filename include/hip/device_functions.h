/* The kernel language is all in hip_runtime.h. */
#pragma once

#include <hip/hip_runtime.h>
