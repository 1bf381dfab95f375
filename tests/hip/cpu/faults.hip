// A kernel's fault becomes an error that lasts until a reset; the host's own still reach its handler.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST_NAMED: %t %t_scalar ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_SCALAR=1
 * HIT_END
 */
#include <fenv.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>

#include "common.h"

__global__ void store(int *address) { *address = 1; }

__global__ void fault_while_others_wait(int *address, volatile int *never) {
  if (blockIdx.x == 5 && threadIdx.x == 70) *address = 1;
  __syncthreads();
  while (!*never) {}
}

__device__ int deep(int n) {
  volatile int frame[64];
  frame[n % 64] = n;
  return n ? deep(n - 1) + frame[n % 64] % 2 : 0;
}
__global__ void recurse(int n, int *out) { *out = deep(n); }
__global__ void recurse_after_barrier(int n, int *out) {
  __syncthreads();
  if (threadIdx.x == 33) *out = deep(n);
}
constexpr int first_waiting_line = __LINE__ + 3;
__global__ void names_lanes_at_barrier(int *out) {
  if (threadIdx.x < 8) {
    *out = __shfl_sync(0xffffffff, *out, 20);
  }
  __syncthreads();
}
__global__ void masks_disagree(int *out) {
  out[threadIdx.x] = __shfl_sync(threadIdx.x % 2 ? 0xffffffff : 0x5555ffff, out[threadIdx.x], 0);
}
__global__ void traps() { __builtin_trap(); }
__global__ void divide(float *v) { v[2] = v[0] / v[1]; }
__global__ void late(volatile int *go) {
  while (!*go) {}
  printf("finished\n");
}

// Runs `launch`, and expects `error` and a message with `words` in it.
template <class Launch> void expect_fault(hipError_t error, const char *words, Launch launch) {
  FILE *captured = tmpfile();
  int original = dup(STDERR_FILENO);
  dup2(fileno(captured), STDERR_FILENO);
  launch();
  hipError_t got = hipDeviceSynchronize();
  dup2(original, STDERR_FILENO);
  char message[1000] = {};
  CHECK(pread(fileno(captured), message, sizeof message - 1, 0) > 0);
  if (got != error || !strstr(message, words)) FAIL("%s, with \"%s\" and not \"%s\"", hipGetErrorName(got), message, words);
  void *memory;
  CHECK_ERROR(error, hipMalloc(&memory, 4));
  CHECK_HIP(hipDeviceReset());
}

void exit_with_work_in_flight() {
  int output[2];
  CHECK(pipe(output) == 0);
  if (fork() == 0) {
    dup2(output[1], STDOUT_FILENO);
    int *go = shared_with_host<int>(1);
    late<<<1, 1>>>(go);
    late<<<1, 1>>>(go);
    *go = 1;
    exit(7);
  }
  int status;
  char text[40] = {};
  CHECK(wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 7);
  CHECK(read(output[0], text, sizeof text - 1) > 0 && std::string(text) == "finished\nfinished\n");
}

sigjmp_buf recovery;

int main() {
  exit_with_work_in_flight();
  signal(SIGSEGV, [](int) { siglongjmp(recovery, 1); });

  expect_fault(hipErrorIllegalAddress, "at 0x40", [] { store<<<1000, 64>>>((int *)0x40); });
  expect_fault(hipErrorIllegalAddress, "kernel store", [] { store<<<1, 1>>>((int *)(1ull << 62)); });
  expect_fault(hipErrorIllegalAddress, "kernel fault_while_others_wait",
               [] { fault_while_others_wait<<<8, 128>>>(nullptr, shared_with_host<int>(1)); });
  expect_fault(hipErrorLaunchFailure, "stack overflow", [] { recurse<<<1, 1>>>(1 << 30, shared_with_host<int>(1)); });
  expect_fault(hipErrorLaunchFailure, "stack overflow",
               [] { recurse_after_barrier<<<2, 64>>>(1 << 30, shared_with_host<int>(1)); });
  expect_fault(hipErrorLaunchFailure, "trapped", [] { traps<<<1, 1>>>(); });

  const std::string shuffle = "faults.hip:" + std::to_string(first_waiting_line) + ": 8 threads, from thread 0, wait at a shuffle";
  const std::string barrier = "faults.hip:" + std::to_string(first_waiting_line + 2) + ": 56 threads, from thread 8, wait at a barrier";
  for (const std::string &line : {shuffle, barrier}) {
    expect_fault(hipErrorLaunchFailure, line.c_str(), [] { names_lanes_at_barrier<<<3, 64>>>(shared_with_host<int>(1)); });
  }
  expect_fault(hipErrorLaunchFailure, "deadlock", [] { masks_disagree<<<1, 32>>>(shared_with_host<int>(32)); });

  int *out = shared_with_host<int>(1);
  CHECK_HIP(hipDeviceSetLimit(hipLimitStackSize, 2 << 20));
  recurse_after_barrier<<<1, 64>>>(6000, out);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(*out, 3000);

  // The waiting thread may run the kernel, which must neither see nor change its rounding mode.
  float *v = shared_with_host<float>(3);
  v[0] = 1, v[1] = 3;
  fesetround(FE_DOWNWARD);
  divide<<<1, 1>>>(v);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK(v[2] == 0x1.555556p-2f && v[0] / v[1] == 0x1.555554p-2f);

  if (sigsetjmp(recovery, 1) == 0) {
    *(volatile int *)0x40 = 1;
    FAIL("the host's fault went unnoticed");
  }
  CHECK_HIP(hipDeviceSynchronize());
  return passed();
}
