// Bugs of every kind, all of which one run must find. Each is on a line that names its kind.
#include <hip/hip_runtime.h>
#include <unistd.h>

#include <vector>

template <class T> T *zeroed(size_t count) {
  T *memory;
  (void)hipMalloc(&memory, count * sizeof(T));
  (void)hipMemset(memory, 0, count * sizeof(T));
  return memory;
}

struct Particle { float position[3]; int *tags; };
struct Options { int weights[4]; };
__device__ int table[8], next_table[8];
__constant__ float coefficients[4];

__global__ void before_start(int *v) { v[(int)threadIdx.x - 1] = 1; }  // global-out-of-bounds
__global__ void walks_off(const int *v, int n, int *out) {
  for (const int *p = v; p <= v + n; p++) *out += *p;  // global-out-of-bounds
}
__global__ void either(int *a, int *b, long far) {
  int *p = threadIdx.x ? a + far : b;
  *p = 1;  // global-out-of-bounds
}
__global__ void straddles(char *v) { *(int *)(v + 4) = 1; }  // global-out-of-bounds
__global__ void through_member(Particle *p) { p->tags[4] = 1; }  // global-out-of-bounds
__global__ void long_copy(char *to, const char *from, int n) { memcpy(to, from, n); }  // global-out-of-bounds
__global__ void past_variable(int i) { table[i] = next_table[0]; }  // global-out-of-bounds
__global__ void past_constant(float *out, int i) { *out = coefficients[i]; }  // global-out-of-bounds
__global__ void past_heap(int n) {
  int *v = new int[n];
  v[n] = 1;  // global-out-of-bounds
  delete[] v;
}

__global__ void past_dynamic() {
  extern __shared__ int dynamic[];
  dynamic[threadIdx.x] = 1;  // shared-out-of-bounds
}
__device__ __noinline__ void set(float *row, int i) { row[i] = 1; }  // shared-out-of-bounds
__global__ void before_shared(float *out, int i) {
  __shared__ float first[16], second[16];
  first[0] = second[0] = 0;
  set(second, i);
  *out = first[0] + second[0];
}

__global__ void past_local(int *out, int n) {
  int counts[4] = {};
  for (int i = 0; i < n; i++) counts[i] += i;  // local-out-of-bounds
  *out = counts[n % 4];
}
__global__ void past_argument(Options options, int i, int *out) { *out = options.weights[i]; }  // local-out-of-bounds

__global__ void stale(int *v) { atomicAdd(v, 1); }  // use-after-free
__global__ void stale_async(int *v) { *v = 1; }  // use-after-free
__global__ void freed_elsewhere(int *v) { *v = 1; }  // use-after-free
__global__ void stale_heap(int *out) {
  int *v = (int *)malloc(sizeof(int));
  *v = 1;
  free(v);
  *out = *v;  // use-after-free
  free(v);  // use-after-free
}

__global__ void null_member(Particle *p) { p->position[2] = 1; }  // null-pointer
__global__ void null_far(int *v) { v[1 << 20] = 1; }  // null-pointer
__global__ void odd_double(char *v) { *(double *)(v + 4) = 1; }  // misaligned-access
__global__ void odd_shared(int offset) {
  __shared__ __attribute__((aligned(16))) char bytes[32];
  *(int *)(bytes + offset) = 1;  // misaligned-access
}
__global__ void host_stack(int *v) { *v = 1; }  // host-pointer
__global__ void unregistered(int *v) { *v = 1; }  // host-pointer

__global__ void accumulates(float *sum) { atomicAdd(sum, 1.0f); }  // uninitialised-global-read
__global__ void reads_copy(const int *v, int *out) { *out = v[5] + 1; }  // uninitialised-global-read
__global__ void half_written(int *v, int *out) {
  *(short *)v = 1;
  *out = *v + 1;  // uninitialised-global-read
}
__global__ void copies_struct(const float4 *in, float4 *out) { *out = *in; }  // uninitialised-global-read
__global__ void first_block_only(int *out) {
  __shared__ int total;
  if (blockIdx.x == 0) total = 0;
  out[blockIdx.x] = total + 1;  // uninitialised-shared-read
}

