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
  NVML_ERROR_NOT_SUPPORTED = 3,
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
    case NVML_ERROR_NOT_SUPPORTED: return "Not Supported";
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

#define nvmlInit_v2 nvmlInit
#define nvmlDeviceGetCount_v2 nvmlDeviceGetCount
#define nvmlDeviceGetHandleByIndex_v2 nvmlDeviceGetHandleByIndex
#define nvmlDeviceGetHandleByPciBusId_v2 nvmlDeviceGetHandleByPciBusId
#define nvmlDeviceGetMaxClockInfo nvmlDeviceGetClockInfo

/* The runtime has no sensors, so the rest are not supported, as on some of NVIDIA's own cards. */

typedef enum nvmlTemperatureSensors_enum { NVML_TEMPERATURE_GPU = 0 } nvmlTemperatureSensors_t;
typedef enum nvmlTemperatureThresholds_enum {
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN = 0,
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN = 1
} nvmlTemperatureThresholds_t;
typedef enum nvmlSamplingType_enum {
  NVML_TOTAL_POWER_SAMPLES = 0,
  NVML_GPU_UTILIZATION_SAMPLES = 1,
  NVML_MEMORY_UTILIZATION_SAMPLES = 2
} nvmlSamplingType_t;
typedef enum nvmlValueType_enum { NVML_VALUE_TYPE_DOUBLE = 0, NVML_VALUE_TYPE_UNSIGNED_INT = 1 } nvmlValueType_t;
typedef union nvmlValue_st {
  double dVal;
  unsigned uiVal;
  unsigned long ulVal;
  unsigned long long ullVal;
} nvmlValue_t;
typedef struct nvmlSample_st {
  unsigned long long timeStamp;
  nvmlValue_t sampleValue;
} nvmlSample_t;
typedef struct nvmlUtilization_st {
  unsigned gpu, memory;
} nvmlUtilization_t;

#define nvmlClocksThrottleReasonSwPowerCap 0x4ull
#define nvmlClocksThrottleReasonSwThermalSlowdown 0x20ull
#define nvmlClocksThrottleReasonHwThermalSlowdown 0x40ull
#define nvmlClocksThrottleReasonHwPowerBrakeSlowdown 0x80ull
#define nvmlClocksThrottleReasonAll 0x1ffull

#define ROSEHIP_SENSOR(name) \
  static inline nvmlReturn_t nvmlDeviceGet##name(nvmlDevice_t device, ...) { return (void)device, NVML_ERROR_NOT_SUPPORTED; }
ROSEHIP_SENSOR(CurrentClocksThrottleReasons)
ROSEHIP_SENSOR(FanSpeed)
ROSEHIP_SENSOR(PowerManagementLimit)
ROSEHIP_SENSOR(PowerUsage)
ROSEHIP_SENSOR(Samples)
ROSEHIP_SENSOR(Temperature)
ROSEHIP_SENSOR(TemperatureThreshold)
ROSEHIP_SENSOR(TotalEnergyConsumption)
ROSEHIP_SENSOR(UtilizationRates)
#undef ROSEHIP_SENSOR
