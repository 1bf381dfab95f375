#define BLOCK 256
#define WARP 32

float combine(bool maximum, float a, float b) { return maximum ? fmax(a, b) : a + b; }

#ifndef NO_SHUFFLE

float block_reduce(bool maximum, float value, local float *partial) {
  for (int offset = WARP / 2; offset > 0; offset >>= 1)
    value = combine(maximum, value, sub_group_shuffle_xor(value, offset));
  if (get_sub_group_local_id() == 0) partial[get_sub_group_id()] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  value = partial[0];
  for (int warp = 1; warp < BLOCK / WARP; warp++) value = combine(maximum, value, partial[warp]);
  return value;
}

__attribute__((intel_reqd_sub_group_size(WARP)))

#else  // The same two-level reduction through local memory.

float block_reduce(bool maximum, float value, local float *values) {
  long tid = get_local_id(0);
  values[tid] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int offset = WARP / 2; offset > 0; offset >>= 1) {
    if (tid % WARP < offset) values[tid] = combine(maximum, values[tid], values[tid + offset]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  value = values[0];
  for (int warp = 1; warp < BLOCK / WARP; warp++) value = combine(maximum, value, values[warp * WARP]);
  return value;
}

#endif

kernel void softmax(global const float *in, global float *out, int columns) {
  local float maxima[BLOCK], sums[BLOCK];
  global const float *x = in + get_group_id(0) * columns;
  global float *y = out + get_group_id(0) * columns;
  float top = -INFINITY;
  for (long i = get_local_id(0); i < columns; i += BLOCK) top = fmax(top, x[i]);
  top = block_reduce(true, top, maxima);
  float sum = 0.0f;
  for (long i = get_local_id(0); i < columns; i += BLOCK) {
    y[i] = exp(x[i] - top);
    sum += y[i];
  }
  float scale = 1.0f / block_reduce(false, sum, sums);
  for (long i = get_local_id(0); i < columns; i += BLOCK) y[i] *= scale;
}
