// An emulator on x86-64 keeps x86-64's order, so this checks the instructions. FileCheck reads the lines below.
#include <hip/hip_runtime.h>

// CHECK-LABEL: publish:
// CHECK: str
// CHECK: dmb ish{{$}}
// CHECK: str
extern "C" __global__ void publish(int* data, volatile int* flag) {
  *data = 7;
  *flag = 1;
}

// CHECK-LABEL: consume:
// CHECK: dmb ishld
// CHECK: ldr
// CHECK: str
extern "C" __global__ void consume(const int* data, int* flag, int* seen) {
  if (__hip_atomic_load(flag, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) *seen = *data;
}

// An update that both acquires and releases in one instruction is a full fence. Any other needs one after it.
// CHECK-LABEL: update:
// CHECK: {{swpal|dmb ish$}}
extern "C" __global__ void update(int* flag, int* seen) { *seen = atomicExch(flag, 1); }

// CHECK-LABEL: within_block:
// CHECK-NOT: dmb
extern "C" __global__ void within_block(int* seen) {
  __shared__ volatile int flag;
  flag = 1;
  __syncthreads();
  *seen = flag;
}

int main() {
  int* words;
  if (hipMallocManaged(&words, 3 * sizeof(int)) != hipSuccess) return 2;
  publish<<<1, 1>>>(words, words + 1);
  consume<<<1, 1>>>(words, words + 1, words + 2);
  update<<<1, 1>>>(words + 1, words);
  within_block<<<1, 1>>>(words + 1);
  if (hipDeviceSynchronize() == hipSuccess && words[0] == 1 && words[1] == 1 && words[2] == 7) puts("PASSED");
}
