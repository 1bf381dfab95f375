#define TILE 16
#define RADIUS 3
#define WIDTH (2 * RADIUS + 1)
#define PADDED (TILE + 2 * RADIUS)

kernel void convolution(global const float *in, global const float *filter, global float *out, int n) {
  local float tile[PADDED][PADDED];
  long tx = get_local_id(0), ty = get_local_id(1);
  int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  for (long y = ty; y < PADDED; y += TILE)
    for (long x = tx; x < PADDED; x += TILE)
      tile[y][x] = in[clamp(top + (int)y - RADIUS, 0, n - 1) * n + clamp(left + (int)x - RADIUS, 0, n - 1)];
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0.0f;
  for (int y = 0; y < WIDTH; y++)
    for (int x = 0; x < WIDTH; x++) sum += filter[y * WIDTH + x] * tile[ty + y][tx + x];
  long x = get_global_id(0), y = get_global_id(1);
  if (x < n && y < n) out[y * n + x] = sum;
}
