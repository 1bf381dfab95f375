/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS --offload-arch=native
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=all ROSEHIP_CPU_DEVICES=2
 * HIT_END
 */
// The first and the last device take turns on one job. With a GPU present, they are that GPU and the CPU.
#include "../check.h"

__global__ void increment(int* value) { *value += 1; }

int main() {
  int count, *own[2], *pinned, result;
  hipStream_t streams[2];
  hipEvent_t done[2];
  CHECK_HIP(hipGetDeviceCount(&count));
  const int devices[2] = {0, count - 1};
  for (int side : {0, 1}) {
    CHECK_HIP(hipSetDevice(devices[side]));
    CHECK_HIP(hipMalloc(&own[side], sizeof(int)));
    CHECK_HIP(hipMemset(own[side], 0, sizeof(int)));
    CHECK_HIP(hipStreamCreate(&streams[side]));
    CHECK_HIP(hipEventCreate(&done[side]));
  }
  // The last device is current, and the first must reach this too.
  CHECK_HIP(hipHostMalloc(&pinned, sizeof(int)));
  *pinned = 0;
  for (int round = 0; round < 20; round++) {
    int side = round % 2, other = 1 - side;
    CHECK_HIP(hipSetDevice(devices[side]));
    increment<<<1, 1, 0, streams[side]>>>(own[side]);
    increment<<<1, 1, 0, streams[side]>>>(pinned);
    CHECK_HIP(hipMemcpyAsync(own[other], own[side], sizeof(int), hipMemcpyDeviceToDevice, streams[side]));
    CHECK_HIP(hipEventRecord(done[side], streams[side]));
    CHECK_HIP(hipStreamWaitEvent(streams[other], done[side], 0));
  }
  CHECK_HIP(hipStreamSynchronize(streams[0]));
  CHECK_HIP(hipMemcpy(&result, own[0], sizeof(int), hipMemcpyDeviceToHost));
  CHECK_EQ(result, 20);
  CHECK_EQ(*pinned, 20);
  return passed();
}
