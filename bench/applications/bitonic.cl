#define BLOCK 256
#define KEYS (2 * BLOCK)

kernel void bitonic(global const uint *in, global uint *out) {
  local uint keys[KEYS];
  long tid = get_local_id(0);
  long first = get_group_id(0) * KEYS;
  keys[tid] = in[first + tid];
  keys[tid + BLOCK] = in[first + tid + BLOCK];
#pragma unroll
  for (int size = 2; size <= KEYS; size <<= 1) {
    bool ascending = (tid & (size / 2)) == 0;
#pragma unroll
    for (int stride = size / 2; stride > 0; stride >>= 1) {
      barrier(CLK_LOCAL_MEM_FENCE);
      long low = 2 * tid - (tid & (stride - 1));
      uint a = keys[low], b = keys[low + stride];
      if ((a > b) == ascending) {
        keys[low] = b;
        keys[low + stride] = a;
      }
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[first + tid] = keys[tid];
  out[first + tid + BLOCK] = keys[tid + BLOCK];
}
