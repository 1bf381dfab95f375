/* Runs the `main` of a shared library, as Python would load the runtime: late, and for that library alone. */
#include <dlfcn.h>
#include <stdio.h>

int main(int count, char** arguments) {
  void* library = dlopen(arguments[1], RTLD_NOW | RTLD_LOCAL);
  if (!library) return puts(dlerror()), 1;
  return ((int (*)(int, char**))dlsym(library, "main"))(count - 1, arguments + 1);
}
