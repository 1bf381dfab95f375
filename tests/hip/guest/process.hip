// What the runtime needs of its process, and what it leaves alone.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t children ENVIRONMENT ROSEHIP_DEVICE=cpu HOME=/dev/null XDG_CACHE_HOME=/dev/null TMPDIR=/dev/null
 * TEST: %t buffers ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: %t pool
 * TEST: %t alike ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_CPU_DEVICES=3 CUDA_VISIBLE_DEVICES=2 ROCR_VISIBLE_DEVICES=2 HIP_VISIBLE_DEVICES=2
 * TEST: %t nested ENVIRONMENT ROSEHIP_DEVICE=cpu ROSEHIP_CPU_DEVICES=3 ROCR_VISIBLE_DEVICES=1,2 HIP_VISIBLE_DEVICES=1
 * TEST: %t serving ENVIRONMENT ROSEHIP_DEVICE=cpu
 * TEST: %t slow ENVIRONMENT ROSEHIP_DEVICE=cpu
 * HIT_END
 */
#include <errno.h>
#include <hip/hiprtc.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <string>
#include <thread>
#include <vector>

#include "../runtime/common.h"

__managed__ int seven = 7;
__global__ void set(int* address) { *address = seven; }

static void set_works(int* address) {
  set<<<1, 1>>>(address);
  CHECK_EQ(fetch(address), 7);
}

static void compilers_are_unseen_and_need_no_folder() {
  signal(SIGCHLD, [](int) { _exit(3); });
  std::atomic<bool> done(false);
  std::thread reaper([&] {
    for (; !done; usleep(2000)) CHECK(waitpid(-1, nullptr, WNOHANG) == -1 && errno == ECHILD);
  });
  set_works(zeroed<int>());
  hiprtcProgram program;
  CHECK(hiprtcCreateProgram(&program, "__global__ void k() {}", "k.hip", 0, nullptr, nullptr) == HIPRTC_SUCCESS);
  CHECK(hiprtcCompileProgram(program, 0, nullptr) == HIPRTC_SUCCESS);
  done = true;
  reaper.join();
}

static void buffers_outnumber_mappings() {
  const size_t bytes = 256 << 10;
  size_t available, total;
  CHECK_HIP(hipMemGetInfo(&available, &total));
  std::vector<int*> buffers(std::min<size_t>(70000, available / bytes - 1));
  for (int*& buffer : buffers) CHECK_HIP(hipMalloc(&buffer, bytes));
  set_works(buffers.back());
  for (int* buffer : buffers) CHECK_HIP(hipFree(buffer));
}

static void a_growing_buffer_keeps_its_pool_small() {
  hipStream_t stream;
  hipMemPool_t pool;
  CHECK_HIP(hipStreamCreate(&stream));
  CHECK_HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  auto grow_to = [&](size_t most) {
    for (size_t bytes = 4096; bytes <= most; bytes += 4096) {
      void* scratch;
      CHECK_HIP(hipMallocFromPoolAsync(&scratch, bytes, pool, stream));
      CHECK_HIP(hipFreeAsync(scratch, stream));
    }
  };
  {
    // The worst case: no block's work has finished.
    Gate gate(stream);
    grow_to(4 << 20);
  }
  uint64_t peak;
  CHECK_HIP(hipMemPoolGetAttribute(pool, hipMemPoolAttrReservedMemHigh, &peak));
  CHECK(peak <= 32 << 20);

  // A pool with just enough room waits for the outgrown blocks.
  hipMemPoolProps properties = {};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location.type = hipMemLocationTypeDevice;
  properties.maxSize = 1 << 20;
  CHECK_HIP(hipMemPoolCreate(&pool, &properties));
  CHECK_HIP(hipLaunchHostFunc(stream, [](void*) { usleep(100000); }, nullptr));
  grow_to(1 << 20);
}

static void only_the_last_device_is_seen() {
  int count;
  hipUUID uuid;
  CHECK_HIP(hipGetDeviceCount(&count));
  CHECK_HIP(hipDeviceGetUuid(&uuid, 0));
  CHECK(count == 1 && uuid.bytes[15] == '2');
}

__global__ void serve(volatile int* stop) {
  while (!*stop) {}
}
__global__ void await_turn(volatile int* turn, int own) {
  while (*turn < own) {}
}
__global__ void announce() { printf("PASSED\n"); }

// Constructed before the runtime starts, so destroyed after it has stopped waiting.
static struct Owner {
  int* flag;
  ~Owner() {
    if (flag) CHECK_ERROR(hipErrorDeinitialized, hipHostFree(flag));
  }
} owner;

static void exit_leaves_a_server_and_keeps_other_output() {
  hipStream_t server, other;
  CHECK_HIP(hipStreamCreate(&server));
  CHECK_HIP(hipStreamCreate(&other));
  CHECK_HIP(hipHostMalloc(&owner.flag, sizeof(int)));
  *owner.flag = 0;
  serve<<<1, 1, 0, server>>>(owner.flag);
  CHECK_HIP(hipLaunchHostFunc(other, [](void*) { usleep(300000); }, nullptr));
  announce<<<1, 1, 0, other>>>();
  exit(0);
}

static void exit_waits_for_work_that_gets_on() {
  int* turn;
  CHECK_HIP(hipHostMalloc(&turn, sizeof(int)));
  *turn = 0;
  // Together these take longer than exit waits for one that stands still.
  for (int i = 1; i <= 10; i++) await_turn<<<1, 1>>>(turn, i);
  announce<<<1, 1>>>();
  std::thread([=] {
    for (int i = 1; i <= 10; i++) usleep(400000), *(volatile int*)turn = i;
  }).detach();
  exit(0);
}

int main(int count, char** arguments) {
  CHECK_EQ(count, 2);
  const std::string test = arguments[1];
  if (test == "children") compilers_are_unseen_and_need_no_folder();
  else if (test == "buffers") buffers_outnumber_mappings();
  else if (test == "pool") a_growing_buffer_keeps_its_pool_small();
  else if (test == "alike" || test == "nested") only_the_last_device_is_seen();
  else if (test == "serving") exit_leaves_a_server_and_keeps_other_output();
  else if (test == "slow") exit_waits_for_work_that_gets_on();
  else FAIL("there is no test %s", arguments[1]);
  return passed();
}
