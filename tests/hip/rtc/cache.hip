/* HIT_START
 * BUILD: %t %s LINK_OPTIONS -lhiprtc
 * TEST: %t
 * HIT_END
 */
// Neither a kept result nor a precompiled header outlives anything that it depends on.
#include <hip/hiprtc.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "../check.h"

namespace fs = std::filesystem;

static void write(const fs::path& file, const std::string& text) {
  fs::create_directories(file.parent_path());
  std::ofstream(file) << text << "\n";
}

static void define(const fs::path& file, int value) { write(file, "#define VALUE " + std::to_string(value)); }

static int evaluate(const std::string& start, const std::string& expression) {
  std::string source = start + "\nextern \"C\" __global__ void k(int* out) { *out = " + expression + "; }";
  const char* options[] = {"-Ifirst", "-Isecond"};
  hiprtcProgram program;
  size_t size;
  CHECK_EQ(hiprtcCreateProgram(&program, source.c_str(), nullptr, 0, nullptr, nullptr), HIPRTC_SUCCESS);
  CHECK_EQ(hiprtcCompileProgram(program, 2, options), HIPRTC_SUCCESS);
  CHECK_EQ(hiprtcGetCodeSize(program, &size), HIPRTC_SUCCESS);
  std::string code(size, 0);
  CHECK_EQ(hiprtcGetCode(program, code.data()), HIPRTC_SUCCESS);
  hipModule_t module;
  hipFunction_t kernel;
  int* result;
  void* arguments[] = {&result};
  CHECK_HIP(hipHostMalloc(&result, sizeof *result));
  CHECK_HIP(hipModuleLoadData(&module, code.data()));
  CHECK_HIP(hipModuleGetFunction(&kernel, module, "k"));
  CHECK_HIP(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  CHECK_HIP(hipDeviceSynchronize());
  return *result;
}

// The second source that starts alike is given a precompiled header.
static void expect(const std::string& start, const std::string& expression, int value) {
  CHECK_EQ(evaluate(start, expression), value);
  CHECK_EQ(evaluate(start, "-" + expression), -value);
}

int main() {
  char name[] = "/tmp/hiprtc-cache-XXXXXX";
  const fs::path root = mkdtemp(name);
  setenv("XDG_CACHE_HOME", name, 1);
  fs::current_path(root);
  auto expect_value = [](int value) { expect("#include <lib/value.h>", "VALUE", value); };

  define("one/lib/value.h", 1);
  define("two/lib/value.h", 2);
  setenv("CPLUS_INCLUDE_PATH", (root / "one").c_str(), 1);
  expect_value(1);
  setenv("CPLUS_INCLUDE_PATH", (root / "two").c_str(), 1);
  expect_value(2);
  define("two/lib/value.h", 3);
  expect_value(3);
  write("second/lib/value.h", "#if __has_include(<extra.h>)\n#define VALUE 5\n#else\n#include \"inner.h\"\n#endif");
  define("second/inner.h", 4);
  expect_value(4);
  define("second/lib/inner.h", 6);
  expect_value(6);
  write("second/extra.h", "");
  expect_value(5);
  define("elsewhere/first/lib/value.h", 7);
  fs::current_path("elsewhere");
  expect_value(7);

  write("first/lambda.h", "constexpr auto one = [] { return 1; };\n"
                          "template <class F> __device__ int call(F f) { return f(); }");
  expect("#include <lambda.h>\nconstexpr auto two = [] { return 2; };", "(10 * call(one) + call(two))", 12);
  fs::remove_all(root);
  return passed();
}
