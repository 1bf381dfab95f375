/* HIT_START
 * BUILD: %t %s
 * TEST: %t ENVIRONMENT ROSEHIP_CPU_DEVICES=2
 * HIT_END
 */
// Stream capture: forks and joins, what invalidates it, memory nodes, and several devices.
#include <thread>
#include <vector>

#include "graph_checks.h"

static hipStream_t origin, branch;
static hipEvent_t event;

static void begin(hipStreamCaptureMode mode = hipStreamCaptureModeGlobal) {
  CHECK_HIP(hipStreamBeginCapture(origin, mode));
}

static hipGraph_t end() {
  hipGraph_t graph;
  CHECK_HIP(hipStreamEndCapture(origin, &graph));
  return graph;
}

static void end_with(hipError_t error) {
  hipGraph_t graph = (hipGraph_t)origin;
  CHECK_ERROR(error, hipStreamEndCapture(origin, &graph));
  CHECK(graph == nullptr);
}

static void follow(hipStream_t later, hipStream_t earlier, hipEvent_t through = event) {
  CHECK_HIP(hipEventRecord(through, earlier));
  CHECK_HIP(hipStreamWaitEvent(later, through));
}

static void branches_fork_and_join() {
  Digits left, right;
  begin();
  append<<<1, 1, 0, origin>>>(left.device, 1);
  follow(branch, origin);
  append<<<1, 1, 0, branch>>>(left.device, 2);
  append<<<1, 1, 0, origin>>>(right.device, 3);
  follow(origin, branch);

  hipStreamCaptureStatus status;
  const hipGraphNode_t* ends;
  size_t count;
  CHECK_HIP(hipStreamGetCaptureInfo_v2(origin, &status, nullptr, nullptr, &ends, &count));
  CHECK(status == hipStreamCaptureStatusActive && count == 2 && ends[0] != ends[1]);
  append<<<1, 1, 0, origin>>>(left.device, 4);
  hipGraph_t graph = end();
  CHECK_HIP(hipStreamIsCapturing(branch, &status));
  CHECK(status == hipStreamCaptureStatusNone);
  CHECK_HIP(hipGraphGetEdges(graph, nullptr, nullptr, &count));
  CHECK(node_count(graph) == 4 && count == 4);
  CHECK_EQ(left.take(), 0);

  // Launches of one executable keep their order, even in different streams.
  hipGraphExec_t executable = instantiate(graph);
  CHECK_HIP(hipGraphLaunch(executable, origin));
  CHECK_HIP(hipGraphLaunch(executable, branch));
  CHECK_EQ(left.take(), 124124);
  CHECK_EQ(right.take(), 33);

  begin();
  CHECK_HIP(hipGraphLaunch(executable, origin));
  append<<<1, 1, 0, origin>>>(left.device, 5);
  run_once(end());
  CHECK_EQ(left.take(), 1245);
}

