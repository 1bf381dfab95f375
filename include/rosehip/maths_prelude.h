/* What the maths libraries' generated declarations rest on. */
#pragma once

#include <rosehip/api_prelude.h>

#if defined(__cplusplus) || __STDC_VERSION__ > 201710L
#define ROSEHIP_ANY_ARGUMENTS ...
#else
#define ROSEHIP_ANY_ARGUMENTS
#endif
