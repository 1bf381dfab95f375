// A mock of AMD's libamdhip64 with two GPUs. It ends the process when a rule of AMD's runtime is broken. Work waits in its
// stream until the host waits for it, which is the latest that it may run. Kernels do not run: a launch is only noted, unless
// the kernel's name asks for a message.

#include <elf.h>
#include <hip/hip_runtime_api.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>

#define RULE(holds) \
  if (!(holds)) std::fprintf(stderr, "mock: %s broke the rule %s\n", __func__, #holds), std::_Exit(99)
// AMD's runtime forbids calls from a callback, and takes the calling thread's GPU for most of them.
#define ENTER RULE(!in_callback); std::lock_guard<std::recursive_mutex> guard(*mutex)

struct ihipStream_t {
  int device;
  std::deque<std::function<void()>> work;
};
struct ihipEvent_t {
  unsigned flags;
  int device;
  hipStream_t stream;
  bool is_reached;
  float time;
};
struct ihipModule_t {
  int device;
  const char *image;
  std::map<std::string, void *> variables;
};
struct ihipModuleSymbol_t {
  hipModule_t module;
  std::string name;
};

namespace {

// These outlast the handlers that run at exit.
auto *mutex = new std::recursive_mutex;
auto &streams = *new std::set<hipStream_t>;
auto &modules = *new std::set<hipModule_t>;
struct Allocation {
  size_t bytes;
  char kind;
};
auto &allocations = *new std::map<const char *, Allocation>;
thread_local int current;
thread_local bool in_callback;
bool is_initialised;
float now;

const char *setting(const char *name, const char *otherwise) { return getenv(name) ? getenv(name) : otherwise; }

const Allocation *owner(const void *pointer, size_t bytes = 1) {
  auto after = allocations.upper_bound((const char *)pointer);
  if (after == allocations.begin() || (const char *)pointer >= (--after)->first + after->second.bytes) return nullptr;
  RULE((const char *)pointer + bytes <= after->first + after->second.bytes);
  return &after->second;
}

hipError_t allocate(void **pointer, size_t bytes, char kind) {
  ENTER;
  if (bytes > 1ul << 32) return hipErrorOutOfMemory;
  *pointer = aligned_alloc(4096, (bytes + 4095) / 4096 * 4096);
  memset(*pointer, 0xcd, bytes);
  allocations[(char *)*pointer] = {bytes, kind};
  return hipSuccess;
}

hipError_t release(void *pointer, char kind) {
  ENTER;
  RULE(allocations.count((char *)pointer) && allocations[(char *)pointer].kind == kind);
  allocations.erase((char *)pointer);
  if (kind != 'r') free(pointer);
  return hipSuccess;
}

hipError_t enqueue(hipStream_t stream, std::function<void()> work) {
  ENTER;
  RULE(streams.count(stream) && stream->device == current);
  stream->work.push_back(work);
  return hipSuccess;
}

void step(hipStream_t stream) {
  auto work = stream->work.front();
  stream->work.pop_front();
  work();
}

hipError_t drain(hipStream_t stream) {
  ENTER;
  RULE(streams.count(stream));
  while (!stream->work.empty()) step(stream);
  return hipSuccess;
}

template <class T>
hipError_t fill(void *to, T value, size_t count, hipStream_t stream) {
  RULE(owner(to, count * sizeof value) && uintptr_t(to) % sizeof value == 0);
  return enqueue(stream, [=] { std::fill_n((T *)to, count, value); });
}

template <class T>
hipError_t wait_for(hipStream_t stream, void *word, T value, unsigned flags, T mask) {
  RULE(owner(word, sizeof value) && flags <= hipStreamWaitValueNor);
  return enqueue(stream, [=] {
    T seen = *(T *)word & mask;
    bool holds[] = {seen >= value, seen == value, (seen & value) != 0, (~(seen | value) & mask) != 0};
    RULE(holds[flags]);
  });
}

const Elf64_Sym *find_symbol(hipModule_t module, const std::string &name) {
  auto *header = (const Elf64_Ehdr *)module->image;
  RULE(!memcmp(header, ELFMAG, SELFMAG) && header->e_machine == EM_AMDGPU && header->e_type == ET_DYN);
  auto *sections = (const Elf64_Shdr *)(module->image + header->e_shoff);
  for (auto *table = sections; table < sections + header->e_shnum; table++) {
    auto *symbols = (const Elf64_Sym *)(module->image + table->sh_offset);
    for (size_t index = 0; table->sh_type == SHT_DYNSYM && index < table->sh_size / sizeof *symbols; index++) {
      if (name == module->image + sections[table->sh_link].sh_offset + symbols[index].st_name) return symbols + index;
    }
  }
  return nullptr;
}

// As device-lib/amd/messages.hip does, with one `int` for the format.
void send(hipModule_t module, uint32_t kind, const char *format, int argument) {
  struct Messages {
    char *ring;
    uint64_t reserved;
  } *messages = *(Messages **)module->variables.at("__rosehip_messages");
  RULE(owner(messages)->kind == 'd' && owner(messages->ring, 16 << 20)->kind == 'h');
  uint32_t *words = (uint32_t *)(messages->ring + 64 + messages->reserved);
  messages->reserved += 128;
  ((uint64_t *)messages->ring)[1] |= kind;
  words[1] = kind, words[2] = 20, words[4] = argument;
  strcpy((char *)(words + 5), format);
  __atomic_store_n(words, 128, __ATOMIC_RELEASE);
}

}  // namespace

extern "C" {

hipError_t hipInit(unsigned flags) {
  RULE(flags == 0);
  return (is_initialised = !getenv("MOCK_NO_GPU")) ? hipSuccess : hipErrorNoDevice;
}
hipError_t hipRuntimeGetVersion(int *version) { return *version = atoi(setting("MOCK_VERSION", "70000000")), hipSuccess; }
hipError_t hipGetDeviceCount(int *count) { return *count = 2 * is_initialised, hipSuccess; }
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *device, int ordinal) {
  *device = {};
  snprintf(device->name, sizeof device->name, "Mock %d", ordinal);
  strcpy(device->gcnArchName, setting(ordinal ? "MOCK_SECOND_CARD" : "MOCK_CARD", "gfx942:sramecc+:xnack-"));
  device->major = 9, device->minor = 4, device->warpSize = 64, device->pciBusID = ordinal;
  device->totalGlobalMem = 1ul << 32, device->multiProcessorCount = 4, device->concurrentManagedAccess = 1;
  device->maxThreadsPerBlock = 1024, device->maxThreadsPerMultiProcessor = 2048, device->regsPerBlock = 65536;
  device->sharedMemPerBlock = device->maxSharedMemoryPerMultiProcessor = 65536;
  for (int axis : {0, 1, 2}) device->maxThreadsDim[axis] = 1024, device->maxGridSize[axis] = axis ? 65536 : INT32_MAX;
  return hipSuccess;
}
hipError_t hipSetDevice(int ordinal) {
  RULE(!in_callback && is_initialised && (ordinal == 0 || ordinal == 1));
  return current = ordinal, hipSuccess;
}
hipError_t hipSetDeviceFlags(unsigned flags) {
  RULE(flags <= hipDeviceScheduleBlockingSync && flags != 3);
  return hipSuccess;
}
hipError_t hipDeviceSynchronize() {
  ENTER;
  for (hipStream_t stream : streams) {
    if (stream->device == current) (void)drain(stream);
  }
  return hipSuccess;
}
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t) { return limit == hipLimitStackSize ? hipSuccess : hipErrorUnsupportedLimit; }
hipError_t hipDeviceCanAccessPeer(int *can, int own, int peer) { return *can = own != peer, hipSuccess; }
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  RULE(peer != current && flags == 0);
  return hipSuccess;
}
hipError_t hipDeviceDisablePeerAccess(int peer) { return hipDeviceEnablePeerAccess(peer, 0); }

