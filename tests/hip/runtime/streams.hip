/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -fopenmp
 * TEST: %t
 * HIT_END
 */
// Order within and between streams, events, callbacks, and launches from many threads.
#include <omp.h>

#include <thread>
#include <vector>

#include "common.h"

__global__ void append(int* number, int digit) { *number = *number * 10 + digit; }

static void append_on(hipStream_t stream, int* number, int digit) { append<<<1, 1, 0, stream>>>(number, digit); }

static void null_stream_orders_blocking_streams_only() {
  hipStream_t first, second, apart;
  CHECK_HIP(hipStreamCreate(&first));
  CHECK_HIP(hipStreamCreate(&second));
  CHECK_HIP(hipStreamCreateWithFlags(&apart, hipStreamNonBlocking));
  int *number = zeroed<int>(), *other = zeroed<int>();
  append_on(0, other, 0);  // Loading code on a GPU can wait for the gate.
  CHECK_HIP(hipDeviceSynchronize());
  Gate gate(first);
  append_on(first, number, 1);
  CHECK_ERROR(hipErrorNotReady, hipStreamQuery(0));
  CHECK_HIP(hipStreamQuery(second));
  append_on(0, number, 2);
  append_on(second, number, 3);
  append_on(apart, other, 7);
  CHECK_HIP(hipStreamSynchronize(apart));
  CHECK_ERROR(hipErrorNotReady, hipStreamQuery(second));
  CHECK_HIP(hipGetLastError());
  // A destroyed stream still holds the null stream back.
  CHECK_HIP(hipStreamDestroy(second));
  gate.open();
  CHECK_EQ(fetch(number), 123);
  CHECK_EQ(fetch(other), 7);
  CHECK_ERROR(hipErrorContextIsDestroyed, hipStreamQuery(second));
  CHECK_ERROR(hipErrorInvalidHandle, hipStreamDestroy(hipStreamPerThread));
  CHECK_ERROR(hipErrorInvalidHandle, hipGetLastError());
  for (hipStream_t stream : {first, apart}) CHECK_HIP(hipStreamDestroy(stream));
}

static void events_join_streams() {
  hipStream_t producer, consumer;
  hipEvent_t start, done, untimed;
  CHECK_HIP(hipStreamCreateWithFlags(&producer, hipStreamNonBlocking));
  CHECK_HIP(hipStreamCreateWithPriority(&consumer, hipStreamNonBlocking, -1000));
  CHECK_HIP(hipEventCreate(&start));
  CHECK_HIP(hipEventCreate(&done));
  CHECK_HIP(hipEventCreateWithFlags(&untimed, hipEventDisableTiming));
  int most_urgent, priority, *number = zeroed<int>();
  CHECK_HIP(hipDeviceGetStreamPriorityRange(nullptr, &most_urgent));
  CHECK_HIP(hipStreamGetPriority(consumer, &priority));
  CHECK_EQ(priority, most_urgent);

  float milliseconds;
  CHECK_HIP(hipEventQuery(done));
  CHECK_ERROR(hipErrorInvalidHandle, hipEventElapsedTime(&milliseconds, start, done));
  CHECK_HIP(hipEventRecord(start, producer));
  Gate gate(producer);
  append_on(producer, number, 4);
  CHECK_HIP(hipEventRecord(done, producer));
  CHECK_HIP(hipStreamWaitEvent(consumer, done, 0));
  append_on(consumer, number, 5);
  CHECK_HIP(hipEventRecord(untimed, consumer));
  CHECK_ERROR(hipErrorNotReady, hipEventQuery(untimed));
  CHECK_ERROR(hipErrorNotReady, hipEventElapsedTime(&milliseconds, start, done));
  gate.open();
  CHECK_HIP(hipEventSynchronize(untimed));
  CHECK_EQ(fetch(number), 45);
  CHECK_HIP(hipEventElapsedTime(&milliseconds, start, done));
  CHECK(milliseconds > 0);
  CHECK_ERROR(hipErrorInvalidHandle, hipEventElapsedTime(&milliseconds, start, untimed));
  CHECK_HIP(hipEventDestroy(done));
  CHECK_ERROR(hipErrorInvalidHandle, hipEventRecord(done, 0));
}

struct Call {
  int* number;
  int count = 0;
  hipStream_t stream = hipStreamLegacy;
  hipError_t status = hipErrorUnknown, wait = hipErrorUnknown;
};

