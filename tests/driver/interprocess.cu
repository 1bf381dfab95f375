// flags: -lcuda
// Another process uses this one's memory, event, pool and mapped chunk. Handles that are stale or its own are refused.
#include <cuda.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>

#define CK(call) do { if (int status_ = (int)(call)) { printf("line %d: status %d\n", __LINE__, status_); exit(1); } } while (0)
#define EXPECT(condition) CK(!(condition))

const size_t CHUNK = 2 << 20;

struct Post {
  cudaIpcMemHandle_t memory;
  cudaIpcEventHandle_t event;
  cudaMemPoolPtrExportData pooled;
  int pool_file, chunk_file;
  std::atomic<int> step;
}* post;

__global__ void add(int* x, int amount, int delay) {
  for (long long start = clock64(); clock64() - start < delay;) {}
  x[threadIdx.x] += amount;
}

int first_of(const void* x) {
  int value;
  CK(cudaMemcpy(&value, x, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

int* mapped(CUmemGenericAllocationHandle chunk) {
  CUdeviceptr address;
  const CUmemAccessDesc access = {{CU_MEM_LOCATION_TYPE_DEVICE, 0}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CK(cuMemAddressReserve(&address, CHUNK, 0, 0, 0));
  CK(cuMemMap(address, CHUNK, 0, chunk, 0));
  EXPECT(cudaMemset((void*)address, 0, 4) != cudaSuccess && cudaGetLastError());
  CK(cuMemSetAccess(address, CHUNK, &access, 1));
  return (int*)address;
}

int guest() {
  int *memory, *pooled;
  cudaEvent_t event;
  cudaMemPool_t pool;
  CUmemGenericAllocationHandle chunk;
  CK(cudaIpcOpenMemHandle((void**)&memory, post->memory, cudaIpcMemLazyEnablePeerAccess));
  CK(cudaIpcOpenEventHandle(&event, post->event));
  CK(cudaMemPoolImportFromShareableHandle(&pool, (void*)(size_t)post->pool_file, cudaMemHandleTypePosixFileDescriptor, 0));
  CK(cudaMemPoolImportPointer((void**)&pooled, pool, &post->pooled));
  CK(cuMemImportFromShareableHandle(&chunk, (void*)(size_t)post->chunk_file, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR));
  CK(cuMemRelease(chunk));
  EXPECT(cuMemImportFromShareableHandle(&chunk, (void*)-1, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR) != CUDA_SUCCESS);
  CK(cuMemImportFromShareableHandle(&chunk, &post->chunk_file, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR));  // as in HIP 6
  for (int* x : {mapped(chunk), pooled, memory}) add<<<1, 32>>>(x, 10, 20000000);
  CK(cudaEventRecord(event));
  post->step = 1;
  while (post->step != 2) usleep(1000);
  EXPECT(first_of(memory) == 111);
  CK(cudaIpcCloseMemHandle(memory));
  EXPECT(cudaIpcCloseMemHandle(memory) != cudaSuccess);
  return cudaFree(pooled);
}

int main(int count, char** arguments) {
  const int file = count > 1 ? atoi(arguments[1]) : memfd_create("post", 0);
  CK(ftruncate(file, sizeof(Post)));
  post = (Post*)mmap(nullptr, sizeof(Post), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  alarm(60);
  if (count > 1) return guest();

  int *memory, *pooled, *again;
  cudaEvent_t event;
  cudaMemPool_t pool;
  CUmemGenericAllocationHandle chunk;
  cudaMemPoolProps pool_properties = {cudaMemAllocationTypePinned, cudaMemHandleTypePosixFileDescriptor, {cudaMemLocationTypeDevice, 0}};
  CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  CK(cudaMalloc(&memory, 128));
  CK(cudaMemPoolCreate(&pool, &pool_properties));
  CK(cudaMallocAsync(&pooled, 128, pool, 0));
  CK(cuMemCreate(&chunk, CHUNK, &properties, 0));
  int* in_chunk = mapped(chunk);
  for (int* x : {memory, pooled, in_chunk}) cudaMemset(x, 0, 128), add<<<1, 32>>>(x, 1, 0);
  CK(cudaDeviceSynchronize());
  CK(cudaEventCreateWithFlags(&event, cudaEventInterprocess | cudaEventDisableTiming));
  CK(cudaIpcGetMemHandle(&post->memory, memory));
  CK(cudaIpcGetEventHandle(&post->event, event));
  CK(cudaMemPoolExportToShareableHandle(&post->pool_file, pool, cudaMemHandleTypePosixFileDescriptor, 0));
  CK(cudaMemPoolExportPointer(&post->pooled, pooled));
  CK(cuMemExportToShareableHandle(&post->chunk_file, chunk, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0));
  for (int each : {post->pool_file, post->chunk_file}) CK(fcntl(each, F_SETFD, 0));
  EXPECT(cudaIpcOpenMemHandle((void**)&again, post->memory, cudaIpcMemLazyEnablePeerAccess) != cudaSuccess);

  const std::string number = std::to_string(file);
  const pid_t child = fork();
  if (!child) _exit(execl("/proc/self/exe", "guest", number.c_str(), nullptr));
  while (post->step != 1) EXPECT(!waitpid(child, nullptr, WNOHANG) && !usleep(1000));
  CK(cudaStreamWaitEvent(0, event));
  add<<<1, 32>>>(memory, 100, 0);
  EXPECT(first_of(memory) == 111 && first_of(pooled) == 11 && first_of(in_chunk) == 11);
  post->step = 2;
  int status;
  EXPECT(waitpid(child, &status, 0) == child && status == 0);

  CK(cudaFree(memory));
  EXPECT(cudaIpcOpenMemHandle((void**)&again, post->memory, cudaIpcMemLazyEnablePeerAccess) != cudaSuccess);
  EXPECT(cudaIpcOpenMemHandle((void**)&again, cudaIpcMemHandle_t{}, cudaIpcMemLazyEnablePeerAccess) != cudaSuccess);
  puts("PASSED");
}
