/* The kernel language is all in cuda_runtime.h. */
#pragma once

#include <cuda_runtime.h>
