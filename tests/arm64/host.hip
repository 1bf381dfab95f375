// flags: -mcpu=neoverse-n1 -Werror
// Host code may use what is Arm's own, and both passes still agree on every layout.
#include <arm_neon.h>
#include <fenv.h>
#include <hip/hip_runtime.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

struct Mixed {
  char small;
  wchar_t letter;
  int last;
};

__global__ void copy(Mixed from, int* to, float tiny) {
  to[0] = from.small, to[1] = from.last, to[2] = sizeof from, to[3] = tiny * 0.5f != 0;
}

#define REQUIRE(condition) \
  if (!(condition)) return printf("line %d FAILED\n", __LINE__)

int main() {
  // Not at the start of a page, whatever size those have.
  const size_t page = sysconf(_SC_PAGESIZE);
  char* pages = (char*)mmap(nullptr, 3 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  int* to = (int*)(pages + page + 4096);
  REQUIRE(hipHostRegister(to, 16, hipHostRegisterMapped) == hipSuccess);

  // The host flushes subnormals, and a kernel that runs on its thread must not.
  fenv_t flushing;
  fegetenv(&flushing);
  flushing.__fpcr |= 1 << 24;
  fesetenv(&flushing);
  copy<<<1, 1>>>(Mixed{-3, L'x', vaddvq_s32(vdupq_n_s32(2))}, to, 0x1p-130f);
  REQUIRE(hipDeviceSynchronize() == hipSuccess);
  REQUIRE(to[0] == -3 && to[1] == 8 && to[2] == sizeof(Mixed) && to[3]);
  fegetenv(&flushing);
  REQUIRE(flushing.__fpcr & 1 << 24);
  puts("PASSED");
}