hipError_t hipMemGetInfo(size_t *free, size_t *total) { return *free = *total = 1ul << 32, hipSuccess; }
hipError_t hipMalloc(void **pointer, size_t bytes) { return allocate(pointer, bytes, 'd'); }
hipError_t hipMallocManaged(void **pointer, size_t bytes, unsigned flags) {
  RULE(flags == hipMemAttachGlobal && bytes);
  return allocate(pointer, bytes, 'd');
}
hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags) {
  RULE(flags & hipHostMallocCoherent && !(flags & hipHostMallocNonCoherent));
  return allocate(pointer, bytes, 'h');
}
hipError_t hipFree(void *pointer) { return release(pointer, 'd'); }
hipError_t hipHostFree(void *pointer) { return release(pointer, 'h'); }
hipError_t hipHostRegister(void *pointer, size_t bytes, unsigned) {
  ENTER;
  RULE(!owner(pointer));
  return allocations[(char *)pointer] = {bytes, 'r'}, hipSuccess;
}
hipError_t hipHostUnregister(void *pointer) { return release(pointer, 'r'); }
hipError_t hipHostGetDevicePointer(void **mapped, void *pointer, unsigned flags) {
  RULE(owner(pointer) && flags == 0);
  return *mapped = pointer, hipSuccess;
}
hipError_t hipMemGetAddressRange(hipDeviceptr_t *start, size_t *bytes, hipDeviceptr_t pointer) {
  RULE(start && bytes);
  return owner(pointer) ? hipSuccess : hipErrorNotFound;
}
hipError_t hipMemAdvise(const void *pointer, size_t bytes, hipMemoryAdvise advice, int device) {
  RULE(owner(pointer, bytes) && advice >= 1 && advice <= hipMemAdviseUnsetAccessedBy && device >= hipCpuDeviceId);
  return hipSuccess;
}
hipError_t hipMemPrefetchAsync(const void *pointer, size_t bytes, int, hipStream_t stream) {
  RULE(owner(pointer, bytes));
  return enqueue(stream, [] {});
}