__global__ void overwrites_tile(int *out, int rounds) {
  __shared__ int tile[64];
  for (int round = 0; round < rounds; round++) {
    tile[threadIdx.x] = round;  // shared-race
    __syncthreads();
    out[threadIdx.x] += tile[63 - threadIdx.x];
  }
}
__global__ void within_warp(int *out) {
  __shared__ int s[32];
  s[threadIdx.x] = 0;
  __syncwarp();
  s[threadIdx.x] = 1;  // shared-race
  out[threadIdx.x] = s[threadIdx.x ^ 1];
}
__global__ void wrong_half(int *out) {
  __shared__ int s[32];
  s[threadIdx.x] = 1;
  __syncthreads();
  s[threadIdx.x] = 2;
  if (threadIdx.x < 16) {
    __syncwarp(0xffff);
    out[threadIdx.x] = s[threadIdx.x + 16];  // shared-race
  }
}
__global__ void last_reader_writes(int *out) {
  __shared__ int value;
  if (threadIdx.x == 0) value = 1;
  __syncthreads();
  out[threadIdx.x] = value;
  if (threadIdx.x == 127) value = 2;  // shared-race
}
__global__ void bytes_clash(char *out) {
  __shared__ char flags[64];
  flags[threadIdx.x] = 0;
  __syncthreads();
  flags[threadIdx.x] = 1;  // shared-race
  if (threadIdx.x == 40) *out = flags[1];
}

__global__ void in_place_stencil(int *v) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int right = v[i + 1];
  __syncthreads();
  v[i] = right;  // global-race
}
__global__ void atomic_and_plain(int *total, int *out) {
  atomicAdd(total, 1);
  if (blockIdx.x == 3) *out = *total;  // global-race
}
__global__ void no_fence(int *data, int *flag, int *out) {
  if (blockIdx.x == 0) {
    *data = 1;
    atomicExch(flag, 1);
  } else {
    while (atomicAdd(flag, 0) == 0) {}
    *out = *data;  // global-race
  }
}
__global__ void narrow_fence(int *data, int *flag, int *out) {
  if (blockIdx.x == 0) {
    *data = 1;
    __threadfence_block();
    atomicExch(flag, 1);
  } else {
    while (atomicAdd(flag, 0) == 0) {}
    *out = *data;  // global-race
  }
}
__global__ void fence_too_early(int *data, int *flag, int *out) {
  if (blockIdx.x == 0) {
    __threadfence();
    *data = 1;
    atomicExch(flag, 1);
  } else {
    while (atomicAdd(flag, 0) == 0) {}
    *out = *data;  // global-race
  }
}
__global__ void two_locks(int *locks, int *total) {
  int *lock = locks + blockIdx.x % 2;
  while (atomicCAS(lock, 0, 1) != 0) {}
  *total += 1;  // global-race
  __threadfence();
  atomicExch(lock, 0);
}

__global__ void produce(int *v) { v[threadIdx.x] = 1; }
__global__ void overtaken_by_copy(int *v) { v[threadIdx.x] = 2; }  // stream-race
__global__ void after_early_event(const int *v, int *out) { out[threadIdx.x] = v[threadIdx.x]; }  // stream-race
__global__ void without_edge(const int *v, int *out) { out[threadIdx.x] = v[threadIdx.x]; }  // stream-race

__global__ void two_branches() {
  if (threadIdx.x < 32) {
    __syncthreads();  // divergent-barrier
    __nanosleep(1);
  } else {
    __nanosleep(2);
    __syncthreads();  // divergent-barrier
  }
}
__global__ void uneven_loop(int *out) {
  for (int i = threadIdx.x; i < 100; i += 64) __syncthreads();  // divergent-barrier
  out[threadIdx.x] = __syncthreads_count(1);
}
__global__ void keeps_heap(int **out) { *out = (int *)malloc(12); }  // leak

void bounds_and_lifetimes(int *out) {
  int *a = zeroed<int>(4), *b = zeroed<int>(4);
  char *six = zeroed<char>(6), *many = zeroed<char>(64);
  Particle *particle = zeroed<Particle>(1), filled = {{}, a};
  (void)hipMemcpy(particle, &filled, sizeof filled, hipMemcpyHostToDevice);
  before_start<<<1, 4>>>(a);
  walks_off<<<1, 1>>>(a, 4, out);
  either<<<1, 2>>>(a, b, b - a + 1);
  straddles<<<1, 1>>>(six);
  through_member<<<1, 1>>>(particle);
  long_copy<<<1, 1>>>(six, many, 64);
  past_variable<<<1, 1>>>(64);
  past_constant<<<1, 1>>>((float *)out, 4);
  past_heap<<<1, 1>>>(4);
  past_dynamic<<<1, 32, 32>>>();
  before_shared<<<1, 1>>>((float *)out, -20);
  past_local<<<1, 1>>>(out, 5);
  past_argument<<<1, 1>>>(Options{}, 4, out);
  null_member<<<1, 1>>>(nullptr);
  null_far<<<1, 1>>>(nullptr);
  odd_double<<<1, 1>>>(many);
  odd_shared<<<1, 1>>>(2);
  for (void *memory : {(void *)a, (void *)b, (void *)six, (void *)many, (void *)particle}) (void)hipFree(memory);

  int *again = zeroed<int>(4), *pooled, on_stack = 0;
  stale<<<1, 1>>>(a);
  (void)hipMallocAsync(&pooled, 16, 0);
  (void)hipFreeAsync(pooled, 0);
  stale_async<<<1, 1>>>(pooled);
  stale_heap<<<1, 1>>>(out);
  host_stack<<<1, 1>>>(&on_stack);
  std::vector<int> host(16);
  (void)hipHostRegister(host.data(), 64, 0);
  (void)hipHostUnregister(host.data());
  unregistered<<<1, 1>>>(host.data());
  (void)hipFree(again);
}

