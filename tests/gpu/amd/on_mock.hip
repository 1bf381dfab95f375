// Run by tests/gpu/amd/check against the mock of AMD's runtime, which acts out these kernels by their names.

#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>

#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#define EXPECT(holds) \
  if (!(holds)) std::printf("line %d: not %s\n", __LINE__, #holds), std::exit(1)
#define OK(call) EXPECT((call) == hipSuccess)

__device__ int variable;
extern "C" __global__ void stores(int *out, int value) { *out = value + variable; }
extern "C" __global__ void prints(int *, int value) { printf("printed %d\n", value); }
extern "C" __global__ void asserts(int *, int value) { assert(!value); }
extern "C" __global__ void allocates(int *out, int value) { *out = malloc(value) != nullptr; }

int fetch(const void *address) {
  int value;
  OK(hipMemcpy(&value, address, sizeof value, hipMemcpyDefault));
  return value;
}

void launches(int *out) {
  stores<<<3, 64>>>(out, 5);
  EXPECT(fetch(out) == 197);
  int value = 9;
  void *arguments[] = {&out, &value};
  OK(hipLaunchCooperativeKernel((const void *)stores, 2, 32, arguments, 0, nullptr));
  EXPECT(fetch(out) == 73);
  OK(hipMemcpyToSymbol(variable, &value, sizeof value));
  OK(hipMemcpyFromSymbol(out, variable, sizeof value, 0, hipMemcpyDeviceToDevice));
  EXPECT(fetch(out) == 9);
  allocates<<<1, 1>>>(out, 1);
  EXPECT(fetch(out) >= 32);
  stores<<<1 << 23, 1024>>>(out, 0);
  EXPECT(hipGetLastError() != hipSuccess);
}

void boxes() {
  hipPitchedPtr box;
  OK(hipMalloc3D(&box, {10, 4, 3}));
  OK(hipMemset3D(box, 0, {10, 4, 3}));
  OK(hipMemset3D(box, 7, {5, 2, 2}));
  char host[3][4][10];
  hipMemcpy3DParms copy = {};
  copy.srcPtr = box, copy.dstPtr = {host, 10, 10, 4}, copy.extent = {10, 4, 3}, copy.kind = hipMemcpyDefault;
  OK(hipMemcpy3D(&copy));
  EXPECT(host[1][1][4] == 7 && host[1][1][5] == 0 && host[1][2][0] == 0 && host[2][0][0] == 0);
  OK(hipFree(box.ptr));
}

void streams(int *out) {
  hipStream_t first, second;
  hipEvent_t start, end;
  OK(hipStreamCreate(&first));
  OK(hipStreamCreate(&second));
  OK(hipEventCreate(&start));
  OK(hipEventCreate(&end));
  int *pinned;
  OK(hipHostMalloc(&pinned, sizeof *pinned));
  OK(hipEventRecord(start, first));
  OK(hipLaunchHostFunc(first, [](void *word) { *(int *)word = 2; }, pinned));
  OK(hipMemcpyAsync(out, pinned, sizeof *pinned, hipMemcpyDefault, first));
  OK(hipEventRecord(end, first));
  OK(hipStreamWaitEvent(second, end));
  OK(hipStreamWaitValue32(second, out, 2, hipStreamWaitValueEq));
  OK(hipStreamWriteValue32(second, out, 3, 0));
  OK(hipStreamSynchronize(second));
  float interval;
  OK(hipEventElapsedTime(&interval, start, end));
  EXPECT(fetch(out) == 3 && interval > 0);
  OK(hipStreamDestroy(first));
  OK(hipStreamDestroy(second));
}

void memory() {
  void *pinned, *managed;
  EXPECT(hipMalloc(&pinned, 1ul << 40) == hipErrorOutOfMemory && hipGetLastError());
  OK(hipHostMalloc(&pinned, 100));
  OK(hipMallocManaged(&managed, 100));
  OK(hipMemAdvise(managed, 100, hipMemAdviseSetPreferredLocation, hipCpuDeviceId));
  OK(hipMemPrefetchAsync(managed, 100, 0));
  OK(hipMemsetD16(managed, 0x1234, 2));
  EXPECT(fetch(managed) == 0x12341234);
  OK(hipHostFree(pinned));
  OK(hipFree(managed));
  static int registered[1024];
  OK(hipHostRegister(registered, sizeof registered, 0));
  OK(hipHostUnregister(registered));
}

void second_gpu(int *out) {
  OK(hipSetDevice(1));
  OK(hipDeviceEnablePeerAccess(0, 0));
  stores<<<1, 1>>>(out, 40);
  EXPECT(fetch(out) == 41);
  OK(hipSetDevice(0));
}

void blas(int *out) {
  hipblasHandle_t handle;
  float one = 1, *floats = (float *)out;
  EXPECT(!hipblasCreate(&handle));
  EXPECT(!hipblasSgemv(handle, HIPBLAS_OP_T, 1, 1, &one, floats + 1, 1, floats + 2, 1, &one, floats, 1));
  EXPECT(fetch(out) == HIPBLAS_OP_T);
  EXPECT(!hipblasDestroy(handle));
}

int main() {
  int *out, count;
  if (hipGetDeviceCount(&count) != hipSuccess) return 2;
  OK(hipDeviceSetLimit(hipLimitMallocHeapSize, 32 << 20));
  OK(hipMalloc(&out, 64));
  stores<<<1, 1>>>(out, 0);
  if (hipGetLastError() != hipSuccess) return 2;
  launches(out), boxes(), streams(out), memory(), blas(out);
  if (count > 1) second_gpu(out);

  prints<<<1, 1>>>(out, 1);
  OK(hipDeviceSynchronize());
  std::printf("%d GPUs\n", count);
  asserts<<<1, 1>>>(out, 2);
  EXPECT(hipDeviceSynchronize() == hipErrorAssert && hipMalloc(&out, 4) == hipErrorAssert);
  OK(hipDeviceReset());
  prints<<<1, 1>>>(nullptr, 3);
}
