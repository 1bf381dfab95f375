// What the graph tests share: work whose order can be read off afterwards.
#pragma once

#include "../check.h"

static __global__ void append(long long* digits, int digit) { *digits = *digits * 10 + digit; }

// A number in device memory, to which kernels append digits.
struct Digits {
  long long* device;
  Digits() {
    CHECK_HIP(hipMalloc(&device, sizeof *device));
    CHECK_HIP(hipMemset(device, 0, sizeof *device));
    CHECK_HIP(hipDeviceSynchronize());
  }
  ~Digits() { CHECK_HIP(hipFree(device)); }

  // Waits for all work, and starts again from zero.
  long long take() {
    long long value;
    CHECK_HIP(hipDeviceSynchronize());
    CHECK_HIP(hipMemcpy(&value, device, sizeof value, hipMemcpyDeviceToHost));
    CHECK_HIP(hipMemset(device, 0, sizeof value));
    CHECK_HIP(hipDeviceSynchronize());
    return value;
  }
};

inline size_t node_count(hipGraph_t graph) {
  size_t count;
  CHECK_HIP(hipGraphGetNodes(graph, nullptr, &count));
  return count;
}

inline hipGraphExec_t instantiate(hipGraph_t graph, unsigned long long flags = 0) {
  hipGraphExec_t executable;
  CHECK_HIP(hipGraphInstantiateWithFlags(&executable, graph, flags));
  return executable;
}

inline void run_once(hipGraph_t graph) {
  hipGraphExec_t executable = instantiate(graph);
  CHECK_HIP(hipGraphLaunch(executable, nullptr));
  CHECK_HIP(hipGraphExecDestroy(executable));
}
