/* NVTX: names and ranges for a profiler. As with NVIDIA's when no tool is attached, the calls do nothing. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_API
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))
#define NVTX_NO_PUSH_POP_TRACKING (-2)

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxStringRegistration_st* nvtxStringHandle_t;
typedef struct nvtxDomainRegistration_st* nvtxDomainHandle_t;

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;

typedef enum nvtxMessageType_t {
  NVTX_MESSAGE_UNKNOWN,
  NVTX_MESSAGE_TYPE_ASCII,
  NVTX_MESSAGE_TYPE_UNICODE,
  NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;

typedef enum nvtxPayloadType_t {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  NVTX_PAYLOAD_TYPE_INT32,
  NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef union nvtxMessageValue_t {
  const char* ascii;
  const wchar_t* unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;

typedef struct nvtxEventAttributes_v2 {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union payload_t {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_t;

#define ROSEHIP_IGNORED(name) name __attribute__((unused))
#define ROSEHIP_NVTX1(Result, name, A, result) \
  static __inline__ Result name(A ROSEHIP_IGNORED(a)) { return result; }
#define ROSEHIP_NVTX2(Result, name, A, B, result) \
  static __inline__ Result name(A ROSEHIP_IGNORED(a), B ROSEHIP_IGNORED(b)) { return result; }
#define ROSEHIP_NVTX_EVENT(Result, name, result)              \
  ROSEHIP_NVTX1(Result, nvtx##name##A, const char*, result)    \
  ROSEHIP_NVTX1(Result, nvtx##name##W, const wchar_t*, result) \
  ROSEHIP_NVTX1(Result, nvtx##name##Ex, const nvtxEventAttributes_t*, result) \
  ROSEHIP_NVTX2(Result, nvtxDomain##name##Ex, nvtxDomainHandle_t, const nvtxEventAttributes_t*, result)
#define ROSEHIP_NVTX_NAME(Result, name, Subject, result)         \
  ROSEHIP_NVTX2(Result, name##A, Subject, const char*, result) \
  ROSEHIP_NVTX2(Result, name##W, Subject, const wchar_t*, result)

ROSEHIP_NVTX_EVENT(void, Mark, )
ROSEHIP_NVTX_EVENT(int, RangePush, NVTX_NO_PUSH_POP_TRACKING)
ROSEHIP_NVTX_EVENT(nvtxRangeId_t, RangeStart, 0)
static __inline__ int nvtxRangePop(void) { return NVTX_NO_PUSH_POP_TRACKING; }
ROSEHIP_NVTX1(int, nvtxDomainRangePop, nvtxDomainHandle_t, NVTX_NO_PUSH_POP_TRACKING)
ROSEHIP_NVTX1(void, nvtxRangeEnd, nvtxRangeId_t, )
ROSEHIP_NVTX2(void, nvtxDomainRangeEnd, nvtxDomainHandle_t, nvtxRangeId_t, )
ROSEHIP_NVTX1(void, nvtxInitialize, const void*, )
ROSEHIP_NVTX1(nvtxDomainHandle_t, nvtxDomainCreateA, const char*, NULL)
ROSEHIP_NVTX1(nvtxDomainHandle_t, nvtxDomainCreateW, const wchar_t*, NULL)
ROSEHIP_NVTX1(void, nvtxDomainDestroy, nvtxDomainHandle_t, )
ROSEHIP_NVTX_NAME(nvtxStringHandle_t, nvtxDomainRegisterString, nvtxDomainHandle_t, NULL)
ROSEHIP_NVTX_NAME(void, nvtxNameCategory, uint32_t, )
ROSEHIP_NVTX_NAME(void, nvtxNameOsThread, uint32_t, )

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
