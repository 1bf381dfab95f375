// Binding the host's threads leaves the device whole. Confining the process shrinks it.
/* HIT_START
 * BUILD_CMD: libbinding.so %hc -shared -fPIC %S/%s -o %T/libbinding.so
 * BUILD_CMD: binding_gomp %cc %T/libbinding.so -Wl,--no-as-needed -lgomp -o %T/binding_gomp DEPENDS libbinding.so
 * BUILD_CMD: binding_omp %hc %T/libbinding.so -fopenmp -o %T/binding_omp DEPENDS libbinding.so
 * BUILD_CMD: binding_loaded %cc %S/loader.c -Wl,--no-as-needed -lgomp -o %T/binding_loaded
 * TEST: binding_gomp ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: binding_omp ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: binding_loaded binding_loaded ./libbinding.so ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
#include <dlfcn.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <string>

#include "../check.h"

static int own_cores() {
  cpu_set_t cores;
  CHECK(sched_getaffinity(0, sizeof cores, &cores) == 0);
  return CPU_COUNT(&cores);
}

static void bind_this_thread() {
  cpu_set_t one = {};
  CPU_SET(sched_getcpu(), &one);
  CHECK(sched_setaffinity(0, sizeof one, &one) == 0);
}

// The device's size in a new run of this program, which starts with `prepare` and gets `role`.
template <class Prepare> int size_after(Prepare prepare, char* self, const char* role) {
  if (fork() == 0) {
    prepare();
    if (strstr(self, ".so")) execl("/proc/self/exe", "loader", self, role, nullptr);
    else execl("/proc/self/exe", self, role, nullptr);
    _exit(0);
  }
  int status;
  CHECK(wait(&status) > 0 && WIFEXITED(status));
  return WEXITSTATUS(status);
}

// Returns 0 unless the runtime's threads can use that many cores.
static int measure(const std::string& role) {
  // LLVM's OpenMP binds at its first use, and GCC's as it is loaded.
  if (role == "openmp") ((int (*)())dlsym(RTLD_DEFAULT, "omp_get_num_places"))();
  if (role == "pinned") bind_this_thread();
  if (role != "plain" && own_cores() != 1) return 0;
  int size, workers_cores;
  CHECK_HIP(hipDeviceGetAttribute(&size, hipDeviceAttributeMultiprocessorCount, 0));
  CHECK_HIP(hipLaunchHostFunc(0, [](void* cores) { usleep(20000), *(int*)cores = own_cores(); }, &workers_cores));
  CHECK_HIP(hipDeviceSynchronize());
  return workers_cores < size || (role != "plain" && own_cores() != 1) ? 0 : std::min(size, 255);
}

int main(int count, char** arguments) {
  if (count == 2) return measure(arguments[1]);
  auto nothing = [] {};
  auto bind_openmp = [] { setenv("OMP_PROC_BIND", "true", 1), setenv("OMP_PLACES", "threads", 1); };
  const int whole = size_after(nothing, arguments[0], "plain");
  CHECK(whole > 0);
  CHECK_EQ(size_after(bind_openmp, arguments[0], "openmp"), whole);
  CHECK_EQ(size_after(nothing, arguments[0], "pinned"), whole);
  CHECK_EQ(size_after(bind_this_thread, arguments[0], "plain"), 1);
  CHECK_EQ(size_after([&] { bind_this_thread(), bind_openmp(); }, arguments[0], "openmp"), 1);
  return passed();
}
