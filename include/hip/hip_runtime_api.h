/* HIP's host API, for C and C++. Any compiler can use it. */
#pragma once

#include <hip/channel_descriptor.h>
#include <hip/driver_types.h>
#include <hip/hip_common.h>
#include <hip/hip_version.h>
#include <hip/library_types.h>
#include <hip/linker_types.h>
#include <hip/texture_types.h>
#include <rosehip/generated/context.h>
#include <rosehip/generated/device.h>
#include <rosehip/generated/error.h>
#include <rosehip/generated/event.h>
#include <rosehip/generated/fill.h>
#include <rosehip/generated/graph.h>
#include <rosehip/generated/graph_node.h>
#include <rosehip/generated/interop.h>
#include <rosehip/generated/launch.h>
#include <rosehip/generated/managed_memory.h>
#include <rosehip/generated/memory.h>
#include <rosehip/generated/module.h>
#include <rosehip/generated/occupancy.h>
#include <rosehip/generated/pool.h>
#include <rosehip/generated/stream.h>
#include <rosehip/generated/virtual_memory.h>

/* Programs have come to rely on these. */
#ifndef __HIPCC_RTC__
#include <stdlib.h>
#include <string.h>
#endif

/* Programs test for the guard of AMD's header. */
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

#define HIP_SYMBOL(symbol) symbol

/* The driver-style names of the first error codes. */
enum { HIP_SUCCESS, HIP_ERROR_INVALID_VALUE, HIP_ERROR_NOT_INITIALIZED, HIP_ERROR_LAUNCH_OUT_OF_RESOURCES };

#ifdef __cplusplus
extern "C++" {
#include <rosehip/overloads/cuda_forms.h>
#include <rosehip/overloads/kernel.h>
#include <rosehip/overloads/memory.h>
#include <rosehip/overloads/texture_reference.h>

#include <rosehip/overloads/hip_only.h>
}
#endif
