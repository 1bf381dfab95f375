// What generated kernels call, and the host code that runs them.
#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

// Whether a multiply and an add fuse is the compiler's choice, and would differ between paths.
#pragma clang fp contract(off)

typedef unsigned char u8;
typedef signed char i8;
typedef unsigned short u16;
typedef short i16;
typedef unsigned u32;
typedef int i32;
typedef unsigned long long u64;
typedef long long i64;
typedef float f32;
typedef double f64;
typedef u32 u32x4 __attribute__((ext_vector_type(4)));

// It has no padding, whose bytes a copy may or may not carry.
struct Record {
  u32 a;
  u16 b;
  u8 c;
  i8 d;
  f32 e;
};

#define INLINE static __device__ inline __attribute__((always_inline, unused))
#define OUTLINE static __device__ __attribute__((noinline, unused))

// A NaN's bits are not specified, so none reaches memory or the hash.
template <class T> INLINE T tidy(T x) { return x == x ? x : T(0); }
INLINE u64 bits(f32 x) { return __builtin_bit_cast(u32, tidy(x)); }
INLINE u64 bits(f64 x) { return __builtin_bit_cast(u64, tidy(x)); }
template <class T> INLINE u64 bits(T x) { return (u64)x; }
template <class T> INLINE void mix(u32& hash, T x) {
  hash = (hash << 5 | hash >> 27) * 9 + (u32)bits(x) + (sizeof(T) > 4 ? 3 * (u32)(bits(x) >> 32) : 1);
}
template <class T> INLINE i32 whole(T x) { return x > T(-1e9) && x < T(1e9) ? (i32)x : 7; }
template <class T> INLINE T sum(T a, T b) { return a + b; }
template <class T> INLINE T lesser(T a, T b) { return a < b ? a : b; }
template <class T> INLINE T greater(T a, T b) { return a > b ? a : b; }
template <class T> INLINE bool divides(T a, T b) { return b != 0 && (T(-1) > 0 || b != T(-1) || a == 0); }
template <class T> INLINE T quotient(T a, T b) { return divides(a, b) ? T(a / b) : a; }
template <class T> INLINE T modulo(T a, T b) { return divides(a, b) ? T(a % b) : b; }

template <class T> OUTLINE T exchange(T* place, T value) {
  T old = *place;
  *place = value;
  return old;
}
OUTLINE u32 descend(u32 depth, u32 x) {
  if (depth == 0) return x;
  return x & 1 ? descend(depth - 1, x * 3 + 1) ^ depth : descend(depth - 1, x >> 1) + descend(depth / 2, x + 5);
}
OUTLINE u32 triple(u32 x) { return 3 * x; }
OUTLINE u32 count_down(u32 x) {
  u32 steps = 0;
  for (x &= 63; x > 1; x = x * 2 / 3) steps += x;
  return steps;
}
INLINE u32 call_one(bool which, u32 x) {
  u32 (*volatile function)(u32) = which ? triple : count_down;
  return function(x);
}
INLINE void raise_by_swapping(u32* place, u32 value) {
  u32 seen = 0;
  while (seen < value) {
    u32 found = atomicCAS(place, seen, value);
    if (found == seen) break;
    seen = found;
  }
}

INLINE u64 first_lanes(u32 count) { return count >= warpSize ? ~0ull >> (64 - warpSize) : (1ull << count) - 1; }
INLINE u32 nth_lane(u64 lanes, u32 n) {
  for (; n; n--) lanes &= lanes - 1;
  return __builtin_ctzll(lanes);
}
INLINE u64 own_side(u64 mask, bool side) {
  const u64 ayes = __ballot_sync(mask, side);
  return side ? ayes : mask & ~ayes;
}
template <class T> INLINE u64 match_all(u64 mask, T x) {
  int same;
  const u64 lanes = __match_all_sync(mask, x, &same);
  return 3 * lanes + (same != 0);
}

// A lane that takes no part gives no defined value, so each shuffle works out its source and drops such a result.
template <class T> INLINE T if_from(u64 lanes, u32 source, T value) { return lanes >> source & 1 ? value : T(0); }
#define SHUFFLE(direction, function, distance, source)                                                             \
  template <class T> INLINE T shuffle_##direction(u64 mask, u32 lane, T x, u32 operand, u32 width, u64 present = ~0ull) { \
    return if_from(mask & present, source, function##_sync(mask, x, distance, width));                             \
  }                                                                                                                \
  template <class T> INLINE T unmasked_##direction(u32 lane, T x, u32 operand, u32 width) {                        \
    return if_from(__activemask(), source, function(x, distance, width));                                          \
  }
SHUFFLE(idx, __shfl, operand % width, (lane & -width) + operand % width)
SHUFFLE(up, __shfl_up, operand, lane % width >= operand ? lane - operand : lane)
SHUFFLE(down, __shfl_down, operand, lane % width + operand < width ? lane + operand : lane)
SHUFFLE(xor, __shfl_xor, operand % width, lane ^ operand % width)
INLINE u32 word_of(const u32* words, u32 lane, u64 present) { return present >> lane & 1 ? words[lane] : 0; }

INLINE u32 peek(const volatile u32* flag) { return *flag; }

