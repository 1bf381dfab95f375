// Races that do no harm, and with an argument two that look like them but do.
#include <hip/hip_runtime.h>

__global__ void raise_flag(int *flag) { *flag = 1; }
__global__ void store_own_index(int *flag) { *flag = threadIdx.x; }

template <int distance> __global__ void swap(int *v) {
  __shared__ int tile[128];
  tile[threadIdx.x] = 0;
  __syncthreads();
  tile[threadIdx.x] = threadIdx.x;
  v[threadIdx.x] = tile[threadIdx.x ^ distance];
}

__global__ void add_by_swapping(float *sum) {
  int *word = (int *)sum, seen = *word, guess;
  do {
    guess = seen;
    seen = atomicCAS(word, guess, __float_as_int(__int_as_float(guess) + 1));
  } while (seen != guess);
}

int main(int count, char **) {
  int *v;
  if (hipMalloc(&v, 512) || hipMemset(v, 0, 512)) return 2;
  add_by_swapping<<<4, 64>>>((float *)v);
  raise_flag<<<4, 64>>>(v);
  swap<1><<<1, 128>>>(v);
  if (count > 1) {
    store_own_index<<<1, 32>>>(v);
    swap<64><<<1, 128>>>(v);
  }
  return hipFree(v);
}
