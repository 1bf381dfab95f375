// A kernel to stop in. The test finds its lines by their comments.
#include <hip/hip_runtime.h>

struct Scale { int offset; float factor; };
__device__ int bias = 5;

__device__ int twice(int value) {
  int result = value * 2;
  return result;
}

__device__ __forceinline__ int negated(int value) {
  return -value;  // inlined
}

__global__ void reverse(int *out, Scale scale) {
  __shared__ int tile[64];
  extern __shared__ float scaled[];
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = index;
  scaled[threadIdx.x] = index * scale.factor;
  __syncthreads();
  int doubled = twice(tile[63 - threadIdx.x]);  // after the barrier
  out[index] = negated(doubled) + bias + scale.offset;
}

int main() {
  int *out;
  (void)hipMalloc(&out, 256 * sizeof(int));
  reverse<<<4, 64, 64 * sizeof(float)>>>(out, Scale{1, 0.5f});
  return hipFree(out);
}
