// Molecular dynamics in double precision: Lennard-Jones forces from a neighbour list, with a cut-off.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 256;
constexpr int NEIGHBOURS = 64;
constexpr double CUTOFF_SQUARED = 6.25;

struct alignas(16) Vector {
  double x, y, z, unused;
};

__host__ __device__ Vector force_on(int i, const Vector *position, const int *neighbours, int n) {
  Vector self = position[i], force = {0, 0, 0, 0};
  for (int k = 0; k < NEIGHBOURS; k++) {
    Vector other = position[neighbours[k * n + i]];
    double dx = self.x - other.x, dy = self.y - other.y, dz = self.z - other.z;
    double r2 = dx * dx + dy * dy + dz * dz;
    if (r2 < CUTOFF_SQUARED) {
      double inverse2 = 1.0 / r2, inverse6 = inverse2 * inverse2 * inverse2;
      double strength = inverse2 * inverse6 * (48.0 * inverse6 - 24.0);
      force.x += dx * strength;
      force.y += dy * strength;
      force.z += dz * strength;
    }
  }
  return force;
}

__global__ void lennard_jones(const Vector *position, const int *neighbours, Vector *force, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) force[i] = force_on(i, position, neighbours, n);
}

int main(int argc, char **argv) {
  // Atoms near the points of a cubic lattice. Each lists atoms up to two cells away.
  const int side = bench::large(argc, argv) ? 160 : 50, n = side * side * side;
  auto jitter = bench::random_reals<double>(3 * n, -0.1, 0.1);
  std::vector<Vector> position(n);
  std::vector<int> neighbours(size_t(NEIGHBOURS) * n);
  for (int i = 0; i < n; i++) {
    position[i] = {i % side + jitter[3 * i], i / side % side + jitter[3 * i + 1],
                   i / side / side + jitter[3 * i + 2], 0};
    for (int k = 0; k < NEIGHBOURS; k++) {
      int cell = bench::random_below(125);
      int offset = ((cell / 25 - 2) * side + cell / 5 % 5 - 2) * side + cell % 5 - 2;
      neighbours[size_t(k) * n + i] = (i + n + (offset ? offset : 1)) % n;
    }
  }
  Vector *d_position = bench::to_device(position), *d_force = bench::device_array<Vector>(n);
  int *d_neighbours = bench::to_device(neighbours);

  double ms = bench::best_ms([&] {
    hipLaunchKernelGGL(lennard_jones, dim3(bench::ceil_div(n, BLOCK)), dim3(BLOCK), 0, 0, d_position,
                       d_neighbours, d_force, n);
  });

  auto force = bench::to_host(d_force, n);
  for (int i : bench::sample(n, 20'000)) {
    Vector want = force_on(i, position.data(), neighbours.data(), n);
    bench::expect_near(force[i].x, want.x, 1e-9, i);
    bench::expect_near(force[i].y, want.y, 1e-9, i);
    bench::expect_near(force[i].z, want.z, 1e-9, i);
  }
  bench::report("lennard_jones", ms);
}
