/* HIT_START
 * BUILD: %t %s LINK_OPTIONS -lhiprtc
 * TEST: %t
 * HIT_END
 */
#include <hip/hiprtc.h>

#include <string>
#include <vector>

#include "../check.h"

#define CHECK_RTC(...) CHECK_EQ((__VA_ARGS__), HIPRTC_SUCCESS)

static hiprtcProgram create(const char* source, const char* name = nullptr) {
  const char* names[] = {"lib/factor.h", "../outside.h"};
  const char* headers[] = {"constexpr int factor = 3;", "constexpr int offset = 1;"};
  hiprtcProgram program;
  CHECK_RTC(hiprtcCreateProgram(&program, source, name, 2, headers, names));
  return program;
}

template <class GetSize, class Get>
static std::string product(hiprtcProgram program, GetSize get_size, Get get) {
  size_t size;
  CHECK_RTC(get_size(program, &size));
  std::string bytes(size, '?');
  CHECK_RTC(get(program, bytes.data()));
  return bytes;
}

static std::string log_of(hiprtcProgram program) {
  return product(program, hiprtcGetProgramLogSize, hiprtcGetProgramLog);
}

static void compile(hiprtcProgram program, std::vector<const char*> options = {}) {
  if (hiprtcCompileProgram(program, options.size(), options.data())) FAIL("%s", log_of(program).c_str());
}

static hipModule_t load(hiprtcProgram program) {
  hipModule_t module;
  CHECK_HIP(hipModuleLoadData(&module, product(program, hiprtcGetCodeSize, hiprtcGetCode).data()));
  return module;
}

// What the kernel stores through its one argument.
static int run(hipModule_t module, const char* name) {
  hipFunction_t kernel;
  int *result, value;
  CHECK_HIP(hipModuleGetFunction(&kernel, module, name));
  CHECK_HIP(hipMalloc(&result, sizeof value));
  void* arguments[] = {&result};
  CHECK_HIP(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  CHECK_HIP(hipMemcpy(&value, result, sizeof value, hipMemcpyDeviceToHost));
  CHECK_HIP(hipFree(result));
  return value;
}

static void names_and_headers() {
  hiprtcProgram program = create(R"(
    #include <lib/factor.h>
    #include "../outside.h"
    namespace space { __constant__ int term; }
    template <int N> __global__ void scale(int* out) { *out = N * factor + offset + space::term + EXTRA; })");
  const char* name;
  CHECK_RTC(hiprtcAddNameExpression(program, "scale<7>"));
  CHECK_RTC(hiprtcAddNameExpression(program, "&space::term"));
  CHECK_EQ(hiprtcGetLoweredName(program, "scale<7>", &name), HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  compile(program, {"-DEXTRA=100"});
  CHECK(log_of(program).empty());
  CHECK_EQ(hiprtcAddNameExpression(program, "scale<8>"), HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  CHECK_EQ(hiprtcGetLoweredName(program, "scale<8>", &name), HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);

  hipModule_t module = load(program);
  hipDeviceptr_t variable;
  size_t size;
  int term = 1000;
  CHECK_RTC(hiprtcGetLoweredName(program, "&space::term", &name));
  CHECK_HIP(hipModuleGetGlobal(&variable, &size, module, name));
  CHECK_HIP(hipMemcpyHtoD(variable, &term, size));
  CHECK_RTC(hiprtcGetLoweredName(program, "scale<7>", &name));
  CHECK_EQ(run(module, name), 1122);

  hiprtcProgram stale = program;
  CHECK_RTC(hiprtcDestroyProgram(&program));
  CHECK_EQ(hiprtcCompileProgram(stale, 0, nullptr), HIPRTC_ERROR_INVALID_PROGRAM);
}

static void errors_name_the_users_file() {
  hiprtcProgram program = create("\n__global__ void k() { absent(); }", "my \"kernel\".hip");
  CHECK_EQ(hiprtcCompileProgram(program, 0, nullptr), HIPRTC_ERROR_COMPILATION);
  CHECK(log_of(program).find("my \"kernel\".hip:2:23: error:") != std::string::npos);
  size_t size;
  CHECK_EQ(hiprtcGetCodeSize(program, &size), HIPRTC_ERROR_INVALID_PROGRAM);
}

static void nvrtc_options_choose_cuda() {
  hiprtcProgram program = create(R"(
    int plain() { return __CUDA_ARCH__ > 0; }
    extern "C" __global__ void k(int* out) { *out = plain(); })");
  compile(program, {"--gpu-architecture=compute_70", "-default-device", "--use_fast_math"});
  CHECK_EQ(run(load(program), "k"), 1);
}

static void linking() {
  char errors[512] = "";
  hipJitOption options[] = {hipJitOptionErrorLogBuffer, hipJitOptionErrorLogBufferSizeBytes};
  void* values[] = {errors, (void*)sizeof errors};
  hiprtcLinkState link;
  CHECK_RTC(hiprtcLinkCreate(2, options, values, &link));
  auto add = [&](const char* source) {
    hiprtcProgram program = create(source);
    compile(program, {"-fgpu-rdc"});
    std::string bitcode = product(program, hiprtcGetBitcodeSize, hiprtcGetBitcode);
    CHECK_RTC(hiprtcLinkAddData(link, hipJitInputLLVMBitcode, bitcode.data(), bitcode.size(), "", 0, 0, 0));
  };
  void* code;
  size_t size;
  add(R"(__device__ int elsewhere(); extern "C" __global__ void k(int* out) { *out = elsewhere(); })");
  CHECK_EQ(hiprtcLinkComplete(link, &code, &size), HIPRTC_ERROR_LINKING);
  CHECK(strstr(errors, "elsewhere"));
  add("__device__ int elsewhere() { return 42; }");
  CHECK_RTC(hiprtcLinkComplete(link, &code, &size));
  hipModule_t module;
  CHECK_HIP(hipModuleLoadData(&module, code));
  CHECK_EQ(run(module, "k"), 42);
  CHECK_RTC(hiprtcLinkDestroy(link));
}

int main() {
  names_and_headers();
  errors_name_the_users_file();
  nvrtc_options_choose_cuda();
  linking();
  return passed();
}
