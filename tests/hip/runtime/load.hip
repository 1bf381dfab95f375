/* HIT_START
 * BUILD: %t %s
 * TEST: %t threads
 * TEST: %t flat
 * TEST: %t exhausted ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: %t huge
 * HIT_END
 */
// Many threads, many launches, no memory left, and sizes past 32 bits.
#include <sys/resource.h>

#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "common.h"

__global__ void add(unsigned* sum, unsigned amount) { atomicAdd(sum, amount); }

__global__ void note_last_thread(unsigned long long* index, char* bytes, size_t size) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == blockDim.x - 1) {
    *index = (unsigned long long)blockIdx.x * blockDim.x + threadIdx.x;
    bytes[size - 1] += 1;
  }
}

// Adds 1 + 2 + 4 to `total` with objects that live for this call only.
static void churn(unsigned* total, int round) {
  hipStream_t stream;
  hipEvent_t done;
  hipGraph_t graph;
  hipGraphExec_t executable;
  unsigned *scratch, result;
  CHECK_HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  CHECK_HIP(hipEventCreate(&done));
  CHECK_HIP(round % 2 ? hipMalloc(&scratch, 4) : hipMallocAsync(&scratch, 4, stream));
  CHECK_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
  CHECK_HIP(hipMemsetAsync(scratch, 0, 4, stream));
  add<<<1, 1, 0, stream>>>(scratch, round);
  add<<<1, 1, 0, stream>>>(total, 1);
  CHECK_HIP(hipStreamEndCapture(stream, &graph));
  CHECK_HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CHECK_HIP(hipGraphLaunch(executable, stream));
  CHECK_HIP(hipEventRecord(done, stream));
  CHECK_HIP(hipStreamDestroy(stream));
  CHECK_HIP(hipGraphDestroy(graph));
  CHECK_HIP(hipGraphExecDestroy(executable));

  CHECK_HIP(hipStreamWaitEvent(hipStreamPerThread, done, 0));
  CHECK_HIP(hipEventDestroy(done));
  add<<<1, 1, 0, hipStreamPerThread>>>(scratch, 1000);
  add<<<1, 1, 0, hipStreamPerThread>>>(total, 2);
  add<<<1, 1>>>(total, 4);
  result = fetch(scratch);
  CHECK_EQ(result, round + 1000);
  CHECK_HIP(round % 3 ? hipFreeAsync(scratch, 0) : hipFree(scratch));
  CHECK_HIP(hipGetLastError());
}

static void many_threads_create_and_destroy_while_they_launch() {
  const int thread_count = 64, rounds = 20;
  unsigned* total = zeroed<unsigned>();
  std::vector<std::thread> threads;
  for (int i = 0; i < thread_count; i++)
    threads.emplace_back([=] {
      for (int round = 0; round < rounds; round++) churn(total, round);
    });
  for (std::thread& thread : threads) thread.join();
  CHECK_EQ(fetch(total), thread_count * rounds * 7);
}

// Of the process: `field` 0 is its address space and 1 what is resident.
static size_t process_bytes(int field) {
  size_t pages[2];
  std::ifstream("/proc/self/statm") >> pages[0] >> pages[1];
  return pages[field] * 4096;
}

static void memory_stays_flat() {
  const int launches = 1'000'000, warm_up = launches / 10;
  unsigned* total = zeroed<unsigned>();
  size_t resident = 0;
  for (int i = 0; i < launches; i++) {
    if (i == warm_up) resident = process_bytes(1);
    hipStream_t stream = 0;
    if (i % 50 == 0) CHECK_HIP(hipStreamCreate(&stream));
    add<<<1, 1, 0, stream>>>(total, 1);
    if (stream) CHECK_HIP(hipStreamDestroy(stream));
  }
  CHECK(process_bytes(1) < resident + (8 << 20));
  CHECK_EQ(fetch(total), launches);
}

static void running_out_of_memory_is_an_error_and_no_more() {
  unsigned* total = zeroed<unsigned>();
  add<<<1, 1>>>(total, 1);
  CHECK_EQ(fetch(total), 1);
  const size_t block = 256 << 20;
  rlimit cap = {process_bytes(0) + 4 * block + block / 2, RLIM_INFINITY};
  CHECK_EQ(setrlimit(RLIMIT_AS, &cap), 0);

  // What a pool has set aside goes to whoever needs it.
  hipMemPool_t pool;
  uint64_t keep_all = UINT64_MAX;
  void* memory;
  CHECK_HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  CHECK_HIP(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &keep_all));
  CHECK_HIP(hipMallocAsync(&memory, 3 * block, 0));
  CHECK_HIP(hipFreeAsync(memory, 0));
  CHECK_HIP(hipDeviceSynchronize());

  std::vector<void*> blocks;
  while (hipMalloc(&memory, block) == hipSuccess) blocks.push_back(memory);
  CHECK_ERROR(hipErrorOutOfMemory, hipGetLastError());
  CHECK(blocks.size() >= 3);
  CHECK_ERROR(hipErrorOutOfMemory, hipHostMalloc(&memory, block));
  CHECK_ERROR(hipErrorOutOfMemory, hipMallocAsync(&memory, block, 0));
  CHECK_HIP(hipFree(blocks.back()));
  CHECK_HIP(hipMallocManaged(&memory, block));
  add<<<1, 1>>>(total, 1);
  CHECK_EQ(fetch(total), 2);
}

static void sizes_pass_32_bits() {
  const size_t size = (4ull << 30) + 4096, blocks = (1 << 22) + 1, threads = 1024;
  unsigned long long* index = zeroed<unsigned long long>();
  char* bytes;
  CHECK_HIP(hipMalloc(&bytes, size));
  // Few pages are touched: the rows of this box lie 1 GiB apart.
  CHECK_HIP(hipMemset2D(bytes + 4095, 1 << 30, 6, 1, 5));
  note_last_thread<<<blocks, threads>>>(index, bytes, size);
  char column[5];
  CHECK_HIP(hipMemcpy2D(column, 1, bytes + 4095, 1 << 30, 1, 5, hipMemcpyDeviceToHost));
  CHECK(std::string(column, 5) == "\6\6\6\6\7");
  CHECK_EQ(fetch(index), blocks * threads - 1);
  CHECK_ERROR(hipErrorInvalidValue, hipMemset(bytes, 0, size + 1));
}

int main(int, char** argv) {
  std::string part = argv[1];
  if (part == "threads") many_threads_create_and_destroy_while_they_launch();
  if (part == "flat") memory_stays_flat();
  if (part == "exhausted") running_out_of_memory_is_an_error_and_no_more();
  if (part == "huge") sizes_pass_32_bits();
  return passed();
}
