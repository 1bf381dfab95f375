// System-wide atomics on a managed variable lose no update, while the host updates it too.
#include <cstdio>

__managed__ unsigned total;

__global__ void count(int times) {
  while (times--) atomicAdd_system(&total, 1);
}

int main() {
  int is_shared = 0;
  cudaDeviceGetAttribute(&is_shared, cudaDevAttrConcurrentManagedAccess, 0);
  count<<<8, 32>>>(2000);
  unsigned expected = 8 * 32 * 2000;
  for (; is_shared && cudaStreamQuery(0) == cudaErrorNotReady; expected++) __atomic_fetch_add(&total, 1, __ATOMIC_RELAXED);
  bool bad = cudaDeviceSynchronize() || total != expected;
  puts(bad ? "FAILED" : "PASSED");
  return bad;
}
