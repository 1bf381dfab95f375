// Smooths a ring of cells that is split between MPI ranks. Before each step, neighbours exchange their
// edge cells straight from device memory. On the CPU device, any MPI can do that.
#include <hip/hip_runtime.h>
#include <mpi.h>

#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int cells = 4096, threads = 256, steps = 50;

static void check(hipError_t error) {
  if (error != hipSuccess) {
    std::fprintf(stderr, "%s\n", hipGetErrorString(error));
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
}

__host__ __device__ unsigned smoothed(unsigned left, unsigned middle, unsigned right) {
  return (left + 2 * middle + right) / 4;
}

// Cells 0 and `cells + 1` are the halo: copies of the neighbours' edges.
__global__ void smooth(const unsigned* from, unsigned* to) {
  int cell = blockIdx.x * blockDim.x + threadIdx.x + 1;
  to[cell] = smoothed(from[cell - 1], from[cell], from[cell + 1]);
}

static std::vector<unsigned> smooth_whole_ring(std::vector<unsigned> ring) {
  size_t size = ring.size();
  for (int step = 0; step < steps; ++step) {
    std::vector<unsigned> from = ring;
    for (size_t cell = 0; cell < size; ++cell)
      ring[cell] = smoothed(from[(cell + size - 1) % size], from[cell], from[(cell + 1) % size]);
  }
  return ring;
}

static void shift(const unsigned* edge, int to, unsigned* halo, int from) {
  MPI_Sendrecv(edge, 1, MPI_UNSIGNED, to, 0, halo, 1, MPI_UNSIGNED, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  int rank, ranks;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int left = (rank + ranks - 1) % ranks, right = (rank + 1) % ranks;

  std::vector<unsigned> ring(cells * ranks), mine(cells);
  for (size_t cell = 0; cell < ring.size(); ++cell) ring[cell] = cell * cell % 100003;
  unsigned *current, *next;
  check(hipMalloc(&current, (cells + 2) * sizeof(unsigned)));
  check(hipMalloc(&next, (cells + 2) * sizeof(unsigned)));
  check(hipMemcpy(current + 1, &ring[rank * cells], cells * sizeof(unsigned), hipMemcpyHostToDevice));

  for (int step = 0; step < steps; ++step) {
    shift(current + cells, right, current, left);
    shift(current + 1, left, current + cells + 1, right);
    smooth<<<cells / threads, threads>>>(current, next);
    check(hipDeviceSynchronize());
    std::swap(current, next);
  }

  check(hipMemcpy(mine.data(), current + 1, cells * sizeof(unsigned), hipMemcpyDeviceToHost));
  int passed = std::equal(mine.begin(), mine.end(), smooth_whole_ring(ring).begin() + rank * cells);
  MPI_Allreduce(MPI_IN_PLACE, &passed, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
  hipDeviceProp_t device;
  check(hipGetDeviceProperties(&device, 0));
  std::printf("rank %d of %d, multiprocessors %d: %s\n", rank, ranks, device.multiProcessorCount,
              passed ? "PASSED" : "FAILED");
  check(hipFree(current));
  check(hipFree(next));
  MPI_Finalize();
  return !passed;
}
