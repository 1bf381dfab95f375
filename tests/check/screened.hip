// Launches that are large enough to be screened. Each kernel with a fault must still be found out, and must change
// its memory once, although the screen has run part of it before.
#include <hip/hip_runtime.h>
#include <stdio.h>

constexpr int BLOCKS = 64, N = BLOCKS * 256;
#define INDEX int(blockIdx.x * blockDim.x + threadIdx.x)

__global__ void clean_in_place(int *v, const int *, char *) { v[INDEX] += 1; }
__global__ void clean_bytes(int *v, const int *, char *bytes) { v[INDEX] += 1, bytes[INDEX] = 1, bytes[INDEX] += 1; }
__global__ void clean_atomics(int *v, const int *, char *) { atomicAdd(&v[(INDEX + 5) % N], 1); }
__global__ void clean_tile(int *v, const int *, char *) {
  __shared__ int tile[256];
  tile[255 - threadIdx.x] = v[INDEX];
  __syncthreads();
  tile[threadIdx.x] += 1;
  __syncthreads();
  v[INDEX] = tile[255 - threadIdx.x];
}

__global__ void clean_through_global(int *v, const int *, char *) {
  int *own = v + 256 * blockIdx.x, other = own[255 - threadIdx.x];
  __syncthreads();
  own[threadIdx.x] = other + 2;
  __syncthreads();
  own[255 - threadIdx.x] -= 1;
}

__global__ void reads_what_a_block_wrote_before_a_barrier(int *v, const int *, char *bytes) {
  v[INDEX] += 1;
  __syncthreads();
  bytes[INDEX] = v[INDEX ^ 1];
  if (INDEX == N - 1) bytes[INDEX] += v[9];  // global-race
}
__global__ void last_reads_past_end(int *v, const int *, char *) {
  v[INDEX] += 1;
  if (INDEX == N - 1) v[INDEX] += v[N];  // global-out-of-bounds
}
__global__ void last_reads_unwritten(int *v, const int *almost_written, char *bytes) {
  v[INDEX] += 1;
  bytes[INDEX] = almost_written[INDEX];  // uninitialised-global-read
}
__global__ void two_blocks_write_one_byte(int *v, const int *, char *bytes) {
  v[INDEX] += 1;
  bytes[INDEX == N - 1 ? 1 : INDEX] = threadIdx.x;  // global-race
}
__global__ void first_reads_the_lasts_byte(int *v, const int *, char *bytes) {
  v[INDEX] += 1;
  ((volatile char *)bytes)[N - 1 - INDEX] = 0;
  if (INDEX == 0) v[0] += bytes[0];  // global-race
}
__global__ void last_reads_a_counter(int *v, const int *, char *bytes) {
  atomicAdd(&v[INDEX], 1);
  if (INDEX == N - 1) *bytes = v[7];  // global-race
}
__global__ void last_block_lacks_a_barrier(int *v, const int *, char *bytes) {
  __shared__ int tile[256];
  tile[threadIdx.x] = v[INDEX] += 1;
  __syncthreads();
  bytes[INDEX] = tile[255 - threadIdx.x];
  if (blockIdx.x < BLOCKS - 1) __syncthreads();
  tile[threadIdx.x] = 0;  // shared-race
}
__global__ void last_block_reads_the_one_befores(int *v, const int *, char *bytes) {
  __shared__ int tile[256];
  v[INDEX] += 1;
  if (INDEX < N - 1) tile[threadIdx.x] = 1;
  __syncthreads();
  bytes[INDEX] = tile[255 - threadIdx.x];  // uninitialised-shared-read
}

int main() {
  int *v, *almost_written, rounds = 0;
  char *bytes;
  if (hipMalloc(&v, 4 * N) || hipMalloc(&almost_written, 4 * N) || hipMalloc(&bytes, N)) return 2;
  if (hipMemset(v, 0, 4 * N) || hipMemset(almost_written, 0, 4 * N - 4)) return 2;
  for (auto kernel : {clean_in_place, clean_bytes, clean_atomics, clean_tile, clean_through_global,
                      reads_what_a_block_wrote_before_a_barrier, last_reads_past_end, last_reads_unwritten,
                      two_blocks_write_one_byte, first_reads_the_lasts_byte, last_reads_a_counter,
                      last_block_lacks_a_barrier, last_block_reads_the_one_befores}) {
    kernel<<<BLOCKS, 256>>>(v, almost_written, bytes);
    rounds++;
  }
  clean_in_place<<<1, 4096>>>(v, almost_written, bytes);  // unread-error
  static int counts[N];
  if (hipMemcpy(counts, v, 4 * N, hipMemcpyDeviceToHost)) return 2;
  bool right = true;
  for (int count : counts) right &= count == rounds;
  puts(right ? "PASSED" : "FAILED");
  return hipFree(v) || hipFree(almost_written) || hipFree(bytes);
}
