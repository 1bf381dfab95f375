// Stands in for libcuda.so.1, with one GPU or MOCK_GPUS. Every call that is not here succeeds and does nothing.
// A kernel's first argument is the status that it leaves behind, and the second where to note its
// dynamic shared memory.
#include <stdlib.h>
#include <string.h>

static int sticky;

static int setting(const char *name, int otherwise) { return getenv(name) ? atoi(getenv(name)) : otherwise; }

int cuInit(unsigned flags) { return setting("MOCK_INIT_STATUS", 0); }
int cuDriverGetVersion(int *version) { return *version = setting("MOCK_VERSION", 13000), 0; }
int cuDeviceGetCount(int *count) { return *count = setting("MOCK_GPUS", 1), 0; }
int cuDeviceGetName(char *name, int length, int device) { return strcpy(name, "Mock GPU"), 0; }

int cuDeviceGetAttribute(int *value, int attribute, int device) {
  enum { MAJOR = 75, MINOR = 76 };
  return *value = attribute == MAJOR ? 8 : attribute == MINOR ? 6 : 100 << 10, 0;
}

int cuModuleLoadDataEx(void **module, const char *ptx, unsigned count, int *options, char **values) {
  enum { MAX_REGISTERS = 0 };
  *module = (void *)(long)(options[count - 1] == MAX_REGISTERS);
  if (strcmp(ptx, "good") == 0 || strstr(ptx, "// good")) return 0;
  return strcpy(values[0], "line 1: bad\nmore"), 218;
}

int cuModuleGetFunction(void **function, void *module, const char *name) { return *function = module, 0; }

// Only with its registers limited does a kernel take the largest block.
int cuFuncGetAttribute(int *value, int attribute, void *frugal) {
  enum { MAX_THREADS = 0 };
  return *value = attribute != MAX_THREADS ? 0 : frugal ? 1024 : 512, 0;
}

int cuLaunchKernel(void *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                   unsigned shared, void *stream, void **arguments, void **extra) {
  if (sticky) return sticky;
  if (bx > 512 && !function) return 701;
  sticky = *(int *)arguments[0];
  **(unsigned **)arguments[1] = shared;
  return 0;
}

static void *registered;
int cuMemHostRegister_v2(void *start, size_t bytes, unsigned flags) {
  return start == registered ? 712 : (registered = start, 0);
}
int cuMemHostUnregister(void *start) { return registered = 0, 0; }

int cuStreamSynchronize(void *stream) { return sticky; }

int cuStreamAddCallback(void *stream, void (*callback)(void *, int, void *), void *data, unsigned flags) {
  if (!sticky) callback(stream, 0, data);
  return sticky;
}
