/* Generated from crates/runtime/api-table/table. Do not edit. */
#pragma once

#include <rosehip/dialect.h>

#ifdef ROSEHIP_CUDA_ABI
#include <rosehip/generated/hip_over_cuda.h>
#else

/* Handles. */
#include <rosehip/api_prelude.h>

ROSEHIP_BEGIN_API

typedef struct hipArray hipArray;
typedef struct __hip_texture __hip_texture;
typedef struct __hip_surface __hip_surface;
typedef struct ihipCtx_t ihipCtx_t;
typedef struct ihipStream_t ihipStream_t;
typedef struct ihipModule_t ihipModule_t;
typedef struct ihipModuleSymbol_t ihipModuleSymbol_t;
typedef struct ihipLinkState_t ihipLinkState_t;
typedef struct ihipLibrary_t ihipLibrary_t;
typedef struct ihipKernel_t ihipKernel_t;
typedef struct ihipMemPoolHandle_t ihipMemPoolHandle_t;
typedef struct ihipEvent_t ihipEvent_t;
typedef struct _hipGraphicsResource _hipGraphicsResource;
typedef struct ihipGraph ihipGraph;
typedef struct hipGraphNode hipGraphNode;
typedef struct hipGraphExec hipGraphExec;
typedef struct hipUserObject hipUserObject;
typedef struct ihipMemGenericAllocationHandle ihipMemGenericAllocationHandle;
typedef void* hipDeviceptr_t;
typedef hipArray* hipArray_t;
typedef const hipArray* hipArray_const_t;
typedef __hip_texture* hipTextureObject_t;
typedef __hip_surface* hipSurfaceObject_t;
typedef ihipCtx_t* hipCtx_t;
typedef int hipDevice_t;
typedef ihipStream_t* hipStream_t;
typedef ihipModule_t* hipModule_t;
typedef ihipModuleSymbol_t* hipFunction_t;
typedef ihipLinkState_t* hipLinkState_t;
typedef ihipLibrary_t* hipLibrary_t;
typedef ihipKernel_t* hipKernel_t;
typedef ihipMemPoolHandle_t* hipMemPool_t;
typedef ihipEvent_t* hipEvent_t;
typedef _hipGraphicsResource hipGraphicsResource;
typedef hipGraphicsResource* hipGraphicsResource_t;
typedef ihipGraph* hipGraph_t;
typedef hipGraphNode* hipGraphNode_t;
typedef hipGraphExec* hipGraphExec_t;
typedef hipUserObject* hipUserObject_t;
typedef void (*hipHostFn_t)(void* userData);
typedef ihipMemGenericAllocationHandle* hipMemGenericAllocationHandle_t;

ROSEHIP_END_API

#endif
