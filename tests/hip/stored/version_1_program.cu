// The source of the stored objects of format version 1. They are never rebuilt.
//   hipcc -c version_1_program.cu -o version_1_portable.o
//   hipcc -c version_1_program.cu -o version_1_finished.o --offload-arch=x86-64-v2,sm_70
//   hipcc -c version_1_program.cu -o version_1_relocatable.o -fgpu-rdc
//   nvcc -c version_1_program.cu -o version_1_nvcc.o -O2

#include <cuda_runtime.h>

__constant__ int scale;
__managed__ int turn, total;

// The blocks take turns, so the kernel has a loop that waits.
__global__ void add_texels(cudaTextureObject_t texture) {
  __shared__ int texels[64];
  texels[threadIdx.x] = tex1Dfetch<int>(texture, threadIdx.x);
  if (threadIdx.x == 0)
    while (*(volatile int*)&turn != gridDim.x - 1 - blockIdx.x) {}
  __syncthreads();
  atomicAdd(&total, scale * __shfl_xor_sync(0xffffffff, texels[63 - threadIdx.x], 1));
  if (threadIdx.x == 0) atomicAdd(&turn, 1);
}

int main() {
  int *texels, three = 3;
  cudaMallocManaged(&texels, 64 * sizeof(int));
  for (int i = 0; i < 64; ++i) texels[i] = i;
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {texels, cudaCreateChannelDesc<int>(), 64 * sizeof(int)};
  cudaTextureDesc sampling = {};
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
  cudaMemcpyToSymbol(scale, &three, sizeof three);
  add_texels<<<8, 64>>>(texture);
  const bool is_right = cudaDeviceSynchronize() == cudaSuccess && total == 8 * 3 * (64 * 63 / 2);
  puts(is_right ? "PASSED" : "FAILED");
  return !is_right;
}
