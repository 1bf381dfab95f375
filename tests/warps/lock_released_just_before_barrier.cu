// The lanes of a warp contend for a lock in nested loops. Its release is the last thing before a barrier or a shuffle,
// at which the lane that released it waits for those that still want it.
#include <cstdio>
#include <cuda_runtime.h>
__managed__ unsigned results[2];
template <bool Shuffles>
__global__ void count(unsigned most_tries) {
  __shared__ unsigned lock, counter;
  if (threadIdx.x == 0) lock = 0, counter = 0;
  __syncthreads();
  for (bool done = false; !done;)
    for (unsigned tries = 0; tries < most_tries && !done; tries++) done = atomicCAS(&lock, 0, 0) == 0 && atomicExch(&lock, 1) == 0;
  __threadfence_block();
  counter++;
  __threadfence_block();
  *(volatile unsigned*)&lock = 0;
  const unsigned last = Shuffles ? __shfl_sync(~0u, threadIdx.x, 31) : 31;
  __syncthreads();
  if (threadIdx.x == 0) results[Shuffles] = counter + last;
}
int main() {
  count<false><<<1, 64>>>(4);
  count<true><<<1, 64>>>(4);
  int bad = cudaDeviceSynchronize() != cudaSuccess;
  bad += results[0] != 64 + 31 || results[1] != 64 + 31;
  puts(bad ? "FAILED" : "PASSED");
  return bad != 0;
}
