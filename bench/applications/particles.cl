typedef struct {
  float x, y, z, vx, vy, vz;
  int bounces;
} Particle;

kernel void particles(global const Particle *in, global Particle *out, float dt, int n) {
  long i = get_global_id(0);
  if (i >= n) return;
  Particle p = in[i];
  float drag = 1.0f - 0.1f * dt * sqrt(p.vx * p.vx + p.vy * p.vy + p.vz * p.vz);
  p.vx *= drag;
  p.vy *= drag;
  p.vz = p.vz * drag - 9.81f * dt;
  if (p.z < 0.0f) {
    p.z = -p.z;
    p.vz = 0.8f * fabs(p.vz);
    p.bounces++;
  }
  p.x += p.vx * dt;
  p.y += p.vy * dt;
  p.z += p.vz * dt;
  out[i] = p;
}