// Calls that no compiler sees through.
template <class Body> OUTLINE void at_depth(u32 depth, u32& hash, const Body& body) {
  if (depth == 0) return body();
  at_depth(depth - 1, hash, body);
  mix(hash, depth);
}
template <class Result, class Body> OUTLINE Result invoke(void* body) { return (*(Body*)body)(); }
template <class Body> INLINE bool ask_by_pointer(Body body) {
  bool (*volatile function)(void*) = invoke<bool, Body>;
  return function(&body);
}
template <class First, class Second> INLINE void call_by_pointer(bool which, First first, Second second) {
  void (*volatile function)(void*) = which ? invoke<void, First> : invoke<void, Second>;
  function(which ? (void*)&first : &second);
}
struct Task {
  __device__ virtual void run() = 0;
};
template <class Body> struct TaskOf : Task {
  Body body;
  __device__ TaskOf(Body body) : body(body) {}
  __device__ void run() override { body(); }
};
template <class First, class Second> INLINE void call_virtually(bool which, First first, Second second) {
  TaskOf<First> first_task(first);
  TaskOf<Second> second_task(second);
  Task* volatile task = which ? (Task*)&first_task : &second_task;
  task->run();
}

struct Case {
  u64 seed;
  void (*kernel)(const u8* in, u8* out, u32 small, u32 bound, u32 edge, u64 any);
  dim3 grid, block;
  u32 dynamic_shared_bytes;
  u64 expected;    // 0 if not known
  u32 rounds = 4;  // Launches, each with other arguments
};

constexpr u32 MOST_ROUNDS = 24;

// The generator's `memory.rs` has the same sizes.
constexpr size_t INPUT_BYTES = 64 << 10, REGION_BYTES = 72 << 10, OUTPUT_BYTES = 8 * REGION_BYTES;
// It follows the output. What threads leave there may depend on their order.
constexpr size_t SCRATCH_BYTES = 256 << 10;

static void must(hipError_t status) {
  if (status == hipSuccess) return;
  fprintf(stderr, "%s\n", hipGetErrorName(status));
  exit(2);
}

static u64 next_random(u64& state) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return state ^ state >> 29;
}

// Random words that are also modest numbers when read as floats.
static void fill(u32* words, size_t count, u64 state) {
  for (size_t i = 0; i < count; i++) {
    u32 random = next_random(state) >> 16;
    words[i] = (random & 0x83ffffff) | 0x40000000;
  }
}

// Between two pages that cannot be read, so that a load by a lane that is switched off shows.
static const u8* guarded_input() {
  const size_t guard = 64 << 10;
  u8* input = (u8*)mmap(nullptr, INPUT_BYTES + 2 * guard, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + guard;
  mprotect(input, INPUT_BYTES, PROT_READ | PROT_WRITE);
  fill((u32*)input, INPUT_BYTES / 4, 1);
  void* on_device;
  must(hipHostRegister(input, INPUT_BYTES, hipHostRegisterMapped));
  must(hipHostGetDevicePointer(&on_device, input, 0));
  return (const u8*)on_device;
}

// The counters and the scratch memory start at zero.
static const u32* first_output(u32 round) {
  static u32* made[MOST_ROUNDS];
  if (!made[round]) {
    made[round] = (u32*)calloc(OUTPUT_BYTES + SCRATCH_BYTES, 1);
    fill(made[round], OUTPUT_BYTES / 4, round);
    memset(made[round], 0, REGION_BYTES);
  }
  return made[round];
}

static u64 digest_of(const Case& test, const u8* input, u8* output) {
  static u64 words[OUTPUT_BYTES / 8];
  const u32 threads = test.grid.x * test.grid.y * test.grid.z * test.block.x * test.block.y * test.block.z;
  u64 state = test.seed, digest = 0;
  for (u32 round = 0; round < test.rounds; round++) {
    must(hipMemcpy(output, first_output(round), OUTPUT_BYTES + SCRATCH_BYTES, hipMemcpyHostToDevice));
    const u32 small = next_random(state) % 8;
    const u32 bound = round == 0 ? threads : next_random(state) % (threads + 1);
    const u32 edge = (round % 2 ? 0x80000000u : 0u) - next_random(state) % (threads + 1);
    test.kernel<<<test.grid, test.block, test.dynamic_shared_bytes>>>(input, output, small, bound, edge, next_random(state));
    must(hipGetLastError());
    must(hipMemcpy(words, output, OUTPUT_BYTES, hipMemcpyDeviceToHost));
    for (u64 word : words) digest = (digest ^ digest >> 31 ^ word) * 0x9e3779b97f4a7c15ull;
  }
  return digest;
}

// Prints each case's digest. The arguments are the number of cases to skip, so that a run can go on after a crash,
// and the seconds of processor time that a case may take.
template <size_t count> static int run_cases(const Case (&cases)[count], int argc, char** argv) {
  const u8* input = guarded_input();
  u8* output;
  must(hipMalloc(&output, OUTPUT_BYTES + SCRATCH_BYTES));
  must(hipDeviceSetLimit(hipLimitStackSize, 4 << 10));  // For recursion on a GPU.
  const int seconds = argc > 2 ? atoi(argv[2]) : 20;
  size_t right = 0, wrong = 0;
  for (size_t i = argc > 1 ? atoi(argv[1]) : 0; i < count; i++) {
    // A kernel that spins is ended by the first limit, and one that sleeps by the second.
    const itimerval processor_time = {{0, 0}, {seconds, 0}};
    setitimer(ITIMER_PROF, &processor_time, nullptr);
    alarm(15 * seconds);
    const u64 digest = digest_of(cases[i], input, output);
    const bool differs = cases[i].expected && digest != cases[i].expected;
    printf("%016llx seed %llu%s\n", digest, cases[i].seed, differs ? " FAILED" : "");
    fflush(stdout);
    right += digest == cases[i].expected;
    wrong += differs;
  }
  if (right == count) puts("PASSED");
  return wrong != 0;
}
