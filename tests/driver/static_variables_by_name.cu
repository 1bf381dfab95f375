// flags: -lcuda -lnvrtc
// A module's static variables are found by their names, and what the host writes there reaches the kernel.
#include <cuda.h>
#include <nvrtc.h>

#include <cstdio>
#include <string>

const char* SOURCE = R"(
static __constant__ int given[2];
static __device__ int sum;
extern "C" __global__ void add() { atomicAdd(&sum, given[threadIdx.x]); }
)";

int main() {
  nvrtcProgram program;
  size_t size = 0;
  bool bad = nvrtcCreateProgram(&program, SOURCE, "add.cu", 0, nullptr, nullptr) ||
             nvrtcCompileProgram(program, 0, nullptr) || nvrtcGetPTXSize(program, &size);
  std::string ptx(size, 0);
  CUcontext context;
  CUmodule module;
  CUfunction add;
  CUdeviceptr given, sum;
  int values[] = {40, 2}, result = 0;
  bad = bad || nvrtcGetPTX(program, ptx.data()) || cuInit(0) || cuDevicePrimaryCtxRetain(&context, 0) ||
        cuCtxSetCurrent(context) || cuModuleLoadData(&module, ptx.data()) || cuModuleGetFunction(&add, module, "add") ||
        cuModuleGetGlobal(&given, nullptr, module, "given") || cuModuleGetGlobal(&sum, nullptr, module, "sum") ||
        cuMemcpyHtoD(given, values, sizeof values) || cuLaunchKernel(add, 1, 1, 1, 2, 1, 1, 0, 0, nullptr, nullptr) ||
        cuMemcpyDtoH(&result, sum, sizeof result) || result != 42;
  puts(bad ? "FAILED" : "PASSED");
  return bad;
}
