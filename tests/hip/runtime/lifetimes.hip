/* HIT_START
 * BUILD_CMD: plugin.code %hc --genco %S/plugin.hip -o %T/plugin.code
 * BUILD_CMD: libplugin.so %hc -shared -fPIC %S/plugin.hip -o %T/libplugin.so
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// Code that comes and goes while work is pending: modules, dlclose, fork and exit.
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common.h"

__global__ void triple(long long* value) { *value *= 3; }

// Keeps a stream busy past the call that has to wait for it. The test is right however long that takes.
static void dawdle(hipStream_t stream) {
  CHECK_HIP(hipLaunchHostFunc(stream, [](void*) { usleep(50000); }, nullptr));
}

static void each_module_has_its_own_variables() {
  long long* value = zeroed<long long>();
  hipModule_t modules[2];
  hipFunction_t advance;
  for (hipModule_t& module : modules) {
    CHECK_HIP(hipModuleLoad(&module, "plugin.code"));
    CHECK_ERROR(hipErrorNotFound, hipModuleGetFunction(&advance, module, "step"));
    CHECK_HIP(hipModuleGetFunction(&advance, module, "advance"));
    struct {
      char times;
      long long* value;
    } packed = {2, value};
    size_t bytes = sizeof packed;
    void* separate[] = {&packed.times, &packed.value};
    void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes,
                     HIP_LAUNCH_PARAM_END};
    CHECK_HIP(hipModuleLaunchKernel(advance, 1, 1, 1, 1, 1, 1, 0, 0, separate, nullptr));
    CHECK_HIP(hipModuleLaunchKernel(advance, 1, 1, 1, 1, 1, 1, 0, 0, nullptr, extra));
    bytes--;
    CHECK_ERROR(hipErrorInvalidValue, hipModuleLaunchKernel(advance, 1, 1, 1, 1, 1, 1, 0, 0, nullptr, extra));
    CHECK_ERROR(hipErrorInvalidValue, hipModuleLaunchKernel(advance, 1, 1, 1, 64, 64, 1, 0, 0, separate, nullptr));
    void* calls;
    CHECK_HIP(hipModuleGetGlobal(&calls, &bytes, module, "calls"));
    CHECK_EQ(bytes, sizeof(int));
    CHECK_EQ(fetch((int*)calls), 32);
  }
  CHECK_EQ(fetch(value), 2 * (2 * 5 + 2 * 6));
  for (hipModule_t module : modules) CHECK_HIP(hipModuleUnload(module));
  CHECK_ERROR(hipErrorNotFound, hipModuleUnload(modules[0]));
  CHECK_ERROR(hipErrorInvalidHandle, hipModuleLaunchKernel(advance, 1, 1, 1, 1, 1, 1, 0, 0, nullptr, nullptr));

  const char amd_code[64] = "__CLANG_OFFLOAD_BUNDLE__";
  CHECK_ERROR(hipErrorNoBinaryForGpu, hipModuleLoadData(modules, amd_code));
  CHECK_ERROR(hipErrorInvalidImage, hipModuleLoadData(modules, ""));
  CHECK_ERROR(hipErrorFileNotFound, hipModuleLoad(modules, "absent.code"));
}

static void a_library_can_be_closed_with_work_pending() {
  long long* value = zeroed<long long>();
  for (int round = 1; round <= 3; round++) {
    void* library = dlopen("./libplugin.so", RTLD_NOW);
    CHECK(library);
    dawdle(0);
    ((void (*)(long long*, hipStream_t))dlsym(library, "start_advance"))(value, 0);
    CHECK_EQ(dlclose(library), 0);
    CHECK_HIP(hipStreamQuery(0));
    CHECK_EQ(fetch(value), 5 * round);
  }
}

static int exit_status_of(void (*child)()) {
  if (fork() == 0) {
    child();
    exit(0);
  }
  int status;
  CHECK(wait(&status) > 0);
  return status;
}

// Its destructor runs after the runtime's own work at exit.
static struct LastWord {
  long long* value = nullptr;
  ~LastWord() {
    if (!value) return;
    bool was_drained = *value == 3;
    triple<<<1, 1>>>(value);
    if (was_drained && hipDeviceSynchronize() == hipSuccess && *value == 9) passed();
  }
} last_word;

int main() {
  CHECK_EQ(exit_status_of([] { CHECK_EQ(fetch(zeroed<int>()), 0); }), 0);
  each_module_has_its_own_variables();
  a_library_can_be_closed_with_work_pending();

  dawdle(0);
  CHECK_EQ(exit_status_of([] { CHECK_ERROR(hipErrorNotInitialized, hipDeviceSynchronize()); }), 0);

  int is_cpu;
  CHECK_HIP(hipDeviceGetAttribute(&is_cpu, hipDeviceAttributeDirectManagedMemAccessFromHost, 0));
  if (!is_cpu) {
    // NVIDIA's driver has gone by the time of the last destructors.
    dawdle(0);
    CHECK_HIP(hipLaunchHostFunc(0, [](void*) { passed(); }, nullptr));
    return 0;
  }
  CHECK_HIP(hipHostMalloc(&last_word.value, sizeof(long long)));
  *last_word.value = 1;
  dawdle(0);
  triple<<<1, 1>>>(last_word.value);
}
