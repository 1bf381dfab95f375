/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++17
 * TEST: %t
 * TEST: %t ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_COMPILER_AS_AVX512=1
 * HIT_END
 */
// Gangs that are tiles, run along y or span several blocks still run each thread once, with its own indices.
#include "../check.h"

// It stays a call, which reads the indices from memory.
__device__ unsigned rank_after(int depth) {
  if (depth) return rank_after(depth - 1) * depth;
  return ((blockIdx.y * gridDim.x + blockIdx.x) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// The last parameter gives each shape its own kernel, since one kernel is compiled for only a few.
template <bool XIsRow, int>
__global__ void number(unsigned* out, int width, int height, int depth) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  unsigned& own = out[threadIdx.z * width * height + (XIsRow ? x * height + y : y * width + x)];
  own += 1 + 1000 * x + y;
  if (depth == 1 && x % 97 == 3) own += rank_after(depth);
}

template <bool XIsRow, int X, int Y, int Z = 1>
void covers(int width, int height) {
  const dim3 grid((width + X - 1) / X, (height + Y - 1) / Y);
  unsigned* out;
  CHECK_HIP(hipMallocManaged(&out, Z * width * height * sizeof *out));
  CHECK_HIP(hipMemset(out, 0, Z * width * height * sizeof *out));
  number<XIsRow, X * 1000 + Y><<<grid, dim3(X, Y, Z)>>>(out, width, height, 1);
  CHECK_HIP(hipDeviceSynchronize());
  for (int z = 0; z < Z; z++)
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++) {
        unsigned rank = ((y / Y * grid.x + x / X) * Y + y % Y) * X + x % X;
        unsigned got = out[z * width * height + (XIsRow ? x * height + y : y * width + x)];
        if (got != 1 + 1000 * x + y + (x % 97 == 3 ? rank : 0)) FAIL("%dx%d block: wrong at %d, %d", X, Y, x, y);
      }
  CHECK_HIP(hipFree(out));
}

template <int Side>
__global__ void turn(int* data) {
  __shared__ int tile[Side][Side];
  int& own = data[(blockIdx.x * Side + threadIdx.y) * Side + threadIdx.x];
  tile[threadIdx.y][threadIdx.x] = own;
  int count = __syncthreads_count(threadIdx.x < 3);
  own = tile[threadIdx.x][threadIdx.y] + count;
}

template <int Side>
void turns() {
  int* data;
  CHECK_HIP(hipMallocManaged(&data, 3 * Side * Side * sizeof *data));
  for (int i = 0; i < 3 * Side * Side; i++) data[i] = i;
  turn<Side><<<3, dim3(Side, Side)>>>(data);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 3 * Side * Side; i++)
    CHECK_EQ(data[i], (i / (Side * Side) * Side + i % Side) * Side + i / Side % Side + 3 * Side);
  CHECK_HIP(hipFree(data));
}

int main() {
  for (int width : {37, 1013}) {
    covers<false, 1, 1>(width, 50);
    covers<false, 7, 3, 2>(width, 50);
    covers<false, 10, 10>(width, 53);
    covers<false, 16, 16>(width, 500);
    covers<true, 20, 20>(width, 53);
  }
  covers<false, 100, 3>(333, 10);
  turns<7>();
  turns<20>();
  return passed();
}
