// Prints the processor time that the runtime takes for N and for 10 N objects of each kind.
#include <time.h>

#include <algorithm>
#include <vector>

#include "../hip/check.h"

__global__ void add(unsigned* sum) { atomicAdd(sum, 1); }

static void streams(int count, unsigned* sum) {
  std::vector<hipStream_t> all(count);
  for (hipStream_t& stream : all) CHECK_HIP(hipStreamCreate(&stream));
  for (hipStream_t stream : all) add<<<1, 1, 0, stream>>>(sum);
  CHECK_HIP(hipMemsetAsync(sum + 1, 0, sizeof *sum));
  for (hipStream_t stream : all) CHECK_HIP(hipStreamSynchronize(stream));
  for (hipStream_t stream : all) CHECK_HIP(hipStreamDestroy(stream));
}

// Each stream has a buffer, and freeing one waits for every stream.
static void buffers(int count, unsigned* sum) {
  std::vector<std::pair<hipStream_t, void*>> all(count);
  for (auto& [stream, buffer] : all) {
    CHECK_HIP(hipStreamCreate(&stream));
    CHECK_HIP(hipMalloc(&buffer, 256));
    add<<<1, 1, 0, stream>>>(sum);
  }
  for (auto& [stream, buffer] : all) CHECK_HIP(hipFree(buffer));
  for (auto& [stream, buffer] : all) CHECK_HIP(hipStreamDestroy(stream));
}

static void events(int count, unsigned* sum) {
  std::vector<hipEvent_t> all(count);
  for (hipEvent_t& event : all) {
    CHECK_HIP(hipEventCreate(&event));
    add<<<1, 1>>>(sum);
    CHECK_HIP(hipEventRecord(event));
  }
  for (hipEvent_t event : all) CHECK_HIP(hipEventSynchronize(event));
  for (hipEvent_t event : all) CHECK_HIP(hipEventDestroy(event));
}

static void pool_blocks(int count, unsigned* sum) {
  std::vector<void*> all(count);
  for (int i = 0; i < count; i++) CHECK_HIP(hipMallocAsync(&all[i], 256 + i % 1000, 0));
  for (void* block : all) {
    add<<<1, 1>>>(sum);
    CHECK_HIP(hipFreeAsync(block, 0));
  }
}

static void graph_nodes(int count, unsigned* sum) {
  hipGraph_t graph;
  hipGraphExec_t executable;
  CHECK_HIP(hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal));
  for (int i = 0; i < count; i++) add<<<1, 1, 0, hipStreamPerThread>>>(sum);
  CHECK_HIP(hipStreamEndCapture(hipStreamPerThread, &graph));
  CHECK_HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CHECK_HIP(hipGraphLaunch(executable, 0));
  CHECK_HIP(hipGraphExecDestroy(executable));
  CHECK_HIP(hipGraphDestroy(graph));
}

static double best_seconds(void (*work)(int, unsigned*), int count) {
  unsigned *sum, total;
  CHECK_HIP(hipMalloc(&sum, 2 * sizeof *sum));
  double best = 1e9;
  for (int run = 0; run < 3; run++) {
    CHECK_HIP(hipMemset(sum, 0, sizeof *sum));
    clock_t start = clock();
    work(count, sum);
    CHECK_HIP(hipMemcpy(&total, sum, sizeof total, hipMemcpyDeviceToHost));
    best = std::min(best, double(clock() - start) / CLOCKS_PER_SEC);
    CHECK_EQ(total, count);
  }
  CHECK_HIP(hipFree(sum));
  return best;
}

static void report(const char* name, void (*work)(int, unsigned*)) {
  const int count = 10000;
  double few = best_seconds(work, count), many = best_seconds(work, 10 * count);
  printf("%s %d %f %f\n", name, count, few, many);
  fflush(stdout);
}

int main() {
  report("streams", streams);
  report("streams_with_buffers", buffers);
  report("events", events);
  report("pool_blocks", pool_blocks);
  report("graph_nodes", graph_nodes);
}
