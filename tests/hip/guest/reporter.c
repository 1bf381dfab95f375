/* A library that installs its crash reporter as it is loaded. */
#include <signal.h>
#include <unistd.h>

static void report(int number) { _exit(number); }

__attribute__((constructor)) static void install(void) { signal(SIGSEGV, report); }
