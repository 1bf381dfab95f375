/* The few NVML queries with which CUDA programs describe their device, answered by the runtime. */
#pragma once

#include <cuda.h>
#include <cuda_runtime.h>

#define NVML_DEVICE_NAME_BUFFER_SIZE 64

/* The device's number, plus one. */
typedef struct nvmlDevice_st* nvmlDevice_t;

typedef enum nvmlReturn_enum {
  NVML_SUCCESS = 0,
  NVML_ERROR_INVALID_ARGUMENT = 2,
  NVML_ERROR_NOT_FOUND = 6,
  NVML_ERROR_UNKNOWN = 999
} nvmlReturn_t;

typedef enum nvmlClockType_enum {
  NVML_CLOCK_GRAPHICS = 0,
  NVML_CLOCK_SM = 1,
  NVML_CLOCK_MEM = 2
} nvmlClockType_t;

static inline nvmlReturn_t __rosehip_nvml_result(cudaError_t error) {
  if (error == cudaErrorInvalidValue || error == cudaErrorInvalidDevice) return NVML_ERROR_INVALID_ARGUMENT;
  return error == cudaSuccess ? NVML_SUCCESS : NVML_ERROR_UNKNOWN;
}

static inline int __rosehip_nvml_number(nvmlDevice_t device) { return (int)(uintptr_t)device - 1; }

static inline const char* nvmlErrorString(nvmlReturn_t result) {
  switch (result) {
    case NVML_SUCCESS: return "Success";
    case NVML_ERROR_INVALID_ARGUMENT: return "Invalid Argument";
    case NVML_ERROR_NOT_FOUND: return "Not Found";
    default: return "Unknown Error";
  }
}

static inline nvmlReturn_t nvmlInit(void) { return __rosehip_nvml_result((cudaError_t)cuInit(0)); }

/* The runtime holds everything, and lives on. */
static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned* count) {
  return __rosehip_nvml_result(cudaGetDeviceCount((int*)count));
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t* device) {
  unsigned count = 0;
  if (!device || nvmlDeviceGetCount(&count) || index >= count) return NVML_ERROR_INVALID_ARGUMENT;
  *device = (nvmlDevice_t)((uintptr_t)index + 1);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char* address, nvmlDevice_t* device) {
  int number;
  if (cudaDeviceGetByPCIBusId(&number, address) != cudaSuccess) return NVML_ERROR_NOT_FOUND;
  return nvmlDeviceGetHandleByIndex((unsigned)number, device);
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char* name, unsigned length) {
  return __rosehip_nvml_result((cudaError_t)cuDeviceGetName(name, (int)length, __rosehip_nvml_number(device)));
}

/* The runtime knows the highest rate, not the present one. */
static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type, unsigned* megahertz) {
  int kilohertz = 0;
  cudaDeviceAttr rate = type == NVML_CLOCK_MEM ? cudaDevAttrMemoryClockRate : cudaDevAttrClockRate;
  if (!megahertz) return NVML_ERROR_INVALID_ARGUMENT;
  cudaError_t error = cudaDeviceGetAttribute(&kilohertz, rate, __rosehip_nvml_number(device));
  *megahertz = (unsigned)kilohertz / 1000;
  return __rosehip_nvml_result(error);
}
