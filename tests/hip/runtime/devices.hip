/* HIT_START
 * BUILD: %t %s
 * TEST: %t faults
 * TEST: %t peers ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_CPU_DEVICES=3 HIP_VISIBLE_DEVICES=2,0
 * TEST: %t hidden ENVIRONMENT HIP_VISIBLE_DEVICES=-1
 * TEST: %t misspelt ENVIRONMENT ROSEHIP_DEVICE=gpu
 * HIT_END
 */
// The choice of devices, work across two of them, bad launches, faults and reset.
#include <string>

#include "common.h"

__device__ int counter = 10;

__global__ void __launch_bounds__(64) count(int* result) { *result = ++counter; }

static int counted() {
  int* result = zeroed<int>();
  count<<<1, 1>>>(result);
  return fetch(result);
}

static hipError_t launch(dim3 grid, dim3 block, size_t shared_bytes = 0) {
  int* nowhere = nullptr;
  void* arguments[] = {&nowhere};
  return hipLaunchKernel((const void*)count, grid, block, arguments, shared_bytes, 0);
}

static void bad_launches_leave_the_device_usable() {
  CHECK_ERROR(hipErrorInvalidValue, launch(0, 1));
  CHECK_ERROR(hipErrorInvalidConfiguration, launch(1, dim3(64, 64)));
  CHECK_ERROR(hipErrorInvalidConfiguration, launch(dim3(1, 1 << 20), 1));
  CHECK_ERROR(hipErrorInvalidValue, launch(1, 1, (1ull << 32) + 4));
  CHECK_ERROR(hipErrorLaunchFailure, launch(1, 65));
  CHECK_ERROR(hipErrorInvalidValue, hipLaunchKernel((const void*)count, 1, 1, nullptr, 0, 0));
  CHECK_ERROR(hipErrorInvalidDeviceFunction, hipLaunchKernel((const void*)counted, 1, 1, nullptr, 0, 0));
  CHECK_EQ(counted(), 11);
  CHECK_ERROR(hipErrorInvalidDeviceFunction, hipGetLastError());
  CHECK_HIP(hipGetLastError());

  int blocks, threads, *result = zeroed<int>();
  void* arguments[] = {&result};
  CHECK_HIP(hipOccupancyMaxPotentialBlockSize(&blocks, &threads, count));
  CHECK_EQ(threads, 64);
  CHECK_ERROR(hipErrorCooperativeLaunchTooLarge,
              hipLaunchCooperativeKernel((const void*)count, blocks + 1, threads, arguments, 0, 0));
  CHECK_HIP(hipLaunchCooperativeKernel((const void*)count, blocks, threads, arguments, 0, 0));
}

static void a_fault_stays_until_a_reset() {
  int* old = zeroed<int>();
  hipStream_t stream;
  CHECK_HIP(hipStreamCreate(&stream));
  CHECK_HIP(hipDeviceReset());
  CHECK_ERROR(hipErrorInvalidValue, hipFree(old));
  CHECK_ERROR(hipErrorContextIsDestroyed, hipStreamSynchronize(stream));
  CHECK_EQ(counted(), 11);

  CHECK_HIP(launch(1, 1));
  CHECK_ERROR(hipErrorIllegalAddress, hipDeviceSynchronize());
  CHECK_ERROR(hipErrorIllegalAddress, hipMalloc(&old, 4));
  for (int i = 0; i < 2; i++) CHECK_ERROR(hipErrorIllegalAddress, hipGetLastError());
  // NVIDIA's driver may keep a faulted GPU from the process for good.
  int is_cpu;
  CHECK_HIP(hipDeviceGetAttribute(&is_cpu, hipDeviceAttributeDirectManagedMemAccessFromHost, 0));
  if (!is_cpu) return;
  CHECK_HIP(hipDeviceReset());
  CHECK_EQ(counted(), 11);
}

static void two_devices_keep_their_own_state() {
  int devices, current, can_access;
  hipDeviceProp_t first, second;
  CHECK_HIP(hipGetDeviceCount(&devices));
  CHECK_EQ(devices, 2);
  CHECK_HIP(hipGetDeviceProperties(&first, 0));
  CHECK_HIP(hipGetDeviceProperties(&second, 1));
  CHECK(first.pciBusID > second.pciBusID);

  CHECK_EQ(counted(), 11);
  int* here = zeroed<int>();
  CHECK_HIP(hipSetDevice(1));
  CHECK_EQ(counted(), 11);
  int* there = zeroed<int>();
  CHECK_HIP(hipDeviceCanAccessPeer(&can_access, 1, 0));
  CHECK(can_access);
  CHECK_HIP(hipDeviceEnablePeerAccess(0, 0));
  CHECK_ERROR(hipErrorPeerAccessAlreadyEnabled, hipDeviceEnablePeerAccess(0, 0));
  {
    // A copy between peers follows the work of both, wherever it is issued.
    Gate gate(0);
    count<<<1, 1>>>(there);
    CHECK_HIP(hipSetDevice(0));
    CHECK_HIP(hipMemcpyPeer(here, 0, there, 1, sizeof(int)));
    CHECK_ERROR(hipErrorNotReady, hipStreamQuery(0));
  }
  CHECK_EQ(fetch(here), 12);
  CHECK_HIP(hipSetDevice(1));
  {
    Gate gate(0);
    count<<<1, 1>>>(there);
    CHECK_HIP(hipSetDevice(0));
    CHECK_HIP(hipMemset(there, 0, sizeof(int)));
    CHECK_ERROR(hipErrorNotReady, hipStreamQuery(0));
  }
  CHECK_EQ(fetch(there), 0);

  CHECK_HIP(launch(1, 1));
  CHECK_ERROR(hipErrorIllegalAddress, hipDeviceSynchronize());
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  hipCtx_t context;
  CHECK_HIP(hipCtxCreate(&context, 0, 1));
  CHECK_HIP(hipGetDevice(&current));
  CHECK_EQ(current, 1);
  CHECK_EQ(counted(), 14);
  CHECK_HIP(hipCtxDestroy(context));
  CHECK_ERROR(hipErrorInvalidContext, hipCtxPushCurrent(context));
}

static void no_device_is_an_error() {
  int devices = 5;
  CHECK_ERROR(hipErrorNoDevice, hipGetDeviceCount(&devices));
  CHECK_EQ(devices, 0);
  CHECK_ERROR(hipErrorNoDevice, launch(1, 1));
}

int main(int, char** argv) {
  std::string part = argv[1];
  if (part == "faults") {
    bad_launches_leave_the_device_usable();
    a_fault_stays_until_a_reset();
  } else if (part == "peers") {
    two_devices_keep_their_own_state();
  } else {
    no_device_is_an_error();
  }
  return passed();
}