static void what_cannot_be_recorded_fails() {
  Digits digits;
  void* memory;
  begin();
  CHECK_ERROR(hipErrorIllegalState, hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  CHECK_ERROR(hipErrorStreamCaptureImplicit, hipMemset(digits.device, 0, 8));
  CHECK_ERROR(hipErrorStreamCaptureInvalidated, hipMemsetAsync(digits.device, 0, 8, origin));
  end_with(hipErrorStreamCaptureInvalidated);

  begin();
  CHECK_HIP(hipEventRecord(event, origin));
  CHECK_ERROR(hipErrorCapturedEvent, hipEventSynchronize(event));
  end_with(hipErrorStreamCaptureInvalidated);

  begin();
  follow(branch, origin);
  append<<<1, 1, 0, branch>>>(digits.device, 1);
  end_with(hipErrorStreamCaptureUnjoined);

  begin(hipStreamCaptureModeThreadLocal);
  std::thread([&] {
    CHECK_HIP(hipMalloc(&memory, 8));
    end_with(hipErrorStreamCaptureWrongThread);
  }).join();
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  CHECK_HIP(hipThreadExchangeStreamCaptureMode(&mode));
  CHECK_HIP(hipFree(memory));
  CHECK_HIP(hipThreadExchangeStreamCaptureMode(&mode));
  CHECK_ERROR(hipErrorStreamCaptureUnsupported, hipMalloc(&memory, 8));
  end_with(hipErrorStreamCaptureInvalidated);
  CHECK_EQ(digits.take(), 0);
}

static size_t graph_memory(hipGraphMemAttributeType attribute) {
  size_t bytes;
  CHECK_HIP(hipDeviceGetGraphMemAttribute(0, attribute, &bytes));
  return bytes;
}

static void allocations_become_nodes() {
  const size_t bytes = 1 << 20;
  long long *scratch, *kept, result = 0;
  begin();
  CHECK_HIP(hipMallocAsync(&scratch, bytes, origin));
  CHECK_HIP(hipFreeAsync(scratch, origin));
  CHECK_HIP(hipMallocAsync(&kept, bytes, origin));
  CHECK(kept == scratch);
  CHECK_HIP(hipMemsetAsync(kept, 0, bytes, origin));
  append<<<1, 1, 0, origin>>>(kept, 6);
  hipGraph_t graph = end(), clone;
  CHECK_ERROR(hipErrorNotSupported, hipGraphClone(&clone, graph));

  hipGraphExec_t executable = instantiate(graph);
  CHECK_HIP(hipGraphLaunch(executable, origin));
  CHECK_ERROR(hipErrorInvalidValue, hipGraphLaunch(executable, origin));
  CHECK_HIP(hipFreeAsync(kept, origin));
  CHECK_HIP(hipGraphLaunch(executable, origin));
  CHECK_HIP(hipGraphExecDestroy(executable));

  executable = instantiate(graph, hipGraphInstantiateFlagAutoFreeOnLaunch);
  for (int i = 0; i < 2; i++) CHECK_HIP(hipGraphLaunch(executable, origin));
  CHECK_HIP(hipGraphExecDestroy(executable));
  CHECK_HIP(hipGraphDestroy(graph));
  // What a launch allocated lasts until the program frees it.
  CHECK_EQ(graph_memory(hipGraphMemAttrUsedMemCurrent), bytes);
  CHECK_HIP(hipMemcpy(&result, kept, sizeof result, hipMemcpyDeviceToHost));
  CHECK_EQ(result, 6);
  CHECK_HIP(hipFree(kept));
  CHECK_HIP(hipDeviceGraphMemTrim(0));
  CHECK_EQ(graph_memory(hipGraphMemAttrReservedMemCurrent), 0);
  CHECK_EQ(graph_memory(hipGraphMemAttrUsedMemHigh), bytes);
}

static void threads_capture_side_by_side() {
  Digits digits[16];
  std::vector<std::thread> threads;
  for (Digits& own : digits)
    threads.emplace_back([&own] {
      for (int round = 0; round < 50; round++) {
        hipStream_t stream;
        hipGraph_t graph;
        CHECK_HIP(hipStreamCreate(&stream));
        CHECK_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeThreadLocal));
        CHECK_HIP(hipMemsetAsync(own.device, 0, sizeof *own.device, stream));
        for (int digit : {round, 1}) append<<<1, 1, 0, stream>>>(own.device, digit);
        CHECK_HIP(hipStreamEndCapture(stream, &graph));
        hipGraphExec_t executable = instantiate(graph);
        CHECK_HIP(hipGraphLaunch(executable, stream));
        CHECK_HIP(hipGraphExecDestroy(executable));
        CHECK_HIP(hipGraphDestroy(graph));
        CHECK_HIP(hipStreamSynchronize(stream));
        CHECK_HIP(hipStreamDestroy(stream));
      }
    });
  for (std::thread& thread : threads) thread.join();
  for (Digits& own : digits) CHECK_EQ(own.take(), 491);
}

__device__ int runs;
static __global__ void count_run() { runs++; }

static int runs_on(int device) {
  int value;
  CHECK_HIP(hipSetDevice(device));
  CHECK_HIP(hipMemcpyFromSymbol(&value, runs, sizeof value));
  return value;
}

static void kernels_run_on_the_device_that_they_were_captured_on() {
  hipStream_t remote;
  hipEvent_t remote_event;
  CHECK_HIP(hipSetDevice(1));
  CHECK_HIP(hipStreamCreate(&remote));
  CHECK_HIP(hipEventCreate(&remote_event));
  begin();
  follow(remote, origin);
  for (int i = 0; i < 2; i++) count_run<<<1, 1, 0, remote>>>();
  follow(origin, remote, remote_event);
  CHECK_HIP(hipSetDevice(0));
  count_run<<<1, 1, 0, origin>>>();
  run_once(end());
  CHECK_EQ(runs_on(0), 1);
  CHECK_EQ(runs_on(1), 2);
}

int main() {
  int devices;
  CHECK_HIP(hipGetDeviceCount(&devices));
  CHECK_HIP(hipStreamCreate(&origin));
  CHECK_HIP(hipStreamCreate(&branch));
  CHECK_HIP(hipEventCreate(&event));
  branches_fork_and_join();
  what_cannot_be_recorded_fails();
  allocations_become_nodes();
  threads_capture_side_by_side();
  if (devices > 1) kernels_run_on_the_device_that_they_were_captured_on();
  return passed();
}