static void callbacks_run_once_in_order(hipStream_t stream) {
  Call call;
  CHECK_HIP(hipHostMalloc(&call.number, sizeof(int)));
  *call.number = 0;
  Gate gate(stream);
  append_on(stream, call.number, 1);
  auto callback = [](hipStream_t stream, hipError_t status, void* data) {
    Call& call = *static_cast<Call*>(data);
    call.count++, call.stream = stream, call.status = status;
    call.wait = hipStreamSynchronize(stream == hipStreamPerThread ? 0 : stream);
    *call.number = *call.number * 10 + 2;
  };
  CHECK_HIP(hipStreamAddCallback(stream, callback, &call, 0));
  append_on(stream, call.number, 3);
  CHECK_HIP(hipLaunchHostFunc(stream, [](void* number) { *static_cast<int*>(number) *= 2; }, call.number));
  CHECK_EQ(call.count, 0);
  gate.open();
  CHECK_HIP(hipStreamSynchronize(stream));
  CHECK_EQ(*call.number, 246);
  CHECK_EQ(call.count, 1);
  CHECK(call.stream == stream);
  CHECK_EQ(call.status, hipSuccess);
  CHECK_EQ(call.wait, hipErrorIllegalState);  // Not a deadlock.
  CHECK_ERROR(hipErrorInvalidValue, hipStreamAddCallback(stream, callback, &call, 1));
}

static void each_thread_has_its_own_stream() {
  int *mine = zeroed<int>(), *theirs = zeroed<int>();
  Gate gate(hipStreamPerThread);
  append_on(hipStreamPerThread, mine, 1);
  std::thread([&] {
    append_on(hipStreamPerThread, theirs, 2);
    CHECK_HIP(hipStreamSynchronize(hipStreamPerThread));
    // The stream's work outlives its thread.
    append_on(hipStreamPerThread, theirs, 3);
  }).join();
  CHECK_ERROR(hipErrorNotReady, hipStreamQuery(hipStreamPerThread));
  gate.open();
  CHECK_EQ(fetch(mine), 1);
  CHECK_EQ(fetch(theirs), 23);
}

static void pageable_memory_is_free_on_return() {
  hipStream_t stream;
  CHECK_HIP(hipStreamCreate(&stream));
  const int count = 100;
  int* values = zeroed<int>(count);
  Gate gate(stream);
  for (int i = 0; i < count; i++) CHECK_HIP(hipMemcpyAsync(values + i, &i, sizeof i, hipMemcpyDefault, stream));
  int column[] = {0, -1, 1, -1, 2};
  CHECK_HIP(hipMemcpy2DAsync(values, 4, column, 8, 4, 3, hipMemcpyHostToDevice, stream));
  column[2] = -1;
  gate.open();
  std::vector<int> result(count);
  CHECK_HIP(hipMemcpyAsync(result.data(), values, count * sizeof(int), hipMemcpyDefault, stream));
  for (int i = 0; i < count; i++) CHECK_EQ(result[i], i);
  CHECK_HIP(hipStreamWriteValue32(stream, values, 77, 0));
  CHECK_EQ(fetch(values), 77);
}

static void all_openmp_threads_arrive() {
  const int threads = 16;
  int* values = zeroed<int>(threads);
#pragma omp parallel num_threads(threads)
  {
    append_on(0, values + omp_get_thread_num(), omp_get_thread_num());
    append_on(0, values + omp_get_thread_num(), 9);
  }
  for (int i = 0; i < threads; i++) CHECK_EQ(fetch(values + i), i * 10 + 9);
}

static void an_argument_may_launch() {
  int* number = zeroed<int>();
  append<<<1, 1>>>(number, (append<<<1, 1>>>(number, 1), 2));
  CHECK_EQ(fetch(number), 12);
}

int main() {
  null_stream_orders_blocking_streams_only();
  events_join_streams();
  hipStream_t created;
  CHECK_HIP(hipStreamCreate(&created));
  for (hipStream_t stream : {hipStream_t{}, created, hipStreamPerThread}) callbacks_run_once_in_order(stream);
  each_thread_has_its_own_stream();
  pageable_memory_is_free_on_return();
  all_openmp_threads_arrive();
  an_argument_may_launch();
  return passed();
}
