kernel void stencil3d(global const double *in, global double *out, int n, int depth) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x < 1 || x >= n - 1 || y < 1 || y >= n - 1) return;
  int plane = n * n, i = y * n + x;
  double below = in[i], here = in[i + plane];
  for (int z = 1; z < depth - 1; z++) {
    i += plane;
    double above = in[i + plane];
    out[i] = 0.4 * here + 0.1 * (below + above + in[i - 1] + in[i + 1] + in[i - n] + in[i + n]);
    below = here;
    here = above;
  }
}
