/* Generated from crates/libraries/maths-table/table/fft.txt. Do not edit. */
#pragma once

ROSEHIP_BEGIN_API

typedef enum cufftResult_t {
  CUFFT_SUCCESS = 0,
  CUFFT_INVALID_PLAN = 1,
  CUFFT_ALLOC_FAILED = 2,
  CUFFT_INVALID_TYPE = 3,
  CUFFT_INVALID_VALUE = 4,
  CUFFT_INTERNAL_ERROR = 5,
  CUFFT_EXEC_FAILED = 6,
  CUFFT_SETUP_FAILED = 7,
  CUFFT_INVALID_SIZE = 8,
  CUFFT_UNALIGNED_DATA = 9,
  CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
  CUFFT_INVALID_DEVICE = 11,
  CUFFT_PARSE_ERROR = 12,
  CUFFT_NO_WORKSPACE = 13,
  CUFFT_NOT_IMPLEMENTED = 14,
  CUFFT_LICENSE_ERROR = 15,
  CUFFT_NOT_SUPPORTED = 16,
  CUFFT_MISSING_DEPENDENCY = 17,
  CUFFT_NVRTC_FAILURE = 18,
  CUFFT_NVJITLINK_FAILURE = 19,
  CUFFT_NVSHMEM_FAILURE = 20
} cufftResult, cufftResult_t;
typedef enum cufftType_t {
  CUFFT_R2C = 42,
  CUFFT_C2R = 44,
  CUFFT_C2C = 41,
  CUFFT_D2Z = 106,
  CUFFT_Z2D = 108,
  CUFFT_Z2Z = 105
} cufftType, cufftType_t;
typedef enum cufftXtCallbackType_t {
  CUFFT_CB_LD_COMPLEX = 0,
  CUFFT_CB_LD_COMPLEX_DOUBLE = 1,
  CUFFT_CB_LD_REAL = 2,
  CUFFT_CB_LD_REAL_DOUBLE = 3,
  CUFFT_CB_ST_COMPLEX = 4,
  CUFFT_CB_ST_COMPLEX_DOUBLE = 5,
  CUFFT_CB_ST_REAL = 6,
  CUFFT_CB_ST_REAL_DOUBLE = 7,
  CUFFT_CB_UNDEFINED = 8
} cufftXtCallbackType, cufftXtCallbackType_t;
#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1
typedef int cufftHandle;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
typedef cufftComplex (*cufftCallbackLoadC)(void* data, size_t offset, void* callerInfo, void* shared);
typedef cufftDoubleComplex (*cufftCallbackLoadZ)(void* data, size_t offset, void* callerInfo, void* shared);
typedef cufftReal (*cufftCallbackLoadR)(void* data, size_t offset, void* callerInfo, void* shared);
typedef cufftDoubleReal (*cufftCallbackLoadD)(void* data, size_t offset, void* callerInfo, void* shared);
typedef void (*cufftCallbackStoreC)(void* data, size_t offset, cufftComplex element, void* callerInfo, void* shared);
typedef void (*cufftCallbackStoreZ)(void* data, size_t offset, cufftDoubleComplex element, void* callerInfo, void* shared);
typedef void (*cufftCallbackStoreR)(void* data, size_t offset, cufftReal element, void* callerInfo, void* shared);
typedef void (*cufftCallbackStoreD)(void* data, size_t offset, cufftDoubleReal element, void* callerInfo, void* shared);
cufftResult cufftCreate(cufftHandle* plan);
cufftResult cufftDestroy(cufftHandle plan);
cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream);
cufftResult cufftSetWorkArea(cufftHandle plan, void* workArea);
cufftResult cufftSetAutoAllocation(cufftHandle plan, int autoAllocate);
cufftResult cufftGetVersion(int* version);
cufftResult cufftGetProperty(libraryPropertyType type, int* value);
cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch);
cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type);
cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type);
cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch);
cufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize);
cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize);
cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize);
cufftResult cufftMakePlanMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize);
cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize);
cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, cudaDataType inputType, long long* onembed, long long ostride, long long odist, cudaDataType outputType, long long batch, size_t* workSize, cudaDataType executionType);
cufftResult cufftEstimate1d(int nx, cufftType type, int batch, size_t* workSize);
cufftResult cufftEstimate2d(int nx, int ny, cufftType type, size_t* workSize);
cufftResult cufftEstimate3d(int nx, int ny, int nz, cufftType type, size_t* workSize);
cufftResult cufftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize);
cufftResult cufftGetSize1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* workSize);
cufftResult cufftGetSize2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* workSize);
cufftResult cufftGetSize3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* workSize);
cufftResult cufftGetSizeMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, cufftType type, int batch, size_t* workSize);
cufftResult cufftGetSizeMany64(cufftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, cufftType type, long long batch, size_t* workSize);
cufftResult cufftGetSize(cufftHandle plan, size_t* workSize);
cufftResult cufftExecC2C(cufftHandle plan, cufftComplex* input, cufftComplex* output, int direction);
cufftResult cufftExecR2C(cufftHandle plan, cufftReal* input, cufftComplex* output);
cufftResult cufftExecC2R(cufftHandle plan, cufftComplex* input, cufftReal* output);
cufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex* input, cufftDoubleComplex* output, int direction);
cufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal* input, cufftDoubleComplex* output);
cufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex* input, cufftDoubleReal* output);
cufftResult cufftXtExec(cufftHandle plan, void* input, void* output, int direction);

/* These link, and say that they are not supported. */
cufftResult cufftResetPlanProperty(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtClearCallback(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptor(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptorC2C(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptorC2R(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptorD2Z(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptorR2C(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptorZ2D(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtExecDescriptorZ2Z(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtFree(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtGetSizeMany(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtMalloc(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtMemcpy(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtQueryPlan(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtSetCallback(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtSetCallbackSharedSize(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtSetGPUs(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtSetJITCallback(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtSetWorkArea(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftXtSetWorkAreaPolicy(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftGetPlanPropertyInt64(ROSEHIP_ANY_ARGUMENTS);
cufftResult cufftSetPlanPropertyInt64(ROSEHIP_ANY_ARGUMENTS);

ROSEHIP_END_API
