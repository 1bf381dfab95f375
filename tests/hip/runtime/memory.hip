/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
// Allocations of each kind, copies and fills of each shape, variables, pools, and their misuse.
#include <stdint.h>

#include <numeric>
#include <vector>

#include "common.h"

__device__ int table[4] = {1, 2, 3, 4};
__constant__ int factor;
__managed__ int total = 100;

__global__ void accumulate() { total += factor * (table[0] + table[1] + table[2] + table[3]); }
__global__ void increment(int* value) { ++*value; }

static hipMemoryType type_of(const void* address) {
  hipPointerAttribute_t attributes;
  CHECK_HIP(hipPointerGetAttributes(&attributes, address));
  return attributes.type;
}

static void mistakes_are_refused() {
  char host[64] = {}, *device = zeroed<char>(64), *none = host;
  CHECK_ERROR(hipErrorOutOfMemory, hipMalloc(&none, SIZE_MAX));
  CHECK(none == nullptr);
  size_t pitch;
  CHECK_ERROR(hipErrorOutOfMemory, hipMallocPitch(&none, &pitch, 1ull << 33, 1ull << 33));
  CHECK_HIP(hipMemcpy(nullptr, nullptr, 0, hipMemcpyDeviceToHost));
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpy(device + 1, host, 64, hipMemcpyHostToDevice));
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpy(device, host, SIZE_MAX, hipMemcpyHostToDevice));
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpy((void*)4096, device, 64, hipMemcpyDeviceToDevice));
  CHECK_ERROR(hipErrorInvalidMemcpyDirection, hipMemcpy(device, host, 1, (hipMemcpyKind)7));
  CHECK_ERROR(hipErrorInvalidPitchValue, hipMemcpy2D(device, 4, host, 8, 8, 2, hipMemcpyDefault));
  CHECK_ERROR(hipErrorInvalidValue, hipMemset(host, 0, 64));
  CHECK_ERROR(hipErrorInvalidValue, hipMemsetD32(device, 0, SIZE_MAX / 4 + 2));
  CHECK_ERROR(hipErrorInvalidValue, hipFree(device + 1));
  CHECK_HIP(hipFree(device));
  CHECK_ERROR(hipErrorInvalidValue, hipFree(device));
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpy(host, device, 64, hipMemcpyDeviceToHost));
}

static void boxes_keep_to_their_bounds() {
  const size_t width = 10, height = 6, depth = 4;
  hipPitchedPtr volume;
  CHECK_HIP(hipMalloc3D(&volume, make_hipExtent(width, height, depth)));
  CHECK_HIP(hipMemset3D(volume, 0xee, make_hipExtent(width, height, depth)));
  CHECK_HIP(hipMemsetD2D16(volume.ptr, volume.pitch, 0x0101, 2, 2));
  std::vector<uint8_t> brick(3 * 2 * 2), result(width * height * depth);
  std::iota(brick.begin(), brick.end(), 10);

  hipMemcpy3DParms in = {};
  in.srcPtr = make_hipPitchedPtr(brick.data(), 3, 3, 2);
  in.dstPtr = volume;
  in.dstPos = make_hipPos(7, 4, 2);
  in.extent = make_hipExtent(3, 2, 2);
  in.kind = hipMemcpyHostToDevice;
  CHECK_HIP(hipMemcpy3D(&in));
  in.dstPos.z++;
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpy3D(&in));

  HIP_MEMCPY3D out = {};
  out.srcMemoryType = hipMemoryTypeDevice, out.srcDevice = volume.ptr;
  out.srcPitch = volume.pitch, out.srcHeight = height;
  out.dstMemoryType = hipMemoryTypeHost, out.dstHost = result.data();
  out.WidthInBytes = width, out.Height = height, out.Depth = depth;
  CHECK_HIP(hipDrvMemcpy3D(&out));
  for (size_t i = 0; i < result.size(); i++) {
    size_t x = i % width, y = i / width % height, z = i / width / height;
    int background = x < 4 && y < 2 && z == 0 ? 1 : 0xee;
    CHECK_EQ(result[i], x >= 7 && y >= 4 && z >= 2 ? brick[(z - 2) * 6 + (y - 4) * 3 + x - 7] : background);
  }
}

