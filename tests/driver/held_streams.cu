// flags: -lcuda
// While a stream waits for the host, the host's other calls return. NVIDIA's driver makes several of them wait
// for every stream.
#include <cuda.h>

#include <cstdio>
#include <cstdlib>

#define CK(call) do { int e_ = (int)(call); if (e_) { printf("line %d: status %d\n", __LINE__, e_); exit(1); } } while (0)

__global__ void store(unsigned* word, unsigned value) { *word = value; }

int main() {
  cudaStream_t held, other;
  unsigned* words;
  CK(cudaStreamCreateWithFlags(&held, cudaStreamNonBlocking));
  CK(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
  CK(cudaMallocHost(&words, 8));
  words[0] = words[1] = 0;
  CK(cuStreamWaitValue32(held, (CUdeviceptr)words, 1, CU_STREAM_WAIT_VALUE_EQ));
  store<<<1, 1, 0, held>>>(words + 1, 7);  // the first use of this program's code

  void* block;
  CK(cudaMallocAsync(&block, 64 << 20, other));
  CK(cudaFreeAsync(block, other));
  CK(cudaStreamSynchronize(other));  // which may trim the pool

  CK(*(volatile unsigned*)(words + 1) != 0);
  *(volatile unsigned*)words = 1;
  CK(cudaStreamSynchronize(held));
  CK(words[1] != 7);

  // With ROSEHIP_DEVICE=all the last device is the CPU. A wait for its event must not stop the GPU's callbacks.
  int devices;
  CK(cudaGetDeviceCount(&devices));
  if (devices > 1) {
    cudaStream_t far;
    cudaEvent_t event;
    CK(cudaSetDevice(devices - 1));
    CK(cudaStreamCreate(&far));
    CK(cudaEventCreate(&event));
    CK(cuStreamWaitValue32(far, (CUdeviceptr)words, 2, CU_STREAM_WAIT_VALUE_EQ));
    CK(cudaEventRecord(event, far));
    CK(cudaSetDevice(0));
    CK(cudaStreamWaitEvent(held, event));
    CK(cudaLaunchHostFunc(other, [](void* word) { *(volatile unsigned*)word = 2; }, words));
    CK(cudaStreamSynchronize(held));
  }
  puts("PASSED");
}
