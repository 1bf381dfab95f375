/* NVRTC. Under hipcc, its names stand for hiprtc's. */
#pragma once

#include <hip/hiprtc.h>
#include <rosehip/dialect.h>
#include <rosehip/generated/nvrtc_names.h>

#ifdef ROSEHIP_CUDA_ABI
#undef nvrtcCompileProgram
#undef nvrtcGetErrorString
#undef nvrtcGetPTX
#undef nvrtcGetPTXSize
#undef nvrtcGetProgramLog
#undef nvrtcGetProgramLogSize
#undef nvrtcVersion
#endif

#ifdef __cplusplus
extern "C" {
#endif
#ifdef ROSEHIP_CUDA_ABI
nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int optionCount, const char* const* options);
const char* nvrtcGetErrorString(nvrtcResult result);
nvrtcResult nvrtcGetPTX(nvrtcProgram program, char* ptx);
nvrtcResult nvrtcGetPTXSize(nvrtcProgram program, size_t* size);
nvrtcResult nvrtcGetProgramLog(nvrtcProgram program, char* log);
nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram program, size_t* size);
nvrtcResult nvrtcVersion(int* major, int* minor);
#endif
nvrtcResult nvrtcGetNumSupportedArchs(int* count);
nvrtcResult nvrtcGetSupportedArchs(int* architectures);
#ifdef __cplusplus
}
#endif