static void kernels_reach_host_and_managed_memory() {
  std::vector<int> own(3000, 5);
  int *mapped, *managed;
  CHECK_EQ(type_of(own.data()), hipMemoryTypeUnregistered);
  CHECK_HIP(hipHostRegister(own.data(), sizeof(int), 0));
  CHECK_HIP(hipHostRegister(own.data(), own.size() * sizeof(int), hipHostRegisterMapped));
  CHECK_ERROR(hipErrorHostMemoryAlreadyRegistered, hipHostRegister(&own[9], 4, 0));
  CHECK_ERROR(hipErrorInvalidValue, hipFree(own.data()));
  CHECK_EQ(type_of(&own.back()), hipMemoryTypeHost);
  CHECK_HIP(hipHostGetDevicePointer(&mapped, &own.back(), 0));
  increment<<<1, 1>>>(mapped);
  CHECK_HIP(hipHostUnregister(own.data()));
  CHECK_EQ(own.back(), 6);

  const size_t page = 4096;
  CHECK_HIP(hipMallocManaged(&managed, 3 * page));
  CHECK_EQ(type_of(managed), hipMemoryTypeManaged);
  *managed = 41;
  CHECK_HIP(hipMemAdvise(managed, 2 * page, hipMemAdviseSetPreferredLocation, hipCpuDeviceId));
  CHECK_HIP(hipMemPrefetchAsync(managed, 3 * page, 0));
  increment<<<1, 1>>>(managed);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK_EQ(*managed, 42);
  auto attribute = [&](hipMemRangeAttribute which, size_t bytes) {
    int value;
    CHECK_HIP(hipMemRangeGetAttribute(&value, sizeof value, which, managed, bytes));
    return value;
  };
  CHECK_EQ(attribute(hipMemRangeAttributePreferredLocation, 2 * page), hipCpuDeviceId);
  CHECK_EQ(attribute(hipMemRangeAttributePreferredLocation, 3 * page), hipInvalidDeviceId);
  CHECK_EQ(attribute(hipMemRangeAttributeLastPrefetchLocation, 3 * page), 0);
}

static void variables_are_reached_by_symbol() {
  int two = 2, last;
  void* address;
  CHECK_HIP(hipMemcpyToSymbol(factor, &two, sizeof two));
  CHECK_HIP(hipMemcpyToSymbol(table, &two, sizeof two, 3 * sizeof(int)));
  CHECK_ERROR(hipErrorInvalidValue, hipMemcpyToSymbol(table, &two, sizeof two, 13));
  CHECK_ERROR(hipErrorInvalidSymbol, hipMemcpyFromSymbol(&last, two, sizeof last));
  CHECK_HIP(hipGetSymbolAddress(&address, table));
  CHECK_HIP(hipMemset(address, 0, sizeof(int)));
  CHECK_ERROR(hipErrorInvalidValue, hipFree(address));
  total += 1;
  accumulate<<<1, 1>>>();
  CHECK_HIP(hipMemcpyFromSymbol(&last, total, sizeof last));
  CHECK_EQ(last, 101 + 2 * (0 + 2 + 3 + 2));
  CHECK_EQ(total, last);
}

static void pools_reuse_only_what_is_safe() {
  const size_t bytes = 1 << 20;
  hipMemPoolProps properties = {};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location.type = hipMemLocationTypeDevice;
  properties.maxSize = 2 * bytes;
  hipMemPool_t pool;
  hipStream_t busy, other;
  CHECK_HIP(hipMemPoolCreate(&pool, &properties));
  CHECK_HIP(hipStreamCreate(&busy));
  CHECK_HIP(hipStreamCreate(&other));
  auto attribute = [&](hipMemPoolAttr which) {
    uint64_t value;
    CHECK_HIP(hipMemPoolGetAttribute(pool, which, &value));
    return value;
  };

  void *first, *again, *elsewhere, *last;
  Gate gate(busy);
  CHECK_HIP(hipMallocFromPoolAsync(&first, bytes, pool, busy));
  CHECK_HIP(hipFreeAsync(first, busy));
  CHECK_ERROR(hipErrorInvalidValue, hipFreeAsync(first, busy));
  CHECK_HIP(hipMallocFromPoolAsync(&again, bytes, pool, busy));
  CHECK(again == first);
  CHECK_HIP(hipFreeAsync(again, busy));
  CHECK_HIP(hipMallocFromPoolAsync(&elsewhere, bytes, pool, other));
  CHECK(elsewhere != first);
  // The pool is full, so the other stream has to wait for the block.
  CHECK_HIP(hipMallocFromPoolAsync(&last, bytes, pool, other));
  CHECK(last == first);
  CHECK_ERROR(hipErrorNotReady, hipStreamQuery(other));
  CHECK_ERROR(hipErrorOutOfMemory, hipMallocFromPoolAsync(&again, bytes, pool, other));
  gate.open();

  CHECK_HIP(hipFreeAsync(last, other));
  CHECK_EQ(attribute(hipMemPoolAttrUsedMemCurrent), bytes);
  CHECK_EQ(attribute(hipMemPoolAttrReservedMemCurrent), 2 * bytes);
  CHECK_HIP(hipStreamSynchronize(other));
  CHECK_EQ(attribute(hipMemPoolAttrReservedMemCurrent), bytes);
  CHECK_HIP(hipMemPoolDestroy(pool));
  CHECK_HIP(hipMemset(elsewhere, 0, bytes));
  CHECK_HIP(hipFree(elsewhere));
}

int main() {
  mistakes_are_refused();
  boxes_keep_to_their_bounds();
  kernels_reach_host_and_managed_memory();
  variables_are_reached_by_symbol();
  pools_reuse_only_what_is_safe();
  return passed();
}
