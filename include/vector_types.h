/* The vector types and dim3 come with the runtime API. */
#pragma once

#include <cuda_runtime.h>
