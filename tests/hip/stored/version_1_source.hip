// The source of the two stored code objects of format version 1. They are never rebuilt.
//   hipcc --genco version_1_source.hip -o version_1.co
//   hipcc --genco version_1_source.hip -o version_1_finished.co --offload-arch=x86-64-v2,sm_70

#include <hip/hip_runtime.h>

struct Settings {
  char offset;
  double scale;
};

struct Counter {
  int count = 0;
  __device__ virtual int next() { return atomicAdd(&count, 1); }
};

extern "C" {
__constant__ int weights[2] = {3, 5};
__device__ Counter* counter;
__managed__ int total = 100;

__global__ void prepare() { counter = new Counter; }

__global__ void __launch_bounds__(64) compute(Settings settings, int* out) {
  __shared__ int fixed[64];
  extern __shared__ int dynamic[];
  const int thread = threadIdx.x + blockDim.x * threadIdx.y;
  fixed[thread] = thread * weights[thread % 2];
  dynamic[thread] = __shfl_xor(thread, 1) + __popcll(__ballot(thread % 4 == 0));
  const int odd = __syncthreads_count(thread % 2);
  const float power = exp2f(float(blockIdx.x));
  out[64 * blockIdx.x + thread] =
      fixed[63 - thread] + dynamic[thread ^ 32] + odd + settings.offset + int(settings.scale * power + 0.5);
  atomicAdd(&total, counter->next());
}

__global__ void finish(int expected) {
  assert(total == expected);
  printf("%s %d\n", "total", total);
  delete counter;
}
}
