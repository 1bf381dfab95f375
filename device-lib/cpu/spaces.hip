// Which kind of memory a pointer is to. The addresses of these variables are read from the thread's context.

#define BOUND(name) extern "C" __device__ char name[] __asm("rosehip." #name);
BOUND(shared_start)
BOUND(dynamic_shared_bytes)
BOUND(stack_start)
BOUND(stack_end)
BOUND(fibre_stacks_start)
BOUND(fibre_stacks_end)

// The most that a block may have. At least that much is always set aside.
constexpr unsigned long shared_bytes = 227 << 10;

static inline __device__ unsigned long distance(const void* from, const void* to) {
  return reinterpret_cast<unsigned long>(to) - reinterpret_cast<unsigned long>(from);
}

extern "C" __device__ bool __rosehip_is_shared(const void* pointer) {
  return distance(shared_start, pointer) < shared_bytes;
}

extern "C" __device__ bool __rosehip_is_local(const void* pointer) {
  return (distance(stack_start, pointer) < distance(stack_start, stack_end)) |
         (distance(fibre_stacks_start, pointer) < distance(fibre_stacks_start, fibre_stacks_end));
}

extern "C" __device__ unsigned __rosehip_dynamic_shared_bytes() { return distance(nullptr, dynamic_shared_bytes); }
