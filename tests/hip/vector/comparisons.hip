/* HIT_START
 * BUILD: %t %s HIPCC_OPTIONS -std=c++17
 * TEST: %t
 * HIT_END
 */
// Comparisons of rows with columns, in blocks so narrow that a warp spans several rows.
#include "../check.h"

constexpr int SIDE = 64;

// Each comparison has a kernel of its own: one that cuts through a warp would send the others to the careful version.
template <class Test>
__global__ void mark(Test test, int* out, int shift) {
  int row = blockIdx.y * blockDim.y + threadIdx.y, column = blockIdx.x * blockDim.x + threadIdx.x;
  out[row * SIDE + column] = test(row + shift, column);
}

template <class Test>
static void compare(const char* name, Test test) {
  int* out;
  CHECK_HIP(hipMallocManaged(&out, SIDE * SIDE * sizeof *out));
  for (dim3 block : {dim3(4, 8), dim3(16, 16)})
    for (int shift = -3; shift <= 3; shift++) {
      mark<<<dim3(SIDE / block.x, SIDE / block.y), block>>>(test, out, shift);
      CHECK_HIP(hipDeviceSynchronize());
      for (int i = 0; i < SIDE * SIDE; i++)
        if (out[i] != test(i / SIDE + shift, i % SIDE)) FAIL("%s: element %d, shifted by %d", name, i, shift);
    }
  CHECK_HIP(hipFree(out));
}

#define COMPARE(...) compare(#__VA_ARGS__, [] __host__ __device__(int row, int column) { return __VA_ARGS__; })

int main() {
  COMPARE(row == column);
  COMPARE(column == row);
  COMPARE(row != column);
  COMPARE(SIDE - row == column);
  COMPARE(2 * row == column + row / 4);
  COMPARE(row < column);
  COMPARE(unsigned(column) <= unsigned(row));
  return passed();
}
