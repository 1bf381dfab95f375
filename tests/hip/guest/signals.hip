// A kernel's fault is an error code whatever the host does with signals, and the host's own faults stay its own.
/* HIT_START
 * BUILD_CMD: libsignals.so %hc -shared -fPIC %S/%s -o %T/libsignals.so
 * BUILD_CMD: signals_linked %hc %T/libsignals.so -o %T/signals_linked DEPENDS libsignals.so
 * BUILD_CMD: signals_loaded %cc %S/loader.c -o %T/signals_loaded
 * BUILD_CMD: libreporter.so %cc -shared -fPIC %S/reporter.c -o %T/libreporter.so
 * TEST: signals_linked ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: signals_loaded signals_loaded ./libsignals.so ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../cpu/common.h"

__global__ void store(int* address) { *address = 1; }
__global__ void trap_if(bool yes) {
  if (yes) __builtin_trap();
}
__global__ void store_when_told(volatile int* flags, int* address) {
  flags[0] = 1;
  while (!flags[1]) {}
  *address = 1;
}
__device__ int deep(int n) {
  volatile int frame[64];
  frame[n % 64] = n;
  return n ? deep(n - 1) + frame[n % 64] % 2 : 0;
}
__global__ void recurse(int n, int* out) { *out = deep(n); }

static int* const wild = (int*)0x40;
static sigjmp_buf recovery;
static void crash(int) { _exit(99); }
static void recover(int) { siglongjmp(recovery, 1); }

static void expect(hipError_t error) {
  CHECK_ERROR(error, hipDeviceSynchronize());
  CHECK_HIP(hipDeviceReset());
}

// Amid launches so frequent that the runtime does not ask the system about each.
template <class Change> void between_launches(Change change) {
  int* good = shared_with_host<int>(1);
  for (int i = 0; i < 500; i++) {
    store<<<1, 1>>>(good);
    CHECK_HIP(hipDeviceSynchronize());
  }
  change();
  store<<<1, 1>>>(wild);
  expect(hipErrorIllegalAddress);
}

template <class Change> void during_kernel(Change change) {
  volatile int* flags = shared_with_host<int>(2);
  store_when_told<<<1, 1>>>(flags, wild);
  while (!flags[0]) usleep(100);
  change();
  flags[1] = 1;
  expect(hipErrorIllegalAddress);
}

static void actions_do_not_matter() {
  struct sigaction action = {};
  action.sa_handler = crash;
  between_launches([&] { sigaction(SIGSEGV, &action, nullptr); });
  between_launches([] { signal(SIGSEGV, SIG_DFL); });
  between_launches([] { signal(SIGSEGV, SIG_IGN); });
  between_launches([] { sysv_signal(SIGSEGV, crash); });
  during_kernel([&] { sigaction(SIGSEGV, &action, nullptr); });
  during_kernel([] { CHECK(dlopen("./libreporter.so", RTLD_LAZY)); });
  during_kernel([] { ((decltype(&signal))dlsym(dlopen("libc.so.6", RTLD_LAZY), "signal"))(SIGSEGV, crash); });
  trap_if<<<1, 1>>>(false);
  signal(SIGILL, crash);
  trap_if<<<1, 1>>>(true);
  expect(hipErrorLaunchFailure);
}

static void masks_do_not_matter() {
  sigset_t all, before, after;
  sigfillset(&all);
  for (auto set_mask : {pthread_sigmask, sigprocmask}) {
    between_launches([&] { set_mask(SIG_BLOCK, &all, &before); });
    set_mask(SIG_SETMASK, &before, &after);
    CHECK(sigismember(&after, SIGSEGV) && sigismember(&after, SIGILL));
  }
  recurse<<<1, 1>>>(1, shared_with_host<int>(1));
  CHECK_HIP(hipDeviceSynchronize());
  stack_t none = {nullptr, SS_DISABLE, 0};
  CHECK(sigaltstack(&none, nullptr) == 0);
  recurse<<<1, 1>>>(1 << 30, shared_with_host<int>(1));
  expect(hipErrorLaunchFailure);
}

static void host_fault_is_recovered() {
  if (sigsetjmp(recovery, 1) == 0) {
    *(volatile int*)wild = 1;
    FAIL("the host's fault went unnoticed");
  }
}

static void the_host_sees_its_own_actions() {
  signal(SIGSEGV, crash);
  struct sigaction once = {}, seen;
  once.sa_handler = recover;
  once.sa_flags = SA_RESETHAND;
  sigaddset(&once.sa_mask, SIGUSR1);
  CHECK(sigaction(SIGSEGV, &once, &seen) == 0 && seen.sa_handler == crash);
  CHECK(sigaction(SIGSEGV, nullptr, &seen) == 0 && seen.sa_handler == recover && sigismember(&seen.sa_mask, SIGUSR1));
  host_fault_is_recovered();
  CHECK(signal(SIGSEGV, recover) == SIG_DFL);
  if (sigsetjmp(recovery, 1) == 0) raise(SIGSEGV), abort();

  // A child that shares our memory has actions of its own.
  int status;
  if (vfork() == 0) signal(SIGSEGV, SIG_DFL), _exit(0);
  CHECK(wait(&status) > 0);
  host_fault_is_recovered();
}

// The system's own form of an action, as Go's runtime sets it, for a handler that passes faults on.
static struct {
  void (*handler)(int, siginfo_t*, void*);
  unsigned long flags, restorer, mask;
} replaced;
static volatile int passed_on;

static void bare_system_calls_are_noticed() {
  CHECK(syscall(SYS_rt_sigaction, SIGSEGV, nullptr, &replaced, 8) == 0);
  auto bare = replaced;
  bare.handler = [](int number, siginfo_t* info, void* machine) {
    passed_on = passed_on + 1;
    replaced.handler(number, info, machine);
  };
  CHECK(syscall(SYS_rt_sigaction, SIGSEGV, &bare, nullptr, 8) == 0);
  usleep(20000);
  store<<<1, 1>>>(wild);
  expect(hipErrorIllegalAddress);
  CHECK_EQ(passed_on, 0);
  host_fault_is_recovered();
  CHECK_EQ(passed_on, 1);
}

static void an_unhandled_host_fault_kills() {
  int status;
  if (fork() == 0) {
    signal(SIGSEGV, crash);
    between_launches([] { signal(SIGSEGV, SIG_DFL); });
    *(volatile int*)wild = 1;
    _exit(0);
  }
  CHECK(wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV);
}

int main() {
  an_unhandled_host_fault_kills();
  actions_do_not_matter();
  masks_do_not_matter();
  the_host_sees_its_own_actions();
  bare_system_calls_are_noticed();
  return passed();
}
