/* The few NVML queries with which CUDA programs describe their device, answered by the runtime. */
#pragma once

#include <hip/hip_runtime_api.h>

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

static inline nvmlReturn_t __rosehip_nvml_result(hipError_t error) {
  if (error == hipErrorInvalidValue || error == hipErrorInvalidDevice) return NVML_ERROR_INVALID_ARGUMENT;
  return error == hipSuccess ? NVML_SUCCESS : NVML_ERROR_UNKNOWN;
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

static inline nvmlReturn_t nvmlInit(void) { return __rosehip_nvml_result(hipInit(0)); }

/* The runtime holds everything, and lives on. */
static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned* count) {
  return __rosehip_nvml_result(hipGetDeviceCount((int*)count));
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t* device) {
  unsigned count = 0;
  if (!device || nvmlDeviceGetCount(&count) || index >= count) return NVML_ERROR_INVALID_ARGUMENT;
  *device = (nvmlDevice_t)((uintptr_t)index + 1);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char* address, nvmlDevice_t* device) {
  int number;
  if (hipDeviceGetByPCIBusId(&number, address) != hipSuccess) return NVML_ERROR_NOT_FOUND;
  return nvmlDeviceGetHandleByIndex((unsigned)number, device);
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char* name, unsigned length) {
  return __rosehip_nvml_result(hipDeviceGetName(name, (int)length, __rosehip_nvml_number(device)));
}

/* The runtime knows the highest rate, not the present one. */
static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type, unsigned* megahertz) {
  int kilohertz = 0;
  hipDeviceAttribute_t rate = type == NVML_CLOCK_MEM ? hipDeviceAttributeMemoryClockRate : hipDeviceAttributeClockRate;
  if (!megahertz) return NVML_ERROR_INVALID_ARGUMENT;
  hipError_t error = hipDeviceGetAttribute(&kilohertz, rate, __rosehip_nvml_number(device));
  *megahertz = (unsigned)kilohertz / 1000;
  return __rosehip_nvml_result(error);
}
