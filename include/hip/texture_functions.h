/* Reading textures, and reading and writing surfaces, in kernels. */
#pragma once

#include <hip/texture_types.h>