// Pageable memory may be read at once, ahead of the stream's earlier work.
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
  RULE(kind == hipMemcpyDefault);
  owner(to, bytes);
  if (owner(from, bytes)) return enqueue(stream, [=] { memmove(to, from, bytes); });
  return enqueue(stream, [=, staged = std::string((const char *)from, bytes)] { memcpy(to, staged.data(), bytes); });
}
hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                            hipMemcpyKind kind, hipStream_t stream) {
  RULE(width <= to_pitch && width <= from_pitch && to_pitch <= INT32_MAX && from_pitch <= INT32_MAX);
  for (size_t row = 0; row < height; row++) {
    (void)hipMemcpyAsync((char *)to + row * to_pitch, (const char *)from + row * from_pitch, width, kind, stream);
  }
  return hipSuccess;
}
hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count, hipStream_t stream) { return fill(to, value, count, stream); }
hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count, hipStream_t stream) { return fill(to, value, count, stream); }
hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream) { return fill(to, value, count, stream); }
hipError_t hipMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height, hipStream_t stream) {
  RULE(width <= pitch);
  for (size_t row = 0; row < height; row++) (void)fill((char *)to + row * pitch, char(value), width, stream);
  return hipSuccess;
}

// The image is read in place for as long as the module lasts.
hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  ENTER;
  modules.insert(*module = new ihipModule_t{current, (const char *)image, {}});
  constexpr unsigned GFX942 = 0x4c;
  return (((const Elf64_Ehdr *)image)->e_flags & 0xff) == GFX942 ? hipSuccess : hipErrorNoBinaryForGpu;
}
hipError_t hipModuleUnload(hipModule_t module) {
  ENTER;
  RULE(modules.erase(module) && !find_symbol(module, "absent"));
  return hipSuccess;
}
hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  RULE(find_symbol(module, name + std::string(".kd")));
  return *function = new ihipModuleSymbol_t{module, name}, hipSuccess;
}
hipError_t hipModuleGetGlobal(hipDeviceptr_t *pointer, size_t *bytes, hipModule_t module, const char *name) {
  const Elf64_Sym *symbol = find_symbol(module, name);
  RULE(symbol && ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT);
  if (!module->variables[name]) (void)allocate(&module->variables[name], symbol->st_size, 'v');
  return *pointer = module->variables[name], *bytes = symbol->st_size, hipSuccess;
}
hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute, hipFunction_t) {
  return *value = attribute == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? 1024 : 0, hipSuccess;
}
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t, int threads, size_t) {
  return *blocks = 2048 / threads, hipSuccess;
}
// Each kernel of the test takes a pointer and an `int`.
hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned x, unsigned y, unsigned z, unsigned width, unsigned height,
                                 unsigned depth, unsigned shared, hipStream_t stream, void **arguments, void **extra) {
  RULE(function->module->device == current && arguments && !extra && shared <= 65536);
  RULE(uint64_t(x) * width <= UINT32_MAX && y <= 65536 && z <= 65536 && width * height * depth <= 1024);
  return enqueue(stream, [function, out = *(int **)arguments[0], value = *(int *)arguments[1], threads = x * width] {
    RULE(modules.count(function->module));
    if (function->name == "prints") send(function->module, 0, "printed %d\n", value);
    if (function->name == "asserts") send(function->module, 1, "asserted %d", value);
    if (function->name == "allocates") *out = **(uint64_t **)function->module->variables.at("__rosehip_heap") >> 20;
    if (function->name == "stores") *out = value + threads;
  });
}
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned x, unsigned y, unsigned z, unsigned width,
                                            unsigned height, unsigned depth, unsigned shared, hipStream_t stream, void **arguments) {
  return hipModuleLaunchKernel(function, x, y, z, width, height, depth, shared, stream, arguments, nullptr);
}

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int) {
  ENTER;
  RULE(flags == hipStreamNonBlocking);
  return streams.insert(*stream = new ihipStream_t{current, {}}), hipSuccess;
}
hipError_t hipStreamDestroy(hipStream_t stream) {
  ENTER;
  return (void)drain(stream), streams.erase(stream), hipSuccess;
}
hipError_t hipStreamQuery(hipStream_t stream) {
  ENTER;
  return stream->work.empty() ? hipSuccess : (step(stream), hipErrorNotReady);
}
hipError_t hipStreamSynchronize(hipStream_t stream) { return drain(stream); }
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  RULE(flags == 0 && event->stream);
  // It waits for the recording of this moment, whatever becomes of the event.
  auto *is_reached = new bool(event->is_reached);
  hipStream_t other = event->stream;
  if (!*is_reached) other->work.push_back([=] { *is_reached = true; });
  return enqueue(stream, [=] {
    while (!*is_reached) step(other);
  });
}
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data, unsigned flags) {
  RULE(flags == 0);
  return enqueue(stream, [=] { in_callback = true, callback(stream, hipSuccess, data), in_callback = false; });
}
hipError_t hipStreamWaitValue32(hipStream_t stream, void *word, uint32_t value, unsigned flags, uint32_t mask) { return wait_for(stream, word, value, flags, mask); }
hipError_t hipStreamWaitValue64(hipStream_t stream, void *word, uint64_t value, unsigned flags, uint64_t mask) { return wait_for(stream, word, value, flags, mask); }
hipError_t hipStreamWriteValue32(hipStream_t stream, void *word, uint32_t value, unsigned) { return fill(word, value, 1, stream); }
hipError_t hipStreamWriteValue64(hipStream_t stream, void *word, uint64_t value, unsigned) { return fill(word, value, 1, stream); }

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
  RULE(!(flags & ~(hipEventBlockingSync | hipEventDisableTiming)));
  return *event = new ihipEvent_t{flags, current, nullptr, false, 0}, hipSuccess;
}
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  RULE(event->device == stream->device);
  float time = event->time = ++now;
  event->stream = stream, event->is_reached = false;
  return enqueue(stream, [=] { event->is_reached |= event->time == time; });
}
hipError_t hipEventQuery(hipEvent_t event) {
  ENTER;
  return event->is_reached ? hipSuccess : (step(event->stream), hipErrorNotReady);
}
hipError_t hipEventSynchronize(hipEvent_t event) {
  while (hipEventQuery(event) != hipSuccess) continue;
  return hipSuccess;
}
hipError_t hipEventElapsedTime(float *interval, hipEvent_t start, hipEvent_t end) {
  RULE(!((start->flags | end->flags) & hipEventDisableTiming) && start->device == end->device);
  return start->is_reached && end->is_reached ? *interval = end->time - start->time, hipSuccess : hipErrorNotReady;
}

}  // extern "C"
