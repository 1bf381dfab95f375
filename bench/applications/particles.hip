// One time step of particles kept as an array of structs: gravity, drag and bounces off a floor.
#include <hip/hip_runtime.h>

#include "bench.h"

constexpr int BLOCK = 256;

struct Particle {
  float x, y, z, vx, vy, vz;
  int bounces;
};

__host__ __device__ Particle advance(Particle p, float dt) {
  float drag = 1.0f - 0.1f * dt * sqrtf(p.vx * p.vx + p.vy * p.vy + p.vz * p.vz);
  p.vx *= drag;
  p.vy *= drag;
  p.vz = p.vz * drag - 9.81f * dt;
  if (p.z < 0.0f) {
    p.z = -p.z;
    p.vz = 0.8f * fabsf(p.vz);
    p.bounces++;
  }
  p.x += p.vx * dt;
  p.y += p.vy * dt;
  p.z += p.vz * dt;
  return p;
}

__global__ void particles(const Particle *in, Particle *out, float dt, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = advance(in[i], dt);
}

int main(int argc, char **argv) {
  const int n = bench::large(argc, argv) ? 30'000'001 : 3'000'001;
  const float dt = 0.01f;
  auto r = bench::random_reals(6 * size_t(n), -1.0f, 4.0f);
  std::vector<Particle> in(n);
  for (int i = 0; i < n; i++) {
    const float *v = &r[6 * size_t(i)];
    in[i] = {v[0], v[1], v[2], v[3], v[4], v[5], i % 3};
  }
  Particle *d_in = bench::to_device(in), *d_out = bench::device_array<Particle>(n);

  double ms = bench::best_ms([&] {
    hipLaunchKernelGGL(particles, dim3(bench::ceil_div(n, BLOCK)), dim3(BLOCK), 0, 0, d_in, d_out, dt, n);
  });

  auto out = bench::to_host(d_out, n);
  for (int i : bench::sample(n, 200'000)) {
    Particle want = advance(in[i], dt);
    for (auto field : {&Particle::x, &Particle::y, &Particle::z, &Particle::vx, &Particle::vy, &Particle::vz})
      bench::expect_near(out[i].*field, want.*field, 1e-5, i);
    bench::expect_equal(out[i].bounces, want.bounces, i);
  }
  bench::report("particles", ms);
}
