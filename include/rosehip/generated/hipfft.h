/* Generated from crates/libraries/maths-table/table/fft.txt. Do not edit. */
#pragma once

ROSEHIP_BEGIN_API

typedef enum hipfftResult_t {
  HIPFFT_SUCCESS = 0,
  HIPFFT_INVALID_PLAN = 1,
  HIPFFT_ALLOC_FAILED = 2,
  HIPFFT_INVALID_TYPE = 3,
  HIPFFT_INVALID_VALUE = 4,
  HIPFFT_INTERNAL_ERROR = 5,
  HIPFFT_EXEC_FAILED = 6,
  HIPFFT_SETUP_FAILED = 7,
  HIPFFT_INVALID_SIZE = 8,
  HIPFFT_UNALIGNED_DATA = 9,
  HIPFFT_INCOMPLETE_PARAMETER_LIST = 10,
  HIPFFT_INVALID_DEVICE = 11,
  HIPFFT_PARSE_ERROR = 12,
  HIPFFT_NO_WORKSPACE = 13,
  HIPFFT_NOT_IMPLEMENTED = 14,
  HIPFFT_NOT_SUPPORTED = 16
} hipfftResult, hipfftResult_t;
typedef enum hipfftType_t {
  HIPFFT_R2C = 42,
  HIPFFT_C2R = 44,
  HIPFFT_C2C = 41,
  HIPFFT_D2Z = 106,
  HIPFFT_Z2D = 108,
  HIPFFT_Z2Z = 105
} hipfftType, hipfftType_t;
typedef enum hipfftXtCallbackType_t {
  HIPFFT_CB_LD_COMPLEX = 0,
  HIPFFT_CB_LD_COMPLEX_DOUBLE = 1,
  HIPFFT_CB_LD_REAL = 2,
  HIPFFT_CB_LD_REAL_DOUBLE = 3,
  HIPFFT_CB_ST_COMPLEX = 4,
  HIPFFT_CB_ST_COMPLEX_DOUBLE = 5,
  HIPFFT_CB_ST_REAL = 6,
  HIPFFT_CB_ST_REAL_DOUBLE = 7,
  HIPFFT_CB_UNDEFINED = 8
} hipfftXtCallbackType, hipfftXtCallbackType_t;
typedef enum {
  HIPFFT_MAJOR_VERSION = 0,
  HIPFFT_MINOR_VERSION = 1,
  HIPFFT_PATCH_LEVEL = 2
} hipfftLibraryPropertyType;
#define HIPFFT_FORWARD -1
#define HIPFFT_BACKWARD 1
typedef struct hipfftHandle_t* hipfftHandle;
typedef float hipfftReal;
typedef double hipfftDoubleReal;
typedef hipComplex hipfftComplex;
typedef hipDoubleComplex hipfftDoubleComplex;
typedef hipfftComplex (*hipfftCallbackLoadC)(void* data, size_t offset, void* callerInfo, void* shared);
typedef hipfftDoubleComplex (*hipfftCallbackLoadZ)(void* data, size_t offset, void* callerInfo, void* shared);
typedef hipfftReal (*hipfftCallbackLoadR)(void* data, size_t offset, void* callerInfo, void* shared);
typedef hipfftDoubleReal (*hipfftCallbackLoadD)(void* data, size_t offset, void* callerInfo, void* shared);
typedef void (*hipfftCallbackStoreC)(void* data, size_t offset, hipfftComplex element, void* callerInfo, void* shared);
typedef void (*hipfftCallbackStoreZ)(void* data, size_t offset, hipfftDoubleComplex element, void* callerInfo, void* shared);
typedef void (*hipfftCallbackStoreR)(void* data, size_t offset, hipfftReal element, void* callerInfo, void* shared);
typedef void (*hipfftCallbackStoreD)(void* data, size_t offset, hipfftDoubleReal element, void* callerInfo, void* shared);
hipfftResult hipfftCreate(hipfftHandle* plan);
hipfftResult hipfftDestroy(hipfftHandle plan);
hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream);
hipfftResult hipfftSetWorkArea(hipfftHandle plan, void* workArea);
hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int autoAllocate);
hipfftResult hipfftGetVersion(int* version);
hipfftResult hipfftGetProperty(hipfftLibraryPropertyType type, int* value);
hipfftResult hipfftPlan1d(hipfftHandle* plan, int nx, hipfftType type, int batch);
hipfftResult hipfftPlan2d(hipfftHandle* plan, int nx, int ny, hipfftType type);
hipfftResult hipfftPlan3d(hipfftHandle* plan, int nx, int ny, int nz, hipfftType type);
hipfftResult hipfftPlanMany(hipfftHandle* plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch);
hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize);
hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize);
hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize);
hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize);
hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize);
hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, hipDataType inputType, long long* onembed, long long ostride, long long odist, hipDataType outputType, long long batch, size_t* workSize, hipDataType executionType);
hipfftResult hipfftEstimate1d(int nx, hipfftType type, int batch, size_t* workSize);
hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType type, size_t* workSize);
hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType type, size_t* workSize);
hipfftResult hipfftEstimateMany(int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize);
hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t* workSize);
hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t* workSize);
hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t* workSize);
hipfftResult hipfftGetSizeMany(hipfftHandle plan, int rank, int* n, int* inembed, int istride, int idist, int* onembed, int ostride, int odist, hipfftType type, int batch, size_t* workSize);
hipfftResult hipfftGetSizeMany64(hipfftHandle plan, int rank, long long* n, long long* inembed, long long istride, long long idist, long long* onembed, long long ostride, long long odist, hipfftType type, long long batch, size_t* workSize);
hipfftResult hipfftGetSize(hipfftHandle plan, size_t* workSize);
hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex* input, hipfftComplex* output, int direction);
hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal* input, hipfftComplex* output);
hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex* input, hipfftReal* output);
hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex* input, hipfftDoubleComplex* output, int direction);
hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal* input, hipfftDoubleComplex* output);
hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex* input, hipfftDoubleReal* output);
hipfftResult hipfftXtExec(hipfftHandle plan, void* input, void* output, int direction);

/* These link, and say that they are not supported. */
hipfftResult hipfftExtPlanScaleFactor(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftSetCompatibilityMode(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtClearCallback(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptor(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptorC2C(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptorC2R(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptorD2Z(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptorR2C(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptorZ2D(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtExecDescriptorZ2Z(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtFree(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtGetSizeMany(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtMalloc(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtMemcpy(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtSetCallback(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtSetCallbackSharedSize(ROSEHIP_ANY_ARGUMENTS);
hipfftResult hipfftXtSetGPUs(ROSEHIP_ANY_ARGUMENTS);

ROSEHIP_END_API
