#define NEIGHBOURS 64
#define CUTOFF_SQUARED 6.25

typedef struct {
  double x, y, z, unused;
} Vector;

kernel void lennard_jones(global const Vector *position, global const int *neighbours,
                          global Vector *force, int n) {
  long i = get_global_id(0);
  if (i >= n) return;
  double x = position[i].x, y = position[i].y, z = position[i].z, fx = 0, fy = 0, fz = 0;
  for (long k = 0; k < NEIGHBOURS; k++) {
    global const Vector *other = position + neighbours[k * n + i];
    double dx = x - other->x, dy = y - other->y, dz = z - other->z;
    double r2 = dx * dx + dy * dy + dz * dz;
    if (r2 < CUTOFF_SQUARED) {
      double inverse2 = 1.0 / r2, inverse6 = inverse2 * inverse2 * inverse2;
      double strength = inverse2 * inverse6 * (48.0 * inverse6 - 24.0);
      fx += dx * strength;
      fy += dy * strength;
      fz += dz * strength;
    }
  }
  force[i] = (Vector){fx, fy, fz, 0};
}
