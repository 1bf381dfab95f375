/* CUDA's name for the qualifiers' header. */
#pragma once

#include <hip/host_defines.h>
