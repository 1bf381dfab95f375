// Every use of the address of a kernel's by-value parameter, or of a copy that is never written.
/* HIT_START
 * BUILD_CMD: parameters.ptx %hc --cuda-device-only -S --offload-arch=sm_90 %S/%s -o %T/parameters.ptx && ! grep cvta.to.local %T/parameters.ptx
 * BUILD: %t %s DEPENDS parameters.ptx
 * TEST: %t
 * HIT_END
 */
#include <hip/hip_runtime.h>

#include "../check.h"

// Too large for registers, so AMD's convention passes it by a private pointer.
struct Row {
  long long cells[12];
};
struct Table {
  char tag;
  Row rows[3];
  char text[20];
};

__constant__ Row constant_row = {{5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}};
__device__ const Row global_row = {{50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160}};

#define OUTLINED __host__ __device__ __attribute__((noinline))
OUTLINED long long by_value(Row row, int i) { return row.cells[i]; }
OUTLINED long long by_reference(const Row& row, int i) { return row.cells[i]; }
OUTLINED long long through(const Row* const* row, int i) { return (*row)->cells[i]; }
OUTLINED Row bumped(Row row, int i) { return ++row.cells[i], row; }
OUTLINED void bump(Row& row, int i) { ++row.cells[i]; }
__host__ __device__ inline long long inlined(Row row, int i) { return row.cells[i] + row.cells[11 - i]; }
template <class Step> __host__ __device__ Row repeat(Row row, int times, Step step) {
  while (times--) row = step(row);
  return row;
}

constexpr int uses = 13;

template <int use> __host__ __device__ __forceinline__ long long compute(Table& table, Row& row, int i) {
  if (use == 0) return by_value(row, i);
  if (use == 1) return by_value(table.rows[1], i) + by_value(table.rows[i % 3], i);
  if (use == 2) return by_reference(table.rows[2], i);
  if (use == 3) return inlined(row, i) + inlined(table.rows[1], i);
  if (use == 4) return bumped(row, i).cells[i] + row.cells[i];
  if (use == 5) return bump(row, i), row.cells[i] + row.cells[0];
  if (use == 6) return (i % 2 ? row : table.rows[0]).cells[i];
  if (use == 7) {
    Row own = {};
    own.cells[i] = 3;
    return by_value(i % 2 ? own : row, i) + (i % 3 ? &own : &row)->cells[i];
  }
  if (use == 8) {
    const Row* stored = &table.rows[1];
    return through(&stored, i);
  }
  if (use == 9) {
    volatile size_t number = (size_t)&row;
    return ((const Row*)number)->cells[i] + ((char*)&table.rows[1] - &table.tag);
  }
  if (use == 10) {
    Row copy = table.rows[0];
    if (i % 3) copy = repeat(copy, i % 4, [&](const Row& each) { return bumped(each, i); });
    return copy.cells[i] + table.tag;
  }
  if (use == 11) return ((volatile Row&)row).cells[i];
  long long sum = 0;
  for (const char* letter = table.text; *letter; ++letter) sum += *letter == "ptr addrspace(5)"[letter - table.text];
  return sum;
}

template <int use> __global__ void kernel(Table table, Row row, long long* out) {
  out[threadIdx.x] = compute<use>(table, row, threadIdx.x);
}

__global__ void copies_of_constants(long long* out) {
  const int i = threadIdx.x;
  out[i] = by_value(constant_row, i) + by_value(global_row, i) + inlined(constant_row, i) + inlined(global_row, i);
}

template <int use> void check(const Table& table, const Row& row, long long* out) {
  kernel<use><<<1, 12>>>(table, row, out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 12; i++) {
    Table own_table = table;
    Row own_row = row;
    const long long expected = compute<use>(own_table, own_row, i);
    if (out[i] != expected) FAIL("use %d, thread %d: %lld, not %lld", use, i, out[i], expected);
  }
  if constexpr (use + 1 < uses) check<use + 1>(table, row, out);
}

int main() {
  Table table = {7, {}, "ptr addrspace(5)"};
  Row row;
  for (int i = 0; i < 12; i++) {
    row.cells[i] = 1000 + i * i;
    for (int r = 0; r < 3; r++) table.rows[r].cells[i] = (r + 2) * 10000 + 3 * i;
  }
  long long* out;
  CHECK_HIP(hipHostMalloc(&out, 12 * sizeof *out));
  check<0>(table, row, out);
  copies_of_constants<<<1, 12>>>(out);
  CHECK_HIP(hipDeviceSynchronize());
  for (int i = 0; i < 12; i++) CHECK_EQ(out[i], 11 * (5 + i + 21));
  return passed();
}
