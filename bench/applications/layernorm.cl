#define BLOCK 128
#define WARP 32

#ifndef NO_SHUFFLE

#define LANE get_sub_group_local_id()
#define WARP_INDEX get_sub_group_id()

float warp_sum(float value, local float *unused) {
  for (int offset = WARP / 2; offset > 0; offset >>= 1) value += sub_group_shuffle_xor(value, offset);
  return value;
}

__attribute__((intel_reqd_sub_group_size(WARP)))

#else  // The same sum through local memory.

#define LANE (get_local_id(0) % WARP)
#define WARP_INDEX (get_local_id(0) / WARP)

float warp_sum(float value, local float *values) {
  long tid = get_local_id(0);
  values[tid] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int offset = WARP / 2; offset > 0; offset >>= 1) {
    if (LANE < offset) values[tid] += values[tid + offset];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return values[WARP_INDEX * WARP];
}

#endif

kernel void layernorm(global const float *in, global const float *weight, global const float *bias,
                      global float *out, int channels) {
  local float sums[BLOCK], square_sums[BLOCK];
  long row = get_group_id(0) * (BLOCK / WARP) + WARP_INDEX;
  global const float *x = in + row * channels;
  float sum = 0.0f;
  for (long i = LANE; i < channels; i += WARP) sum += x[i];
  float mean = warp_sum(sum, sums) / channels;
  float squares = 0.0f;
  for (long i = LANE; i < channels; i += WARP) squares += (x[i] - mean) * (x[i] - mean);
  float scale = rsqrt(warp_sum(squares, square_sums) / channels + 1e-5f);
  for (long i = LANE; i < channels; i += WARP)
    out[row * channels + i] = (x[i] - mean) * scale * weight[i] + bias[i];
}