void unwritten(int *out) {
  int *fresh, *copy = zeroed<int>(64);
  (void)hipMalloc(&fresh, 256);
  (void)hipMemcpy(copy, fresh, 256, hipMemcpyDeviceToDevice);
  accumulates<<<1, 1>>>((float *)fresh);
  reads_copy<<<1, 1>>>(copy, out);
  half_written<<<1, 1>>>(fresh + 8, out);
  copies_struct<<<1, 1>>>((float4 *)fresh + 8, (float4 *)out);
  first_block_only<<<2, 1>>>(out);
  (void)hipFree(fresh);
  (void)hipFree(copy);
}

void races(int *out) {
  int *v = zeroed<int>(1024);
  overwrites_tile<<<1, 64>>>(out, 2);
  within_warp<<<1, 32>>>(out);
  wrong_half<<<1, 32>>>(out);
  last_reader_writes<<<1, 128>>>(out);
  bytes_clash<<<1, 64>>>((char *)out);
  in_place_stencil<<<8, 64>>>(v);
  atomic_and_plain<<<4, 1>>>(v, out);
  no_fence<<<2, 1>>>(v, v + 1000, out);
  narrow_fence<<<2, 1>>>(v, v + 1001, out);
  fence_too_early<<<2, 1>>>(v, v + 1002, out);
  two_locks<<<8, 1>>>(v + 1004, v);
  two_branches<<<1, 64>>>();
  uneven_loop<<<1, 64>>>(out);
  (void)hipFree(v);
}

void stream_races(int *out) {
  int *v = zeroed<int>(64), *pinned;
  (void)hipHostMalloc(&pinned, 256);
  hipStream_t first, second;
  hipEvent_t event;
  (void)hipStreamCreate(&first);
  (void)hipStreamCreate(&second);
  (void)hipEventCreate(&event);

  overtaken_by_copy<<<1, 64, 0, first>>>(v);
  (void)hipMemcpyAsync(pinned, v, 256, hipMemcpyDeviceToHost, second);
  (void)hipDeviceSynchronize();

  (void)hipEventRecord(event, first);
  produce<<<1, 64, 0, first>>>(v);
  (void)hipStreamWaitEvent(second, event, 0);
  after_early_event<<<1, 64, 0, second>>>(v, out);
  (void)hipDeviceSynchronize();

  int *pooled;
  (void)hipMallocAsync(&pooled, 16, first);
  freed_elsewhere<<<1, 1, 0, first>>>(pooled);
  usleep(100'000);
  (void)hipFreeAsync(pooled, second);

  hipGraph_t graph;
  hipGraphExec_t executable;
  hipGraphNode_t node;
  void *arguments[] = {&v, &out};
  (void)hipGraphCreate(&graph, 0);
  for (void *kernel : {(void *)produce, (void *)without_edge}) {
    hipKernelNodeParams launch = {};
    launch.func = kernel;
    launch.gridDim = dim3(1);
    launch.blockDim = dim3(64);
    launch.kernelParams = arguments;
    (void)hipGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
  }
  (void)hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0);
  (void)hipGraphLaunch(executable, first);
  (void)hipFree(v);
  (void)hipHostFree(pinned);
}

int main() {
  int *out = zeroed<int>(128), *pinned, *managed;
  bounds_and_lifetimes(out);
  unwritten(out);
  races(out);
  stream_races(out);
  keeps_heap<<<1, 1>>>((int **)out);
  (void)hipHostMalloc(&pinned, 8);  // leak
  (void)hipMallocManaged(&managed, 8);  // leak
  (void)hipFree(out);
}
