/* With -rdc=true, the API for kernels comes with the runtime's. */
#pragma once

#include <cuda_runtime.h>
