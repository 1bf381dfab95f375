// Every device prints what the host's printf does, also for formats that NVIDIA's driver lacks.
/* HIT_START
 * BUILD: %t %s
 * TEST: %t
 * HIT_END
 */
#include <hip/hip_runtime.h>
#include <unistd.h>

#include <string>

#include "../check.h"

#define TEN(x) x, x + 1, x + 2, x + 3, x + 4, x + 5, x + 6, x + 7, x + 8, x + 9
#define TEN_FORMATS "%d %d %d %d %d %d %d %d %d %d "
#define SIXTY "sixty characters of text that hold no conversion at all ... "

__host__ __device__ void print_all(int n) {
  printf("%zu %td %jd %d\n", size_t(n) << 40, ptrdiff_t(-5), intmax_t(-6), n);
  printf("%hhd %hhx %hd %hu %c %ld 100%%\n", 200 + n, -n, 40000, -n, 'c', -3l);
  printf("%*d|%*d|%.*f|%*.*f|%.*f|%.*s|%d\n", 5, n, -12, n, 2, 3.14159, 8, 3, 2.5, -1, 0.5, 2, "text", n);
  printf(TEN_FORMATS TEN_FORMATS TEN_FORMATS TEN_FORMATS "%g\n", TEN(n), TEN(10), TEN(20), TEN(30), 0.25);
  printf(SIXTY SIXTY SIXTY SIXTY SIXTY "%zu " SIXTY SIXTY SIXTY "%s\n", size_t(n), "end");
  const char *chosen = n > 1 ? "%d and %d\n" : "%d, %d\n";
  printf(chosen, n, 2 * n);
}

__global__ void print_on_device(int n) { print_all(n); }

template <class Print>
std::string output_of(Print print) {
  FILE *file = tmpfile();
  int saved = dup(STDOUT_FILENO);
  dup2(fileno(file), STDOUT_FILENO);
  print();
  fflush(stdout);
  dup2(saved, STDOUT_FILENO);
  rewind(file);
  std::string text(4096, '\0');
  text.resize(fread(text.data(), 1, text.size(), file));
  return text;
}

int main() {
  std::string expected = output_of([] { print_all(7); });
  std::string actual = output_of([] {
    print_on_device<<<1, 1>>>(7);
    CHECK_HIP(hipDeviceSynchronize());
  });
  if (actual != expected) FAIL("the device printed\n%s\nand the host\n%s", actual.c_str(), expected.c_str());
  return passed();
}
